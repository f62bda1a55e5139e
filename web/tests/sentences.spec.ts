// Changing a rulebook through its sentences alone, on a tablet.
import { expect, type Page } from "@playwright/test";
import { button, test } from "./fixture";
import { block, choose, dialog, line, look, standing, TABLET, tap } from "./tablet";

test.use(TABLET);

async function copy(page: Page, origin: string, from: string, title: string): Promise<void> {
  await page.goto(`${origin}/#/workshop`);
  await tap(page, "New rules");
  await page.getByLabel("Start from").selectOption({ label: `A copy of ${from}` });
  await page.getByLabel("Title").fill(title);
  await tap(page, "Make it");
  await expect(standing(page)).toContainText("No mistakes");
}

test("one type in a hex game is given a special ability, which is then adjusted", async ({ page, server }) => {
  server.expectedErrors.push(/422/);
  await copy(page, server.origin, "Khaki and Jezail", "Hills");
  await expect(block(page, "Types of troops")).toBeVisible();
  await look(page, "sentences-troops");
  await tap(line(page, "sepoys"), "Add a special ability");
  await expect(dialog(page)).toBeVisible();
  await look(page, "sentences-ability");
  await tap(page.getByRole("group", { name: "In the order to fire" }), "It adds 1 to its throw");
  await page.getByLabel("Its name").fill("3 aces");
  await tap(page, "Add it");
  await expect(dialog(page)).toContainText("begins with a letter");
  await page.getByLabel("Its name").fill("deadly");
  await choose(page, "Add it");
  await expect(line(page, "sepoys").getByLabel("deadly")).toBeChecked();
  await expect(line(page, "lancers").getByLabel("deadly")).not.toBeChecked();
  await line(page, "riflemen").getByLabel("deadly").tap();
  await expect(block(page, "Types of troops").getByRole("row", { name: "riflemen" })).toContainText("deadly");

  await tap(page, "Orders");
  await tap(page, "Fire");
  const fire = block(page, "Fire");
  await tap(fire, "it is deadly");
  await tap(dialog(page), "and…");
  await look(page, "sentences-condition");
  await choose(page, "it has been hurt");
  await tap(line(fire, "deadly"), "1");
  await tap(dialog(page), "More");
  await look(page, "sentences-amount");
  await choose(page, "Use this number");
  await expect(line(fire, "deadly")).toHaveText("If it is deadly and it has been hurt, add 2.");
  await expect(fire.locator(".beside")).toContainText(/Add 2 to each die\s*if it is deadly/);
  await look(page, "sentences-order");

  await tap(page, "Save");
  await expect(button(page, "Saved")).toBeVisible();
  const saved = await server.scenarioText("hills");
  expect(saved).toContain("icon: turban, deadly: yes}");
  expect(saved).toContain("- {if: type.deadly and unit.strength < unit.full_strength, add: 2}");
});

test("a mistake is shown at its box, and the text and the sentences stay in step", async ({ page, server }) => {
  await server.addScenario("far", "# Mine\nrulebook: Far\nextends: frontier\norders:\n  fire: {range: 2} # short\n");
  await page.goto(`${server.origin}/#/workshop?scenario=far&tab=orders`);
  await tap(page, "Fire");
  await tap(line(page, "reaches"), "2");
  await page.getByLabel("Type it").check();
  await page.getByLabel("As it is written").fill("type.rnage");
  await choose(page, "Use this");
  await expect(page.locator(".box.wrong")).toHaveText("type.rnage");
  await expect(block(page, "Fire").getByRole("alert")).toHaveText(
    '"rnage" is not something that a type has. Did you mean "range"?',
  );
  await expect(standing(page)).not.toContainText("types_have");
  await look(page, "sentences-mistake");
  await tap(page, "Victory");
  await tap(page, "Show me");
  await page.locator(".box.wrong").tap();
  await choose(page, "its move");
  await expect(standing(page)).toContainText("No mistakes");

  await tap(page, "Text");
  const text = page.getByLabel("The rulebook's text");
  await expect(text).toContainText("fire: {range: type.move} # short");
  await text.press("Control+End");
  await page.keyboard.insertText("board: {cells: squares}\n");
  await tap(page, "Board");
  await expect(line(page, "The board is of squares")).toBeVisible();
  await look(page, "sentences-board");
  await tap(page, "Undo");
  await expect(line(page, "The board is of hexes")).toBeVisible();
});

test("a scenario's own change to its rulebook is made, and is all that it says", async ({ page, server }) => {
  await server.addScenario("mine", "extends: crossroads\n");
  await page.goto(`${server.origin}/#/workshop?scenario=mine&tab=rulebook`);
  await tap(page, "Turn");
  await tap(page, "giving every unit an order");
  await choose(page, "A throw to obey");
  await tap(line(page, "For each order"), /More for/);
  await look(page, "sentences-menu");
  await tap(dialog(page), "A modifier");
  await tap(dialog(page), "Subtract 1, if…");
  await page.getByLabel("Compare").check();
  await dialog(page).getByLabel("What").selectOption({ label: "its type" });
  await page.getByRole("combobox", { name: /^With/ }).selectOption("cavalry");
  await look(page, "sentences-compare");
  await choose(page, "Use this");
  await expect(line(page, "subtract")).toHaveText("If it is cavalry, subtract 1.");
  await look(page, "sentences-scenario");
  await tap(page, "Save");
  await expect(button(page, "Saved")).toBeVisible();
  expect(await server.scenarioText("mine")).toMatch(
    /^extends: crossroads\nrulebook:\n {2}turn:\n[^#]*cavalry[^\n]*\n$/,
  );
});

test("each built-in rulebook is opened in the forms and saved unchanged", async ({ page, server }) => {
  for (const from of ["ancients", "banners", "frontier", "gunpowder", "platoon", "warbands"]) {
    const { text } = await server.call<{ text: string }>("POST", "workshop/rulebook", { from, title: "Copy" });
    await server.addScenario(`my-${from}`, text);
    await page.goto(`${server.origin}/#/workshop?scenario=my-${from}&tab=terms`);
    await tap(line(page, /^Turns is/), /^\d+$/);
    await choose(page, "Done");
    if (from === "ancients")
      await block(page, "Terms and tables")
        .scrollIntoViewIfNeeded()
        .then(() => look(page, "sentences-terms"));
    for (const tab of ["Troops", "Board", "Turn", "Orders", "Victory", "Title"])
      await button(page, tab).first().click();
    await expect(block(page, "Title")).toContainText("Copy");
    await expect(button(page, "Undo")).toBeDisabled();
    await page.keyboard.press("Control+s");
    await expect(button(page, "Saved")).toBeVisible();
    expect(await server.scenarioText(`my-${from}`)).toBe(text);
  }
});
