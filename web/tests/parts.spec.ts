// New rules from questions, swapping a part, and the odds for two units: through forms alone, on a tablet.
import { expect, type Page } from "@playwright/test";
import { button, expectAccessible, giveOrder, hurry, type Server, test, umpire } from "./fixture";

const TABLET = { width: 820, height: 1180 };
test.use({ viewport: TABLET, hasTouch: true });

/** Set SCREENSHOTS to a folder to keep a picture at each size. */
async function look(page: Page, name: string): Promise<void> {
  await expect(page.locator("dialog [aria-busy=true]")).toHaveCount(0);
  if (!process.env.SCREENSHOTS) return expectAccessible(page);
  for (const size of [{ width: 390, height: 844 }, { width: 1440, height: 900 }, TABLET]) {
    await page.setViewportSize(size);
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/parts-${name}-${size.width}.png` });
  }
}

async function playALittle(page: Page, server: Server): Promise<void> {
  await expect(page.locator(".answers[data-revision]")).toBeVisible();
  for (let orders = 0; orders < 3; orders++) {
    const game = await server.game("1");
    await giveOrder(page, game);
    await expect(page.locator(`.answers[data-revision]:not([data-revision="${game.revision}"])`)).toBeVisible();
  }
}

test("a hex game is made from five questions, has its odds looked at, and is played", async ({ page, server }) => {
  await hurry(page);
  await page.goto(`${server.origin}/#/workshop`);
  await button(page, "New rules").tap();
  await page.getByLabel("Title").fill("Marches");
  for (const answer of ["Hexes", "Tokens from a bag", "Opposed throws", "It falls back", "Hold the objectives"])
    await page.getByRole("radio", { name: answer }).tap();
  await look(page, "new");
  await button(page, "Make it").tap();

  await button(page, "Swap a part").tap();
  await button(page, /How do they fight\? Opposed throws/).tap();
  await button(page, /^A score to reach/).tap();
  await expect(button(page, /How do they fight\? A score to reach/)).toBeVisible();
  await button(page, "Done").tap();

  await button(page, "Odds for two units").tap();
  const target = page.getByRole("group", { name: "Target" });
  await target.getByLabel("Troops").selectOption("spearmen");
  await expect(page.getByRole("row", { name: /loses 1 point/ })).toContainText(/42%\s*50%/);
  await target.getByLabel("Ground").selectOption("woods");
  await expect(page.getByRole("row", { name: /loses 1 point/ })).toContainText(/28%\s*33%/);
  await look(page, "odds");
  await page.getByRole("group", { name: "Attacker" }).getByLabel("Troops").selectOption("horsemen");
  await expect(page.getByRole("dialog")).toContainText("The attacker cannot shoot: horsemen never do.");
  await button(page, "Close").tap();

  await button(page, "Play").tap();
  await playALittle(page, server);
  await expect(page.locator("body")).toContainText("comes out of the bag");
  expect((await server.game("1")).scene.board).toBe("hexes");
  if (process.env.SCREENSHOTS) await look(page, "game");
});

test("The Crossroads is given card-driven activation, and played", async ({ page, server }) => {
  await hurry(page);
  await page.goto(`${server.origin}/#/workshop`);
  await page.getByRole("link", { name: "The Crossroads" }).tap();
  await button(page, "Rules").tap();
  if (process.env.SCREENSHOTS) {
    await button(page, "Odds for two units").tap();
    await page.getByLabel("Order").selectOption("charge");
    await look(page, "charge");
    await button(page, "Close").tap();
  }
  await button(page, "Swap a part").tap();
  await button(page, /How do they fight/).tap();
  await expect(page.getByRole("dialog")).toContainText("their own way of fighting");
  await button(page, /How do units activate\? I go, you go/).tap();
  await look(page, "swap");
  await button(page, /^A deck of cards/).tap();
  await expect(button(page, /How do units activate\? A deck of cards/)).toBeVisible();
  await button(page, "Done").tap();
  await button(page, "Play").tap();
  await playALittle(page, server);
  await expect(page.locator("body")).toContainText("The card is");
  expect(await server.scenarioText("my-crossroads")).toMatch(/# The period is this table[\s\S]*by: a deck/);
});

test("activation is swapped in the middle of a game, and taken back", async ({ page, server }) => {
  await hurry(page);
  await server.open(page, { scenario: "sunken-road", seed: "2" });
  await playALittle(page, server);
  const before = await server.game("1");
  await umpire(page, "Swap a part of the rules");
  await button(page, /Squares or hexes/).tap();
  await expect(page.getByRole("dialog")).toContainText("only between games");
  await look(page, "umpire");
  await button(page, /How do units activate\? A hand of cards, in its own way/).tap();
  await button(page, /^Command points/).tap();
  await expect(page.locator("body")).toContainText('activation is now "Command points"');
  await expect(page.locator(".prompt")).toContainText(/point/);
  await button(page, "Undo").tap();
  await button(page, /^Take back the change to activation/).tap();
  await expect.poll(async () => (await server.game("1")).position).toEqual(before.position);
});
