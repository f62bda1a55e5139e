// Whole games, played through the page.
import { expect } from "@playwright/test";
import { button, choosingActs, fingerOn, hurry, over, playUntil, test, told } from "./fixture";

test.beforeEach(({ page }) => hurry(page));

test("Agincourt, on the player's own dice and with a battle fought on their table", async ({ page, server }) => {
  await page.goto(server.origin);
  await button(page, "The Road to Agincourt").click();
  await page.getByText("Your own dice, and more").click();
  for (const side of ["English", "French"])
    await page
      .getByRole("group", { name: `Dice for ${side}` })
      .getByLabel("I throw")
      .check();
  await page.getByLabel("On my table").check();
  await page.getByText("House rules").click();
  await page.getByLabel("Days", { exact: true }).fill("8");
  await button(page, "Start").click();

  // Every die shows its highest face, so the French come on fast.
  await playUntil(page, over(page), async () => {
    const { waiting, position } = await server.game();
    if (waiting?.for === "throw")
      for (const row of await page.locator(".pad .face-buttons").all())
        await row.locator("button").last().press("Enter");
    else if (waiting?.for === "battle") await page.locator("[data-order='result 2']").press("Enter");
    else await page.locator(".order", { hasText: Number(position.day) < 6 ? "North-east" : "Hold" }).press("Enter");
  });

  const game = await server.game();
  const throws = told(game).flatMap((event) => event.throws);
  expect(throws.length).toBeGreaterThan(20);
  expect(throws.filter((thrown) => !thrown.typed)).toEqual([]);
  expect(Number(game.position.battles)).toBeGreaterThan(0);
  expect(game.position.day).toBe(8);
});

test.describe("by touch alone", () => {
  test.use({ hasTouch: true });

  test("the Civil War battle", async ({ page, server }) => {
    await page.goto(server.origin);
    await button(page, "Little Pucksey").tap();
    await page.getByText("Your own dice, and more").tap();
    await page.getByLabel("Seed").fill("7");
    await page.getByText("House rules").tap();
    await page.getByLabel("Decks to play").fill("1");
    await button(page, "Start").tap();
    const tap = fingerOn(page);
    await playUntil(page, over(page), async () => {
      const { scene } = await server.game();
      const attack = scene.orders.find(({ order }) => /^(fire|charge|challenge|support)/.test(order));
      const order = attack ?? scene.orders[0];
      const piece = scene.pieces.find(({ number }) => number === order?.piece);
      if (piece && scene.pieces.filter(({ active }) => active).length > 1)
        await tap(page.locator(".actors .piece", { hasText: piece.label }));
      const rivals = scene.orders.filter(
        (other) => other.piece === order?.piece && String(other.at) === String(order?.at),
      );
      if (attack?.at && rivals.length === 1) await tap(attack.at);
      else {
        if (order?.facing !== undefined) await tap(page.getByText("Suggested moves"));
        await tap(page.locator(`[data-order="${order?.order}"]`));
      }
    });
    const game = await server.game();
    await expect(over(page)).toHaveText(game.scene.prompt);
    expect(told(game).some((event) => event.side === "royalists" && event.rule === "fire")).toBe(true);
  });
});

test("the skirmish, by keyboard alone", async ({ page, server }) => {
  async function tabTo(selector: string, text = ""): Promise<void> {
    const isThere = (wanted: string[]) =>
      document.activeElement?.matches(wanted[0] ?? "") && document.activeElement.textContent?.includes(wanted[1] ?? "");
    for (let presses = 0; !(await page.evaluate(isThere, [selector, text])); presses++) {
      expect(presses, `Tab leads to ${selector}`).toBeLessThan(text ? 60 : 12);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
  }
  await server.addScenario("raid", "extends: outpost\ntitle: A Short Raid\nsettings: {turns: 2}");
  await hurry(page);
  await page.goto(server.origin);
  await expect(button(page, "A Short Raid")).toBeVisible();
  await tabTo("button", "A Short Raid");
  await expect(page.getByRole("group", { name: "Play as" })).toBeVisible();
  await tabTo("button", "Start");

  // The first order on offer, each time: the next unit, its best attack, or a move.
  await playUntil(page, over(page), async () => {
    const { scene } = await server.game();
    const actors = new Set(scene.orders.map(({ piece }) => piece).filter(Boolean));
    if (actors.size > 1) await tabTo(".piece");
    if (actors.size <= 1 || !choosingActs(scene, [...actors][0])) await tabTo(".order");
  });
  const game = await server.game();
  expect(game.result).not.toBeNull();
  expect(told(game).filter((event) => event.side === "troopers" && event.rule === "move").length).toBeGreaterThan(5);
});

test("a game with no board, by two people at one screen", async ({ page, server }) => {
  const settings = await server.settingsWith("pig", { goal: 20 });
  await server.open(page, { scenario: "pig", players: { first: "you", second: "you" }, settings });
  await playUntil(page, over(page), (count) =>
    page
      .locator(".order")
      .nth(count % 3 === 2 ? -1 : 0)
      .press("Enter"),
  );
  await expect(over(page)).toContainText("wins");
  expect(told(await server.game()).filter((event) => event.rule === "choice")).toEqual([]);
});
