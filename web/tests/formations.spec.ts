// A Napoleonic battle, through a client that knows nothing of facing or formations.
import { expect } from "@playwright/test";
import { fingerOn, hurry, over, playUntil, test, told } from "./fixture";

test.use({ hasTouch: true });

test("a column moves in two taps, and the battle is fought to its end", async ({ page, server }) => {
  await hurry(page);
  const settings = await server.settingsWith("crossroads", { turns: 5 });
  await server.open(page, { scenario: "crossroads", seed: "2", settings, players: { allies: "drill", french: "you" } });
  const tap = fingerOn(page);
  const { scene } = await server.game();
  const start = scene.pieces.find(({ label }) => label === "F1")?.at;
  const end = scene.orders.find(({ order }) => order === "move F1 0505")?.at;
  if (!start || !end) throw new Error("F1 cannot march up the road.");
  await tap(start);
  await tap(end);
  await expect(page.locator(".log")).toContainText("moves from 0507 to 0505, and faces north");

  await playUntil(page, over(page), async () => {
    const { orders, pieces } = (await server.game()).scene;
    const offer = orders.find(({ order }) => /^(shoot|charge|end)/.test(order));
    const order = page.locator(`[data-order="${offer?.order}"]`);
    const piece = pieces.find(({ number }) => number === offer?.piece);
    if (!(await order.isVisible())) await page.locator(".actors .piece", { hasText: piece?.label }).press("Enter");
    await order.press("Enter");
  });
  const game = await server.game();
  await expect(over(page)).toHaveText(game.scene.prompt);
  expect(told(game).some((event) => event.rule === "shoot")).toBe(true);
});
