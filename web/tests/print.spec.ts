// The print kit as Chromium prints it, and its dialog.
import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import type { Listed } from "../src/types";
import { button, expectAccessible, test } from "./fixture";

const PAPERS = ["A4", "Letter"];
const NINE_POINTS = 12;

async function pagesOf(page: Page, format: string): Promise<number> {
  const pdf = await page.pdf({ format });
  return pdf.toString("latin1").match(/\/Type \/Page\b/g)?.length ?? 0;
}

async function layOut(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await page.evaluate(() => document.fonts.ready);
  // Chromium shrinks a page that is too wide, which would spoil both the type and the scale.
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), address).toBeLessThanOrEqual(0);
}

test.describe("on paper @server", () => {
  // 190 mm: the width of A4 inside the margins.
  test.use({ viewport: { width: 719, height: 1000 } });
  test.beforeEach(({ page }) => page.emulateMedia({ media: "print" }));

  test("every sheet fits two sides, in type of at least 9 points", async ({ page, server }) => {
    const { scenarios } = await server.call<{ scenarios: Listed[] }>("GET", "scenarios");
    for (const { name } of scenarios) {
      await layOut(page, `${server.origin}/api/scenarios/${name}/print.html?parts=sheet`);
      const { smallest, spilling } = await page.locator("main *").evaluateAll((all) => ({
        smallest: Math.min(...all.map((each) => Number.parseFloat(getComputedStyle(each).fontSize))),
        spilling: all.filter(
          (each) => each.matches("table") && each.clientWidth > (each.parentElement?.clientWidth ?? 0) + 1,
        ).length,
      }));
      expect(smallest, name).toBeGreaterThanOrEqual(NINE_POINTS);
      expect(spilling, `tables of ${name} that are wider than their column`).toBe(0);
      // A campaign with regiments, fog, supply and sieges fills two sides by itself, and its battles take a third.
      const sides = ["the-kings-war", "rim-worlds"].includes(name) ? [3] : [1, 2];
      for (const paper of PAPERS) expect(sides, `${name} on ${paper}`).toContain(await pagesOf(page, paper));
    }
  });

  test("each tile and each other part takes one page", async ({ page, server }) => {
    await layOut(page, `${server.origin}/api/scenarios/abbey-puy/print.html`);
    for (const paper of PAPERS) expect(await pagesOf(page, paper)).toBe(await page.locator("section").count());
  });
});

test("a scenario is printed with the house rules that are being chosen for it", async ({ page, server }) => {
  server.expectedErrors = [/422/];
  await page.goto(server.origin);
  await button(page, "The Road to Agincourt").click();
  await page.getByText("House rules").click();
  await page.getByLabel("Days", { exact: true }).fill("49");
  await button(page, "Print…").click();
  const pages = page.frameLocator("iframe");
  await expect(pages.getByText("Days now 49 (was 42)")).toBeVisible();
  await expect(pages.locator(".tile")).toHaveCount(4);

  await page.getByLabel("Rules sheet").uncheck();
  await page.getByLabel("Other").check();
  const size = page.getByLabel("A hex, from side to side");
  await size.fill("big");
  await size.press("Enter");
  await expect(page.getByRole("alert")).toContainText("is not a scale");
  await expect(button(page, "Print")).toBeDisabled();
  await size.fill("12mm");
  await size.press("Enter");
  await expect(page.getByText("With hexes of 12 mm, the map takes one page.")).toBeVisible();
  await expect(pages.locator(".tile")).toHaveCount(1);
  await expect(pages.locator(".rules")).toHaveCount(0);

  await page.locator("iframe").evaluate(({ contentWindow }: HTMLIFrameElement) => {
    if (contentWindow) contentWindow.print = () => contentWindow.document.body.classList.add("printed");
  });
  await button(page, "Print").click();
  await expect(pages.locator("body.printed")).toBeAttached();
  await button(page, "Close").click();
  await expect(button(page, "Start")).toBeVisible();
});

test("a game's kit is saved as a file, under the rules in force", async ({ page, server }) => {
  await server.open(page, { scenario: "pig" });
  await server.change("settings", { settings: { die: "d8" } });
  await button(page, "Rules").click();
  await button(page, "Print…").click();
  await expect(page.frameLocator("iframe").locator("mark").last()).toHaveText("d8");
  await expectAccessible(page);
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Save as a file" }).click();
  expect((await download).suggestedFilename()).toBe("Pig.html");
  expect(readFileSync(await (await download).path(), "utf8")).toContain("<mark>d8</mark>");
});
