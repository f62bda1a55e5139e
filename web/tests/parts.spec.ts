// New rules from questions, swapping a part, and the odds for two units: through forms alone, on a tablet.
import { expect } from "@playwright/test";
import { button, hurry, test, umpire } from "./fixture";
import { block, choose, dialog, line, look, playALittle, TABLET, tap } from "./tablet";

test.use(TABLET);

test("a hex game is made from five questions, has its odds looked at, and is played", async ({ page, server }) => {
  await hurry(page);
  await page.goto(`${server.origin}/#/workshop`);
  await button(page, "New rules").tap();
  await page.getByLabel("Title").fill("Marches");
  for (const answer of ["Hexes", "Tokens from a bag", "Opposed throws", "It falls back", "Hold the objectives"])
    await page.getByRole("radio", { name: answer }).tap();
  await look(page, "parts-new");
  await button(page, "Make it").tap();

  await button(page, "Swap a part").tap();
  await button(page, /How do they fight\? Opposed throws/).tap();
  await button(page, /^A score to reach/).tap();
  await expect(button(page, /How do they fight\? A score to reach/)).toBeVisible();
  await button(page, "Done").tap();

  await button(page, "Odds for two units").tap();
  const target = dialog(page).getByRole("group", { name: "Target" });
  await target.getByLabel("Troops").selectOption("spearmen");
  await expect(dialog(page).getByRole("row", { name: /loses 1 point/ })).toContainText(/42%\s*50%/);
  await target.getByLabel("Ground").selectOption("woods");
  await expect(dialog(page).getByRole("row", { name: /loses 1 point/ })).toContainText(/28%\s*33%/);
  await look(page, "parts-odds");
  await dialog(page).getByRole("group", { name: "Attacker" }).getByLabel("Troops").selectOption("horsemen");
  await expect(dialog(page)).toContainText("The attacker cannot shoot: horsemen never do.");
  await button(page, "Close").tap();

  await button(page, "Play").tap();
  await playALittle(page, server);
  await expect(page.locator("body")).toContainText("comes out of the bag");
  expect((await server.game("1")).scene.board).toBe("hexes");
  if (process.env.SCREENSHOTS) await look(page, "parts-game");
});

test("a hex game from New rules has one type given a special ability, and is playtested and printed", async ({
  page,
  server,
}) => {
  await page.goto(`${server.origin}/#/workshop`);
  await button(page, "New rules").tap();
  await page.getByLabel("Title").fill("Marches");
  await page.getByRole("radio", { name: "Hexes" }).tap();
  await button(page, "Make it").tap();
  await tap(line(page, "archers"), "Add a special ability");
  await tap(page.getByRole("group", { name: "In the order to shoot" }), "It adds 1 to its throw");
  await page.getByLabel("Its name").fill("deadly");
  await choose(page, "Add it");
  const odds = block(page, "Types of troops").locator(".duel");
  await expect(odds.getByRole("columnheader", { name: "Was" })).toBeVisible();
  await look(page, "parts-ability");

  await button(page, "Playtest").tap();
  await expect(page.getByRole("heading", { name: /^What [\d,]+ games show/ })).toBeVisible({ timeout: 60_000 });
  expect(await server.scenarioText("marches")).toMatch(/archers: .*deadly: yes/);
  await look(page, "parts-playtest");
  await page.goBack();
  await button(page, "Print").tap();
  const pages = page.frameLocator("iframe");
  await expect(pages.locator(".rules")).toContainText("if it is deadly");
  await expect(pages.locator(".tile").first()).toBeVisible();
  await expect(dialog(page).getByRole("button", { name: "Print" })).toBeEnabled();
  await look(page, "parts-print");
});

test("The Crossroads is given card-driven activation, compared with the original, and played", async ({
  page,
  server,
}) => {
  await hurry(page);
  await page.goto(`${server.origin}/#/workshop`);
  await page.getByRole("link", { name: "The Crossroads" }).tap();
  await button(page, "Rules").tap();
  if (process.env.SCREENSHOTS) {
    await button(page, "Odds for two units").tap();
    await page.getByLabel("Order").selectOption("charge");
    await look(page, "parts-charge");
    await button(page, "Close").tap();
  }
  await button(page, "Swap a part").tap();
  await button(page, /How do they fight/).tap();
  await expect(dialog(page)).toContainText("their own way of fighting");
  await button(page, /How do units activate\? I go, you go/).tap();
  await look(page, "parts-swap");
  await button(page, /^A deck of cards/).tap();
  await expect(button(page, /How do units activate\? A deck of cards/)).toBeVisible();
  await button(page, "Done").tap();

  await button(page, "What did this change do?").tap();
  await expect(dialog(page)).toContainText("Version 1 against the original. The verdict is kept with version 1.");
  await expect(dialog(page).getByLabel("What changed")).toContainText(
    "Activation: now by a deck of cards (was every unit)",
  );
  const verdict = await dialog(page).getByRole("status").locator("p").first().innerText();
  expect(verdict).toMatch(/^Wins for Allies (rise|fall) from/);
  await look(page, "versions-verdict");
  await button(page, "Close").tap();

  await button(page, "Play").tap();
  await playALittle(page, server);
  await expect(page.locator("body")).toContainText("The card is");
  expect(await server.scenarioText("my-crossroads")).toMatch(/# The period is this table[\s\S]*by: a deck/);

  await page.goBack();
  await button(page, "Versions").tap();
  const version = block(page, "Version 1");
  await expect(version).toContainText("How it differs from The Crossroads");
  await expect(version).toContainText(verdict);
  await tap(version, "Add a remark");
  await page.getByLabel("What were you trying").fill("Cards make it <b>tense</b>");
  await choose(page, "Keep it");
  await page.reload();
  await expect(version).toContainText("Cards make it <b>tense</b>");
  await look(page, "versions-list");
  await version.getByRole("link", { name: /The Crossroads/ }).tap();
  await expect(page).toHaveURL(/#\/game\/1$/);
});

test("activation is swapped in the middle of a game, and taken back", async ({ page, server }) => {
  await hurry(page);
  await server.open(page, { scenario: "sunken-road", seed: "2" });
  await playALittle(page, server);
  const before = await server.game("1");
  await umpire(page, "Swap a part of the rules");
  await button(page, /Squares or hexes/).tap();
  await expect(dialog(page)).toContainText("only between games");
  await look(page, "parts-umpire");
  await button(page, /How do units activate\? A hand of cards, in its own way/).tap();
  await button(page, /^Command points/).tap();
  await expect(page.locator("body")).toContainText('activation is now "Command points"');
  await expect(page.locator(".prompt")).toContainText(/point/);
  await button(page, "Undo").tap();
  await button(page, /^Take back the change to activation/).tap();
  await expect.poll(async () => (await server.game("1")).position).toEqual(before.position);
});
