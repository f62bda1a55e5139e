// A sea fight, through a client that knows nothing of ships.
import { expect } from "@playwright/test";
import { hurry, over, playUntil, test, told } from "./fixture";

test("a sea fight is played to its end, with the odds of each throw and the wind on show", async ({ page, server }) => {
  await hurry(page);
  const settings = await server.settingsWith("the-reef", { turns: 6 });
  await server.open(page, { scenario: "the-reef", seed: "2", settings });
  await page.locator(".actors .piece", { hasText: "E1" }).click();
  await expect(page.locator("[data-order='activate E1 with 3']")).toContainText("22% 1 action, and the turn is lost");
  await expect(page.locator("[data-wind]")).toHaveAttribute("data-wind", "0");
  await expect(page.locator("[data-drift]")).toHaveCount(6);

  await playUntil(page, over(page), async () => {
    const { scene } = await server.game();
    const offer = scene.orders.find(({ order }) => /^(fire|port|activate.* 3)/.test(order)) ?? scene.orders[0];
    const order = page.locator(`[data-order="${offer?.order}"]`);
    const piece = scene.pieces.find(({ number }) => number === offer?.piece);
    if (!(await order.isVisible())) await page.locator(".actors .piece", { hasText: piece?.label }).press("Enter");
    await order.press("Enter");
  });
  const game = await server.game();
  await expect(over(page)).toHaveText(game.scene.prompt);
  expect(told(game).some((event) => event.rule === "broadside")).toBe(true);
});
