// A battle under the player's own book, by touch alone.
import { expect, type Page } from "@playwright/test";
import type { Game, PastBattle, Piece } from "../src/types";
import { button, fingerOn, giveOrder, hurry, onScreen, over, playUntil, type Server, test, told } from "./fixture";
import { choose, dialog, look, TABLET } from "./tablet";

test.use(TABLET);

const orders = (page: Page) => page.getByRole("list", { name: "The general's orders" }).getByRole("listitem");
const pad = (page: Page, name: string) =>
  page.getByRole("region", { name: "The chosen unit" }).getByRole("button", { name, exact: true });
const onTable = ({ scene }: Game, side: number) => scene.pieces.filter((piece) => piece.side === side && piece.at);

/** A player who counts their taps, and waits for each to take. */
function playerOn(page: Page, server: Server) {
  const finger = fingerOn(page);
  const player = {
    taps: 0,
    async tap(target: Parameters<typeof finger>[0]): Promise<void> {
      player.taps++;
      await finger(target);
    },
    async tell(target: Parameters<typeof finger>[0]): Promise<Game> {
      const { revision } = await server.game();
      await player.tap(target);
      await expect(page.locator(`.answers[data-revision]:not([data-revision="${revision}"])`)).toBeVisible();
      return server.game();
    },
    async tellOf(piece: Piece, what: string): Promise<Game> {
      await player.tap(piece.at ?? [0, 0]);
      const game = await player.tell(pad(page, what));
      if (what !== "Gone") await finger(pad(page, "Put it down"));
      return game;
    },
  };
  return player;
}

