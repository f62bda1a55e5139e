// No form loses the player's work, or anybody else's, when the game has moved on or the server has gone.
import { expect, type Page } from "@playwright/test";
import type { Game, GameFields, JsonObject } from "../src/types";
import { button, expectAccessible, hurry, onScreen, type Server, test, umpire } from "./fixture";
import { choose, dialog, tap, writeCard } from "./tablet";

const field = (page: Page, name: string) => page.getByLabel(name, { exact: true });
const closed = (page: Page) => expect(page.getByRole("dialog")).toBeHidden();
const settingsOf = async (server: Server) => (await server.call<GameFields>("GET", "games/1/fields")).settings;
const unit = ({ position }: Game, id: string) => (position.units as JsonObject[]).find((each) => each.id === id);
const without = ({ position }: Game, id: string) => ({
  position: { ...position, units: (position.units as JsonObject[]).filter((each) => each.id !== id) },
});

test.beforeEach(({ page, server }) => {
  server.expectedErrors = [/status of 409/];
  return hurry(page);
});

/** Waits until the page has seen the game move on, and then saves twice. Gives what was sent the first time. */
async function saveAfter(page: Page, server: Server, moved: Game, action: string): Promise<JsonObject> {
  await expect(page.locator(`.answers[data-revision="${moved.revision}"]`)).toBeAttached();
  const [sent] = await Promise.all([server.nextRequest(page, /^POST /), button(page, action).click()]);
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("The game has moved on");
  expect((await server.game()).revision).toBe(moved.revision);
  await button(page, action).click();
  await closed(page);
  return JSON.parse(sent);
}

async function tapSquare(page: Page, { scene }: Game, square: string): Promise<void> {
  await page.waitForTimeout(320); // a quick second click in one place is taken for a slip
  await page.mouse.click(...(await onScreen(page, scene.ground.cells?.[square] ?? [0, 0])));
}

async function writeRain(page: Page): Promise<void> {
  await writeCard(page, "Rain");
  await tap(page, "Put it in your own words");
  await dialog(page).getByRole("textbox").fill("Mud.");
  await choose(page, "Done");
}

test("a change of position leaves the turn that was played meanwhile", async ({ page, server }) => {
  await server.open(page, { scenario: "agincourt" });
  const { revision } = await server.game();
  await umpire(page, "Change anything else");
  await field(page, "French divisions lost").fill("2");
  const moved = await server.change("answer", { line: "march 0311" });
  const sent = await saveAfter(page, server, moved, "Make it so");
  expect(sent).toEqual({ revision, changes: [{ path: ["french_lost"], value: "2" }] });
  expect((await server.game()).position).toEqual({ ...moved.position, french_lost: 2 });
});

test("rules, seating, cards and notes are each sent as changes to the step they were opened on", async ({
  page,
  server,
}) => {
  await server.open(page, { scenario: "agincourt" });
  let { revision } = await server.game();
  await umpire(page, "Change a rule");
  await field(page, "Throw to cross a river").fill("5");
  let moved = await server.change("settings", { settings: { ...(await settingsOf(server)), days: 30 } });
  expect(await saveAfter(page, server, moved, "Play on with these")).toEqual({
    revision,
    changes: [{ path: ["river_need"], value: "5" }],
  });
  expect(await settingsOf(server)).toMatchObject({ days: 30, river_need: 5 });

  ({ revision } = await server.game());
  await umpire(page, "Players, dice and real table");
  await page.getByRole("group", { name: "Dice for English" }).getByLabel("I throw").check();
  moved = await server.change("seating", { battles: "table" });
  expect(await saveAfter(page, server, moved, "Carry on like this")).toEqual({ revision, dice: { english: "own" } });
  expect((await server.game()).seating).toMatchObject({ battles: "table", dice: { english: "own" } });

  await umpire(page, "House-rule cards");
  await writeRain(page);
  moved = await server.change("cards", { cards: { Fog: { text: "Lost.", when: "each turn" } } });
  await saveAfter(page, server, moved, "Play on with these");
  expect(await server.call("GET", "games/1/cards")).toMatchObject({
    cards: { Fog: { text: "Lost." }, Rain: { text: "Mud." } },
  });

  await umpire(page, "Add a note or photos");
  await field(page, "For the log").fill("Still here");
  await saveAfter(page, server, await server.change("name", { name: "Elsewhere" }), "Add");
  await expect(page.locator(".log")).toContainText("Still here");
});

test("a piece's form follows it when another is removed, and says so if it has gone itself", async ({
  page,
  server,
}) => {
  await server.open(page, { scenario: "outpost" });
  const game = await server.game();
  const open = async (id: string) => {
    await umpire(page, "Move or change a piece");
    await tapSquare(page, game, String(unit(game, id)?.square));
  };
  await open("R2");
  await field(page, "Strength").fill("2");
  await saveAfter(page, server, await server.change("position", without(game, "R1")), "Make it so");
  const changed = await server.game();
  expect([unit(changed, "R1"), unit(changed, "R2"), unit(changed, "R3")]).toEqual([
    undefined,
    { ...unit(game, "R2"), strength: 2 },
    unit(game, "R3"),
  ]);

  await open("R3");
  const { revision } = await server.change("position", without(changed, "R3"));
  await button(page, "Remove it").click();
  await expect(page.getByRole("alert")).toContainText("R3 is no longer in it");
  expect((await server.game()).revision).toBe(revision);
});

