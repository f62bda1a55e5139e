// Campaigns: the three ways of settling a battle, past battles, and house-rule cards.
import { expect, type Page } from "@playwright/test";
import type { PastBattle } from "../src/types";
import { button, giveOrder, hurry, over, playUntil, type Server, test, umpire } from "./fixture";
import { choose, dialog, look, tap, writeCard } from "./tablet";

const battlesOf = async (server: Server) =>
  (await server.call<{ battles: PastBattle[] }>("GET", "games/1/battles")).battles;

async function fightOnTable(page: Page, server: Server): Promise<void> {
  await page.locator("[data-order=table]").press("Enter");
  await expect(page.locator(".plan")).toBeVisible();
  await button(page, "Change the armies").click();
  await page.locator(".army").first().getByRole("button", { name: "More archers" }).click();
  const units = await page.locator(".army legend").first().textContent();
  await button(page, "Field these armies").click();
  await expect(page.locator(".plan")).toBeVisible();
  const { waiting, revision } = await server.game();
  expect(units).toContain(`${waiting?.for === "battle" && waiting.battle.forces.english?.units} units`);
  await button(page, "Give the result").click();
  await expect(page.locator(".prompt")).toContainText(`: ${units?.match(/\d+/)} `);
  await page.getByLabel("Minor victory for the English").check();
  await page.getByRole("group", { name: "French commander" }).getByLabel("Slain").check();
  await button(page, "Enter the result").press("Enter");
  // Fielding the armies was a step too, so `playUntil` would take this question for a new one.
  await expect(page.locator(`.answers[data-revision="${revision}"]`)).toHaveCount(0);
}

test("a campaign is played to the end, with battles quick, on the screen and on a table", async ({ page, server }) => {
  await hurry(page);
  const settings = await server.settingsWith("escape-to-the-ships", { turns: 8 });
  (settings as { battle: { settings: { turns: number } } }).battle.settings.turns = 3;
  await server.open(page, { scenario: "escape-to-the-ships", settings });
  await playUntil(page, over(page), async () => {
    const game = await server.game();
    if (game.waiting?.for !== "battle")
      return giveOrder(page, game, (orders) => orders.find(({ order }) => /^(auto|field)/.test(order)));
    const fought = (await battlesOf(server)).length;
    if (fought === 0) await fightOnTable(page, server);
    else await page.locator(`[data-order=${fought === 1 ? "screen" : "quick"}]`).press("Enter");
  });

  const battles = await battlesOf(server);
  expect(battles.map(({ how }) => how).slice(0, 3)).toEqual(["table", "screen", "quick"]);
  expect(battles[0]).toMatchObject({ order: expect.stringMatching(/English minor.*French slain/) });
  await button(page, "Battles").click();
  await page.getByRole("button", { name: /^Battle 2, at/ }).click();
  await expect(page.locator(".prompt")).toContainText("Looking back");
  await expect(page.locator("[data-battle]")).toHaveCount(0);
  await button(page, "Back to the game").click();
  await expect(page.locator("[data-battle]")).toHaveCount(battles.length);
});

test("the end of a battle waits to be seen, and a player who has been away is told the story", async ({
  page,
  server,
}) => {
  await server.open(page, { scenario: "escape-to-the-ships", players: { english: "drill" } });
  await page.locator("[data-order=screen]").press("Enter");
  await button(page, "Skip to my turn").press("Enter");
  await button(page, "Back to the campaign").press("Enter");
  await expect(page.locator("[data-battle]").first()).toBeVisible();
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(page.locator(".recap")).toContainText(/The story so far.*attle/);
});

test("a card is written in mid-game, and the game stops to show it", async ({ page, server }) => {
  await hurry(page);
  await server.open(page, { scenario: "agincourt" });
  await umpire(page, "House-rule cards");
  await writeCard(page, "Rain");
  await tap(page, "Put it in your own words");
  await dialog(page).getByRole("textbox").fill("The roads turn to mud.");
  await choose(page, "Done");
  await tap(page, "Add a step");
  await tap(dialog(page), "A rule changes");
  await look(page, "card-settings");
  await dialog(page).getByLabel("Find").fill("river cross");
  await expect(button(page, "Days")).toBeHidden();
  await choose(page, "Throw to cross a river");
  await tap(page, "lowered by");
  await choose(page, "Raised by");
  await button(page, "Play on with these").click();
  await page.locator("[data-order=hold]").click();
  await expect(page.locator(".note-card")).toContainText(/The roads turn to mud.*Throw to cross a river now 4\+/);
  await button(page, "Play on").press("Enter");
  await expect(page.locator("[data-order='march 0212']")).toContainText("50%");
  expect((await server.game()).waiting).toMatchObject({ for: "order" });
});

test("a battle's own card is played on the screen and outlasts a change of rule, and the battle is conceded", async ({
  page,
  server,
}) => {
  await hurry(page);
  const rain = {
    text: "Bowstrings are wet.",
    when: "each turn",
    table: [{ setting: "types.archers.range", subtract: 1 }],
  };
  const battle = { extends: "the-town", cards: { Rain: rain } };
  await server.open(page, { scenario: "agincourt", settings: await server.settingsWith("agincourt", { battle }) });
  const { position } = await server.game();
  const french = [{ hex: "1209", divisions: 1 }];
  await server.change("position", { position: { ...position, english: { hex: "Amiens" }, french } });
  for (const line of ["march 1209", "screen"]) await server.change("answer", { line });
  while ((await server.game()).waiting?.for === "order") await server.change("answer", { line: "auto" });
  await page.reload();
  await expect(page.locator(".answers")).toContainText("Archers, range now 2 (was 3)");
  await page.locator("[data-order=ok]").click();
  await umpire(page, "Change a rule");
  await page.getByLabel("Throw to cross a river", { exact: true }).fill("5");
  await button(page, "Play on with these").click();
  await expect(page.locator("dialog")).toHaveCount(0);
  const { settings } = await server.call<{ settings: object }>("GET", "games/1/fields");
  expect(settings).toMatchObject({ river_need: 5, battle: { cards: { Rain: { text: rain.text } } } });
  await umpire(page, "Concede");
  await page.locator("dialog").getByRole("button", { name: "Concede" }).click();
  await expect.poll(() => battlesOf(server)).toMatchObject([{ how: "screen", winner: "french" }]);
});

test("Agincourt's results are named, and the story and the table can be asked for", async ({ page, server }) => {
  await hurry(page);
  await server.open(page, { scenario: "agincourt" });
  const changes = [
    { path: ["english", "hex"], value: "Amiens" },
    { path: ["french", "1", "hex"], value: "1209" },
  ];
  await server.change("position", { changes });
  await server.change("answer", { line: "march 1209" });
  await server.change("answer", { line: "table" });
  await page.getByRole("button", { name: /^Minor victory for the English The French lose 1 division/ }).click();
  await expect(page.locator(".prompt")).toContainText("March or hold");
  await umpire(page, "The story so far");
  await expect(page.getByRole("dialog")).toContainText("have lost 1");
  await button(page, "Close").click();
  await umpire(page, "Where everything stands");
  await expect(page.getByRole("row", { name: /Henry V/ })).toContainText("In 1209");
});
