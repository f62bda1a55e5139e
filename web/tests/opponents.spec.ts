// Choosing an opponent, waiting for it, and taking advice.
import { expect } from "@playwright/test";
import { button, hurry, test } from "./fixture";

test("the opponent is chosen, remembered and seen to think, and advice is given with a tap", async ({
  page,
  server,
}) => {
  await hurry(page);
  await page.goto(server.origin);
  await button(page, "Pig").click();
  await expect(page.getByLabel("Sensible")).toBeChecked();
  await page.getByLabel("Strong").check();
  await button(page, "Start").click();
  await expect(page.locator("[data-order=roll]")).toBeVisible();
  expect((await server.game()).seating.players.second).toBe("search");

  const { revision } = await server.change("seating", { playouts: 20 });
  await expect(page.locator(`.answers[data-revision="${revision}"]`)).toBeVisible();
  await page.route("**/answer*", async (route) => {
    await expect(page.locator(".prompt")).toHaveText("The enemy is thinking…");
    await route.continue();
  });
  await page.locator("[data-order=roll]").click();
  await expect(page.locator(`.answers[data-revision="${revision}"]`)).toHaveCount(0);
  await page.unroute("**/answer*");

  await page.goto(server.origin);
  await button(page, "Little Pucksey").click();
  await expect(page.getByLabel("Strong")).toBeChecked();

  const id = await server.open(page, { scenario: "agincourt", playouts: 50 });
  for (const control of ["data-advised", "data-suggestion"]) {
    const before = await server.game(id);
    await button(page, "Advice").click();
    await expect(page.locator(".suggestion").first()).toContainText(/wins <?\d+%/);
    await expect(page.locator(".advice")).toContainText("50 trial games");
    expect((await server.game(id)).revision).toBe(before.revision);
    const chosen = page.locator(`[${control}^=march]`).first();
    const order = await chosen.getAttribute(control);
    await chosen.click();
    await expect(page.locator(".advice")).toHaveCount(0);
    expect((await server.game(id)).undo.order).toBe(order);
  }
});
