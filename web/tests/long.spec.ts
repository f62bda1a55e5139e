// Long games and many games, of which the page fetches only what it shows.
import { expect } from "@playwright/test";
import { button, test } from "./fixture";

test("the log of a long game reaches back to its first step", async ({ page, server }) => {
  await server.open(page, { scenario: "agincourt", seed: "3", players: { english: "drill" }, battles: "screen" });
  const { steps } = await server.game();
  expect(steps.length).toBeGreaterThan(400);
  const opening = page
    .locator(".log li")
    .last()
    .filter({ hasText: /^Day 1\b/ });
  await expect(opening).toHaveCount(0);
  await button(page, "Look back over it").click();
  await page.getByRole("slider", { name: "Step" }).fill("20");
  await expect(opening).toHaveCount(1);

  await page.reload();
  await expect(async () => {
    await button(page, "Show earlier")
      .press("Enter", { timeout: 500 })
      .catch(() => {});
    await expect(opening).toHaveCount(1, { timeout: 500 });
  }).toPass();
  await expect(button(page, "Show earlier")).toHaveCount(0);
});

test("the home page shows the games played last, and the rest when asked", async ({ page, server }) => {
  for (let count = 0; count < 14; count++) await server.call("POST", "games", { scenario: "pig" });
  await server.change("name", { name: "The oldest" }, "1");
  await page.goto(server.origin);
  const cards = page.locator(".saved h3");
  await expect(cards).toHaveCount(12);
  await expect(cards.first()).toHaveText("The oldest");
  await button(page, "Show more games in progress").click();
  await expect(cards).toHaveCount(14);
  await expect(button(page, /^Show more/)).toHaveCount(0);
  const picture = page.locator(".saved .thumbnail img").first();
  await expect(picture).toHaveJSProperty("complete", true);
  await expect(picture).toHaveJSProperty("offsetHeight", 96);
});
