// House-rule cards, written as sentences: through forms alone, on a tablet.
import { expect } from "@playwright/test";
import { button, hurry, test, told, umpire } from "./fixture";
import { block, choose, dialog, line, look, standing, TABLET, tap, writeCard } from "./tablet";

test.use(TABLET);

test("Little Pucksey is given a morale test on losing a stand, and it is taken in play", async ({ page, server }) => {
  await hurry(page);
  await page.goto(`${server.origin}/#/workshop`);
  await page.getByRole("link", { name: "Little Pucksey" }).tap();
  await tap(page, "House-rule cards");
  await writeCard(page, "Nerve", "When a unit is hit and loses stands");
  const card = block(page, "Nerve");
  await tap(card, "if…");
  await look(page, "card-condition");
  await choose(page, "it has lost half its strength");
  await tap(card, "d6");
  await choose(page, "2d6");
  await tap(card, "1 to 2");
  await page.getByLabel("On which scores").last().fill("8 or less");
  await choose(page, "Done");
  await tap(card, "Add a step");
  await look(page, "card-steps");
  await choose(page, "It falls back");
  await expect(line(card, "When")).toContainText(
    "When a unit is hit and loses stands, for either side, if it has lost half its strength, throw 2d6",
  );
  await expect(card.locator(".beside")).toContainText(/8 or less\s*it falls back 3 inches/);
  await expect(standing(page)).toContainText("No mistakes");
  await look(page, "card");

  await tap(page, "Play");
  await expect(page.locator(".answers[data-revision]")).toBeVisible();
  const { game } = await server.call<{ game: number }>("POST", "games", {
    scenario: "my-little-pucksey",
    seed: "3",
    players: { royalists: "drill", parliament: "drill" },
  });
  const log = told(await server.game(`${game}`)).map(({ text }) => text);
  expect(log.join("\n")).toMatch(/Nerve[\s\S]*falls back/);
});

test("the desertion card is written", async ({ page, server }) => {
  await server.addScenario("march", "# Ours\nextends: agincourt\n");
  await page.goto(`${server.origin}/#/workshop?scenario=march&tab=cards`);
  await tap(page, "Write a card");
  await look(page, "card-moments");
  await tap(dialog(page), "After a defeat");
  await page.getByLabel("Its name").fill("Desertion");
  await choose(page, "Add it");
  await tap(page, "either side");
  await choose(page, "The French");
  await tap(page, "Add a step");
  await choose(page, "A force in the battle loses divisions");
  await tap(page, "Add a step");
  await tap(dialog(page), "A tally goes up, to keep count");
  await dialog(page).getByRole("textbox").fill("Deserters");
  await choose(page, "Done");
  await tap(page, "Put it in your own words");
  await dialog(page).getByRole("textbox").fill("Men slip away: <b>at night</b>.");
  await choose(page, "Done");
  await look(page, "card-desertion");
  await tap(page, "Save");
  await expect(button(page, "Saved")).toBeVisible();
  expect(await server.scenarioText("march")).toBe(`# Ours
extends: agincourt
cards:
  Desertion:
    when: after a defeat
    table:
      - {on: 1-2, steps: [{piece: in the battle, lose: 1}, {add: 1}]}
    side: french
    tally: Deserters
    text: "Men slip away: <b>at night</b>."
`);
});

test("a mistake in a card is shown at its box, from any tab", async ({ page, server }) => {
  const cards = "cards:\n  Fine: {when: each turn, text: Calm.}\n  Rain: {when: each turn, if: trun > 2, text: Wet.}\n";
  await server.addScenario("wet", `extends: crossroads\n${cards}`);
  await page.goto(`${server.origin}/#/workshop?scenario=wet&tab=about`);
  await tap(page, "Show me");
  await expect(page.locator(".box.wrong")).toHaveText("trun > 2");
  await expect(block(page, "Rain").getByRole("alert")).toContainText('Did you mean "turn"?');
  await look(page, "card-mistake");
  await page.locator(".box.wrong").tap();
  await choose(page, "Leave this out");
  await expect(standing(page)).toContainText("No mistakes");
});

test("a card's new name reaches the scenarios that are made from this one", async ({ page, server }) => {
  const child = (name: string) => `extends: base\ncards:\n  ${name}: {every: 2}\n`;
  await server.addScenario("base", "extends: pig\ncards:\n  Rain: {when: each turn, text: Wet.} # mine\n");
  await server.addScenario("child", child("Rain"));
  await page.goto(`${server.origin}/#/workshop?scenario=base&tab=cards`);
  await tap(page, "Rain");
  await page.locator(".box.name").tap();
  await dialog(page).getByRole("textbox").fill("Snow");
  await choose(page, "Done");
  await tap(page, "Save");
  await expect(button(page, "Saved")).toBeVisible();
  expect(await server.scenarioText("base")).toContain("Snow: {when: each turn, text: Wet.} # mine");
  expect(await server.scenarioText("child")).toBe(child("Snow"));
});

test("a chance deck comes off the shelf in mid-game, is adjusted, and is drawn by hand", async ({ page, server }) => {
  await hurry(page);
  await server.open(page, { scenario: "crossroads", seed: "1" });
  await umpire(page, "House-rule cards");
  await tap(page, "Ready rules");
  await look(page, "shelf");
  await choose(page, /^Chance deck/);
  await tap(page, "As each turn opens");
  await choose(page, "When you play it by hand");
  await look(page, "card-in-game");
  await tap(page, "Ready rules");
  await expect(button(page, /^Chance deck/)).toBeDisabled();
  await choose(page, "Close");
  await choose(page, "Play on with these");

  await umpire(page, "House-rule cards");
  await look(page, "card-play-now");
  await tap(page.getByRole("group", { name: "Play now" }), "Chance");
  await expect(page.locator(".note-card")).toContainText("The fortunes of war.");
  await look(page, "card-drawn");
});
