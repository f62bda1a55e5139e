// A campaign from a book's map: made through forms alone, and played through a siege and a battle by the player's own book.
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import type { Game, Pair, SceneOrder } from "../src/types";
import { drag, name, pick, settled, tap } from "./drawing";
import { button, expectAccessible, giveOrder, hurry, pickFiles, type Server, test } from "./fixture";

test.use({ hasTouch: true });

/** The blank map is forty squares across, and has a capital at each end. */
const at = (column: number, row: number): Pair => [34 * column - 17, 34 * row - 17];
const PLACES = {
  "Red Capital": at(6, 15),
  "Blue Capital": at(35, 15),
  Ashby: at(13, 15),
  Bourne: at(20, 15),
  Corfe: at(28, 15),
  Denby: at(12, 6),
  Elstow: at(21, 5),
  Frome: at(30, 7),
  Goring: at(14, 24),
  Hexham: at(27, 24),
};
type Place = keyof typeof PLACES;
const HIGH_ROAD: Place[] = ["Red Capital", "Ashby", "Bourne", "Corfe", "Blue Capital"];
const NORTH_ROAD: Place[] = ["Red Capital", "Denby", "Elstow", "Frome", "Blue Capital"];
const RIVER: Place[] = ["Ashby", "Goring", "Hexham", "Corfe"];

async function keep(page: Page, picture: string): Promise<void> {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `war-${picture}.png`) });
}

async function link(page: Page, way: Place[], by: (from: Pair, to: Pair) => Promise<void>): Promise<void> {
  for (const [index, place] of way.slice(1).entries()) {
    await by(PLACES[way[index] as Place], PLACES[place]);
    await settled(page);
  }
}

async function drawTheMap(page: Page): Promise<void> {
  await pick(page, "Tools", "Trace");
  await pickFiles(button(page, "Choose a picture"), "../docs/table.png");
  await expect(button(page, "Play on the drawing alone")).toBeVisible();

  await pick(page, "Tools", "Place");
  for (const [place, spot] of Object.entries(PLACES).slice(2)) {
    await tap(page, spot);
    await name(page, place);
    if (place === "Ashby") {
      await page.getByLabel("Fortress").check();
      await page.getByLabel("Held at the start Blues").check();
    }
    await settled(page);
  }

  await pick(page, "Tools", "Way");
  for (const way of [HIGH_ROAD, NORTH_ROAD]) await link(page, way, (from, to) => drag(page, from, to, to));
  await pick(page, "Kinds", "River");
  await link(page, RIVER, async (from, to) => {
    await tap(page, from);
    await tap(page, to);
  });
  await page.getByLabel("Length").fill("3");
  await page.keyboard.press("Enter");
  await settled(page);
  await keep(page, "ways");
}

/** The Blues never pass a throw to move, so that the garrison stays to be besieged. */
async function raiseAGarrison(page: Page): Promise<void> {
  await pick(page, "Tools", "Blues");
  await tap(page, PLACES.Ashby);
  await name(page, "Ashby Garrison");
  for (const [label, value] of [
    ["Throw to move", "7"],
    ["Units in an element", "4"],
  ] as const) {
    await page.locator(".map-panel").getByLabel(label, { exact: true }).fill(value);
    await page.keyboard.press("Enter");
  }
  await settled(page);
}

/** Waits in each turn until the order is on offer, and gives it. */
async function order(page: Page, server: Server, wanted: string): Promise<Game> {
  for (let given = false; ; ) {
    const game = await server.game("1");
    if (given) return game;
    const find = (orders: SceneOrder[]) => orders.find(({ order }) => order === wanted);
    given = find(game.scene.orders) !== undefined;
    await giveOrder(page, game, (orders) => find(orders) ?? orders.at(-1));
    await expect(page.locator(`.answers[data-revision]:not([data-revision="${game.revision}"])`)).toBeVisible();
  }
}

test("ten places are drawn over a picture, and played through a siege and a battle by the player's own book", async ({
  page,
  server,
}) => {
  test.slow();
  await hurry(page);
  await page.goto(`${server.origin}/#/workshop`);
  await page.getByText("New scenario", { exact: true }).click();
  await page.getByLabel("Title").fill("Shires");
  await page.getByLabel("Start from").selectOption("/campaign");
  await page.getByLabel("Places and roads").check();
  await button(page, "Make it").click();
  await settled(page);
  await drawTheMap(page);
  await raiseAGarrison(page);
  await expect(page.locator(".workshop-problems[aria-busy=false]").getByRole("status")).toContainText("No mistakes");
  await expectAccessible(page);
  await button(page, "Play").click();

  const picture = page.locator(".backdrop image");
  await expect(picture).toBeVisible();
  await expect(page.locator(".answers[data-revision]")).toBeVisible();
  await keep(page, "picture");
  await button(page, "Show the drawing").click();
  await expect(picture).toBeHidden();

  await order(page, server, "move R1 to Ashby");
  await expect(page.locator(".log")).toContainText("Ashby Garrison (B2) shuts the gates");
  await keep(page, "siege");
  await order(page, server, "storm Ashby");
  await expect(page.locator(".answers")).toContainText("storm");
  await page.locator('[data-order="table"]').click();
  await page.keyboard.press("Escape");
  await page.getByRole("group", { name: "1st Reds Archers" }).getByLabel("Mauled").click();
  await expect(page.getByRole("group", { name: "1st Reds Archers" }).getByLabel("Mauled")).toBeChecked();
  await keep(page, "losses");
  await expectAccessible(page);
  await page.getByLabel("Draw", { exact: true }).check();
  await button(page, "Enter the result").click();
  await expect(page.locator(".log")).toContainText("1st Reds Archers mauled");

  await order(page, server, "storm Ashby");
  await page.locator('[data-order="book"]').click();
  await button(page, "Set out the battle").click();
  await button(page, "Start the battle").click();
  await keep(page, "book");
  const field = await server.game("1");
  expect(field.scene.pieces.map((piece) => piece.name)).toContain("1st Reds Archers");
  await button(page, "It is over…").click();
  await button(page, "Reds win outright").click();
  await expect(page.locator(".log")).toContainText("surrenders");

  await button(page, "Roster").click();
  const story = page.locator(".roll-entry", { hasText: "1st Reds Archers" });
  await story.locator("summary").click();
  await expect(story).toContainText(/a drawn battle at Ashby, and was mauled.*a major victory at Ashby/);
  await keep(page, "roster");
  await expectAccessible(page);

  const { settings } = await server.call<{ settings: Record<string, object[]> }>("GET", "scenarios/shires");
  expect(Object.keys(settings.places ?? {})).toEqual(Object.keys(PLACES));
  expect(settings.ways).toHaveLength(11);
  expect(settings.ways?.at(-1)).toMatchObject({ kind: "river", from: "Hexham", to: "Corfe", length: 3 });
});
