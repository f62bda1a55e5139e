import { expect } from "@playwright/test";
import { button, expectAccessible, test } from "./fixture";

test("the calculator charts dice as they are typed, and points at a mistake", async ({ page, server }) => {
  server.expectedErrors.push(/422/);
  await page.goto(`${server.origin}/#/lab?tab=dice`);
  const dice = page.getByLabel("Dice", { exact: true });
  await dice.fill("max(0, 5d6kh1 - 2)");
  await expect(page.getByRole("row", { name: "3 27.02% 86.83% 40.19%" })).toBeVisible();
  await expect(page.locator(".chart-plot rect")).toHaveCount(5);
  await dice.fill("2d6 + * 3");
  await expect(page.locator(".problem")).toContainText("2d6 + ▶* 3");
  await expectAccessible(page);
});

test("an order shows its outcomes, and a player throws unlike dice one by one", async ({ page, server }) => {
  const settings = await server.settingsWith("agincourt", { river_die: "max(d4, d8)" });
  await server.open(page, { scenario: "agincourt", settings, dice: { english: "own" } });
  const crossing = page.locator('[data-order="march 0212"]');
  await expect(crossing).toContainText("88%");
  await expect(crossing).toContainText("Otherwise: the army stays at Harfleur");
  await crossing.press("Enter");
  await button(page, "Give each die").press("Enter");
  await expect(page.locator(".face-buttons button")).toHaveCount(4);
  await button(page, "2").press("Enter");
  await button(page, "7").press("Enter");
  await expect(page.getByText("7 (2 and 7 on max(d4, d8))").first()).toBeVisible();
});
