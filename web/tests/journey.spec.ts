// From an idea to a blog post, with nothing but the browser.
import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { drawGascony, hex, settled, startBlank } from "./drawing";
import { button, giveOrder, hurry, playUntil, test } from "./fixture";

const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });

test.use({ hasTouch: true });

test("a new pursuit is made, playtested, played, printed and reported", async ({ page, server }) => {
  await hurry(page);
  await page.goto(server.origin);
  await link(page, "Workshop").click();
  await button(page, "New scenario").click();
  await page.getByLabel("Title").fill("The Ride to Bordeaux");
  await page.getByLabel("Start from").selectOption({ label: "The Road to Agincourt" });
  await button(page, "Make it").click();
  await page.getByLabel(/^About/).fill("Bring the raiders home over the Dordogne.");
  await button(page, "Map and armies").click();
  await settled(page);
  await startBlank(page);
  await drawGascony(page, hex(7, 5));
  await settled(page);

  await button(page, "Rules").click();
  await page.getByLabel("Find a rule").fill("action table");
  await page.locator("main table select").first().selectOption("A");

  await button(page, "Playtest").click();
  await expect(page.getByRole("heading", { name: "What 1,000 games show" })).toBeVisible();
  await expect(page.locator("main")).toContainText("Bordeaux");
  await page.goBack();

  await button(page, "Play").click();
  await playUntil(page, link(page, "Write a report"), async () => {
    const game = await server.game();
    if (game.waiting?.for === "battle") await page.locator("[data-order=quick]").press("Enter");
    else await giveOrder(page, game, (orders) => [...orders].sort((a, b) => (b.at?.[0] ?? 0) - (a.at?.[0] ?? 0))[0]);
  });

  await button(page, "Rules").click();
  await button(page, "Print…").click();
  const sheet = page.frameLocator("iframe").locator(".rules");
  await expect(sheet).toContainText("Bordeaux");
  await expect(sheet).toContainText("Dordogne");
  await expect(sheet).not.toContainText("Calais");
  await expect(sheet.locator("td mark").getByText("A", { exact: true })).toHaveCount(1);
  await page.reload();

  await link(page, "Write a report").click();
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, "Save as a web page").click()]);
  const report = readFileSync(await saved.path(), "utf8");
  for (const words of ["<h1>The Ride to Bordeaux</h1>", "Dordogne", "The result"]) expect(report).toContain(words);
});