async function drag(page: Page, from: [number, number], to: [number, number]): Promise<void> {
  await page.mouse.move(...(await onScreen(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await onScreen(page, to)), { steps: 3 });
  await page.mouse.up();
}

async function expectOnOneScreen(page: Page): Promise<void> {
  await expect(orders(page).first()).toBeInViewport({ ratio: 1 });
  await expect(async () => {
    const [last, foot] = [await orders(page).last().boundingBox(), await page.locator(".clerk-foot").boundingBox()];
    expect((last?.y ?? 0) + (last?.height ?? 0)).toBeLessThanOrEqual(foot?.y ?? 0);
  }).toPass({ timeout: 10_000 });
}

test("ten units a side are fought to the end, at two taps for the enemy's turn and two for a hit", async ({
  page,
  server,
}) => {
  await server.open(page, { scenario: "own-book", seed: "3" });
  const player = playerOn(page, server);
  let game = await server.game();
  expect([0, 1].map((side) => game.scene.pieces.filter((piece) => piece.side === side).length)).toEqual([10, 10]);
  await look(page, "own-book-setting-out");
  game = await player.tell(button(page, "Start the battle"));

  let hitsTold = 0;
  while (game.own_book?.stage === "own_turn") {
    game = await player.tell(button(page, "The rest went straight ahead"));
    player.taps = 0;
    game = await player.tell(button(page, "End my turn"));
    if (game.own_book?.stage !== "orders") break;
    await expect(orders(page)).toHaveCount(onTable(game, 1).length);
    await expectOnOneScreen(page);
    if (game.scene.status.startsWith("Turn 4 ")) {
      await look(page, "own-book-orders");
      await page.setViewportSize({ width: 1180, height: 820 });
      await expectOnOneScreen(page);
      await page.setViewportSize(TABLET.viewport);
    }

    // The book is hard on the Gauls: one of them takes two hits in each turn of a fight, and four finish it.
    const fighter = onTable(game, 1).find(({ details }) => details.some(([label]) => label === "Fighting"));
    if (fighter) {
      const taps = player.taps;
      game = await player.tellOf(fighter, "2 hits");
      expect(player.taps - taps).toBe(2);
      hitsTold += 2;
      if (game.own_book?.units[fighter.number]?.hits === 4) game = await player.tellOf(fighter, "Gone");
      player.taps = taps;
    }
    game = await player.tell(button(page, "Carried out"));
    expect(player.taps).toBeLessThanOrEqual(3);
  }

  expect(hitsTold).toBeGreaterThan(4);
  await expect(page.locator(".prompt")).toContainText("By your book");
  await look(page, "own-book-result");
  await player.tap(button(page, "Romans win outright"));
  await expect(over(page)).toHaveText("A major victory to the Romans.");
  const { tally } = await server.call<{ tally: { title: string; plays: object[] }[] }>("GET", "collection/tally");
  expect(tally[0]).toMatchObject({ title: "My own book", plays: [{ title: "The Fords of the Sabra" }] });
  await page.getByRole("link", { name: "Write a report" }).click();
  await expect(page.getByText(/major victory for the Romans/).first()).toBeVisible();
});

test("the player drags, marks and asks, and the general goes on from the table as it is", async ({ page, server }) => {
  const settings = await server.settingsWith("own-book", { activation: "one at a time" });
  await server.open(page, { scenario: "own-book", settings, seed: "3" });
  const player = playerOn(page, server);
  let game = await player.tell(button(page, "Start the battle"));
  const named = (name: string) => game.scene.pieces.find((piece) => piece.name === name) as Piece;
  await drag(page, named("Numidians").at ?? [0, 0], named("Boar Clan").at ?? [0, 0]);
  await expect.poll(async () => told(await server.game()).at(-1)?.text).toBe("Numidians (R8) charges Boar Clan (G2).");

  // A tap straight after the drop would be taken for a slip.
  await page.waitForTimeout(320);
  await player.tap(named("Boar Clan").at ?? [0, 0]);
  await player.tell(pad(page, "Charged: what does it do?"));
  await expect(page.locator(".general-answer")).toContainText(
    /Boar Clan \(G2\) is charged, and (holds|countercharges)/,
  );
  await look(page, "own-book-unit");
  await player.tap(named("Oak Clan").at ?? [0, 0]);
  await player.tap(pad(page, "New marker…"));
  await page.getByLabel("Oak Clan is").fill("In a <funk>");
  await page.getByLabel("can only stand and rally").check();
  await choose(page, "Mark it");
  await expect(pad(page, "In a <funk>")).toHaveAttribute("aria-pressed", "true");

  await player.tell(button(page, "End my turn"));
  await expect(orders(page)).toHaveCount(0);
  await player.tell(button(page, "G3 Oak Clan"));
  await player.tell(button(page, "G2 Boar Clan"));
  await player.tell(button(page, "His next unit"));
  await expect(orders(page)).toHaveText([
    /./,
    /Boar Clan: Fight on against Numidians/,
    /Oak Clan: Stand, and try to rally: it is In a <funk>/,
  ]);
  await look(page, "own-book-one-at-a-time");
  await player.tell(button(page, "Undo"));
  await expect(orders(page)).toHaveCount(2);

  await player.tap(button(page, "Yes or no?"));
  await dialog(page).getByLabel("Near certain").check();
  await page.getByLabel("The question").fill("Is the ford still passable?");
  await choose(page, "Throw");
  await expect(page.locator(".general-answer")).toContainText(/^(Yes|No)\. At near certain odds it needs 2/);
  game = await server.game();
  expect(told(game).at(-1)?.text).toContain("Is the ford still passable? No.");
});

test("a campaign's battle is fought by the book, and its losses and result go back to the map", async ({
  page,
  server,
}) => {
  await hurry(page);
  await server.open(page, { scenario: "escape-to-the-ships" });
  await playUntil(page, page.locator("[data-order=book]"), async () =>
    giveOrder(page, await server.game(), (all) => all.find(({ order }) => /^(auto|field)/.test(order))),
  );
  await page.locator("[data-order=book]").click();
  await choose(page, "Set out the battle");
  await playUntil(page, button(page, "Start the battle"), async () =>
    giveOrder(page, await server.game(), (all) => all.find(({ order }) => order === "auto")),
  );
  const player = playerOn(page, server);
  const game = await player.tell(button(page, "Start the battle"));
  const lost = onTable(game, 1)[0] as Piece;
  await player.tellOf(lost, "Gone");
  await player.tap(button(page, "It is over…"));
  await dialog(page).getByRole("group", { name: "French: the commander" }).getByLabel("Slain").check();
  await choose(page, "English win outright");

  const { battles } = await server.call<{ battles: PastBattle[] }>("GET", "games/1/battles");
  expect(battles[0]).toMatchObject({
    how: "table",
    order: expect.stringMatching(/English major.*French slain/),
    casualties: { french: `1 unit of ${lost.name}` },
  });
});
