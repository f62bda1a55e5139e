// The playtest, from the report to one of its games.
import { expect } from "@playwright/test";
import { button, expectAccessible, test } from "./fixture";

test("a playtest fills in, and its longest game is stepped through and kept", async ({ page, server }) => {
  await page.goto(`${server.origin}/#/lab?tab=playtest&scenario=agincourt`);
  await expect(page.getByRole("heading", { name: "What 1,000 games show" })).toBeVisible();
  await expect(page.getByRole("img", { name: /^Won by English: 8\.5%/ }).locator("svg")).toBeVisible();
  await expect(page.locator("[data-heat]")).toHaveCount(5);
  await expect(page.getByText("Staying put for a day")).toBeVisible();
  await expectAccessible(page);

  await button(page, /^The longest/).click();
  const dialog = page.getByRole("dialog");
  await button(page, "The step after").click();
  await expect(dialog).toContainText("Step 2 of");
  await dialog.getByRole("slider").press("End");
  await expect(dialog.locator(".playtest-replay")).toHaveAttribute("aria-busy", "false");
  await expect(dialog.locator("strong")).toContainText("in 42 days");
  expect(await server.call("GET", "games")).toEqual({ games: [] });
  await button(page, "Keep this game").click();
  await expect(page).toHaveURL(/#\/game\/1$/);
  expect((await server.game()).result).not.toBeNull();
});