test("what was typed for a piece stays while it waits for its place", async ({ page, server }) => {
  await server.open(page, { scenario: "outpost" });
  const game = await server.game();
  await umpire(page, "Move or change a piece");
  await tapSquare(page, game, String(unit(game, "R2")?.square));
  await field(page, "Strength").fill("2");
  await button(page, "Move it").click();
  for (const other of ["Rules", "Umpire"]) await expect(button(page, other)).toBeDisabled();
  await button(page, "Cancel").press("Enter");
  await expect(field(page, "Strength")).toHaveValue("2");
});

test("a piece is picked from the present, even by a player who was looking back", async ({ page, server }) => {
  await server.open(page, { scenario: "outpost" });
  const game = await server.game();
  await server.change("position", without(game, "R1"));
  await expect(page.locator("[data-piece]")).toHaveCount(18);
  await umpire(page, "Look back, or branch");
  await button(page, "The step before").click();
  await expect(page.locator("[data-piece]")).toHaveCount(19);
  await umpire(page, "Move or change a piece");
  await expect(page.locator("[data-piece]")).toHaveCount(18);
  await tapSquare(page, game, String(unit(game, "R2")?.square));
  await button(page, "Remove it").click();
  await closed(page);
  const after = await server.game();
  expect([unit(after, "R2"), unit(after, "R3")]).toEqual([undefined, unit(game, "R3")]);
});

test("cards that are saved again over a slow link keep both the player's and the game's @server", async ({
  page,
  server,
}) => {
  await server.open(page, { scenario: "agincourt" });
  await umpire(page, "House-rule cards");
  await writeRain(page);
  await page.route("**/cards/sentences", async (route) => {
    await new Promise((done) => setTimeout(done, 700));
    await route.continue().catch(() => {});
  });
  const moved = await server.change("cards", { cards: { Fog: { text: "Lost.", when: "each turn" } } });
  await saveAfter(page, server, moved, "Play on with these");
  expect(await server.call("GET", "games/1/cards")).toMatchObject({
    cards: { Fog: { text: "Lost." }, Rain: { text: "Mud." } },
  });
});

test("a card and a tally are saved together, in the middle of a throw", async ({ page, server }) => {
  await server.open(page, { scenario: "agincourt", dice: { english: "own" } });
  await server.change("cards", { cards: { Dread: { text: "Fear.", when: "after a defeat", tally: "Dread" } } });
  await server.change("answer", { line: "march 0212" });
  await expect(page.locator(".face-buttons")).toBeVisible();
  await umpire(page, "Change a rule");
  await expect(page.getByRole("dialog")).toContainText("Finish this throw first");
  await button(page, "Close").click();

  await umpire(page, "House-rule cards");
  await page.getByLabel("Tally: Dread").fill("4");
  await writeRain(page);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("alert")).toContainText("not saved");
  await expectAccessible(page);
  await button(page, "Go back to it").click();
  await button(page, "Play on with these").click();
  await closed(page);
  expect(await server.call("GET", "games/1/cards")).toMatchObject({ cards: { Rain: {} }, tallies: { Dread: 4 } });
  await expect(page.locator(".face-buttons")).toBeVisible();
});

test("house rules stay when a variant is chosen, for a new game or in the lab", async ({ page, server }) => {
  await page.goto(server.origin);
  await button(page, "The Road to Agincourt").click();
  await page.getByText("House rules", { exact: true }).click();
  await field(page, "Days").fill("30");
  await page.getByRole("radio", { name: "Far bank" }).check();
  await expect(field(page, "Spread of the blockers")).toHaveValue("99");
  await expect(field(page, "Days")).toHaveValue("30");

  await button(page, "Test in the lab").click();
  await page.getByRole("combobox", { name: /^Starting from/ }).selectOption("");
  await expect(field(page, "Spread of the blockers")).not.toHaveValue("99");
  await expect(field(page, "Days")).toHaveValue("30");
  await page.getByText("Players, games and dice").click();
  await field(page, "Games").fill("100");
  await button(page, "Compare").click();
  await button(page, "Play with these rules").click();
  await page.getByRole("radio", { name: "Far bank" }).check();
  await button(page, "Start").click();
  await expect(page.locator(".prompt")).toBeVisible();
  expect(await settingsOf(server)).toMatchObject({ days: 30, blocking_reach: 99 });
});

test("playing on from the lab leaves a rule that was changed meanwhile", async ({ page, server }) => {
  await server.open(page, { scenario: "agincourt" });
  await page.goto(`${server.origin}/#/lab?tab=compare&game=1`);
  await field(page, "Throw to cross a river").fill("5");
  await page.getByText("Players, games and dice").click();
  await field(page, "Games").fill("100");
  await button(page, "Compare").click();
  const playOn = button(page, "Play on with these rules");
  await expect(playOn).toBeVisible();
  await server.change("settings", { settings: { ...(await settingsOf(server)), days: 30 } });
  await playOn.click();
  await expect(page.getByRole("alert")).toContainText("The game has moved on");
  await playOn.click();
  await expect(page.locator(".prompt")).toBeVisible();
  expect(await settingsOf(server)).toMatchObject({ days: 30, river_need: 5 });
});

test("while the server is away, unsaved work is never called saved @server", async ({ page, native: server }) => {
  server.expectedErrors = [/Failed to load resource/];
  await page.goto(`${server.origin}/#/workshop?scenario=agincourt&tab=rules`);
  await expect(page.locator(".workshop-problems[aria-busy=false]")).toBeVisible();
  await server.stop();
  await field(page, "Days").fill("30");
  await expect(page.locator(".connection")).toContainText("not saved yet");
  await expect(page.locator(".connection")).not.toContainText("Every step is saved");
});
