// Writing a rulebook, with nothing but the browser.

import { expect, type Page } from "@playwright/test";
import { button, expectAccessible, hurry, pickFiles, test } from "./fixture";
import { standing } from "./tablet";

const MINE = "rulebook: Long shots\nextends: gunpowder\norders:\n  shoot: {range: type.range + 1}\n";

async function keepPicture(page: Page, name: string): Promise<void> {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/rulebook-${name}.png` });
}

async function make(page: Page, title: string): Promise<void> {
  await page.getByLabel("Title").fill(title);
  await keepPicture(page, `new-${title}`);
  await button(page, "Make it").click();
  await expect(standing(page)).toContainText("No mistakes");
}

test("a rulebook is begun, mended, read, played and made into a scenario", async ({ page, server }) => {
  await hurry(page);
  await page.goto(`${server.origin}/#/workshop`);
  await button(page, "New rules").click();
  await expectAccessible(page);
  await make(page, "Raiders");
  await button(page, "Text").click();
  const text = page.getByLabel("The rulebook's text");
  await expect(text).toContainText("rulebook: Raiders");
  await text.press("Control+End");
  await page.keyboard.type("units_keep: {wind: {is: type.mvoe}}\n");
  await expect(standing(page)).toContainText(/Line \d+: .*mvoe/);
  await keepPicture(page, "mistake");
  await button(page, "Undo").click();
  await expect(standing(page)).toContainText("No mistakes");
  await text.press("Control+End");
  await page.keyboard.type("credit: By the fireside.\n");
  await button(page, "Rules sheet").click();
  await expect(page.locator("main")).toContainText("By the fireside.");
  await expect(page.locator("main .sheet")).toContainText(/archers/i);
  await expectAccessible(page);
  await keepPicture(page, "sheet");

  await button(page, "Play").click();
  await expect(page.locator(".answers[data-revision]")).toBeVisible();
  await keepPicture(page, "game");
  const saved = await server.scenarioText("raiders");
  await page.goBack();
  await button(page, "Make a scenario").click();
  await expect(page.getByLabel("Start from")).toHaveValue("/raiders");
  await make(page, "The raid");
  await expect(page.locator(".board")).toBeVisible();
  await keepPicture(page, "map");
  await button(page, "Rules").click();
  await page.getByLabel("Turns", { exact: true }).fill("7");
  await button(page, "Save").click();
  await expect(button(page, "Saved")).toBeVisible();
  expect(await server.scenarioText("the-raid")).toMatch(/rules: raiders\n[\s\S]*turns: 7/);
  expect(await server.scenarioText("raiders")).toBe(saved);
});

test("a built-in rulebook is copied, a broken one is listed, and one that is sent is added", async ({
  page,
  server,
}) => {
  await server.addScenario("torn", "rulebook: Torn\norders: [\n");
  await page.goto(`${server.origin}/#/workshop`);
  await button(page, "New rules").click();
  await page.getByLabel("Start from").selectOption({ label: "A copy of Gunpowder battles" });
  await make(page, "Gunpowder");
  expect(await server.scenarioText("gunpowder-2")).toMatch(/rulebook: Gunpowder\n[\s\S]*flank_times/);
  await page.getByRole("link", { name: "All scenarios" }).click();
  await pickFiles(page.getByText("Upload a scenario"), { name: "far.yaml", mimeType: "", buffer: Buffer.from(MINE) });
  await button(page, "Add").click();
  await expect(page.getByRole("status")).toContainText("Added to your rulebooks");
  await page.keyboard.press("Escape");
  const rulebooks = page.locator("h2:text('Your rulebooks') + ul > li");
  await expect(rulebooks).toContainText(["Long shots", "Gunpowder", "needs mending"]);
  await keepPicture(page, "shelf");
  await page.getByRole("link", { name: "torn" }).click();
  await expect(page.getByLabel("The rulebook's text")).toBeVisible();
  await expect(standing(page)).toContainText("Line ");
});

test("the lab and the strong opponent play by a player's own rulebook", async ({ page, server }) => {
  await server.addScenario("far", MINE);
  await server.addScenario("ford", "extends: meeting-columns\nrules: far\ntitle: The ford\n");
  await page.goto(`${server.origin}/#/lab?tab=compare&scenario=meeting-columns`);
  await page.getByRole("combobox", { name: "Try" }).selectOption({ label: "Another game: The ford" });
  await page.locator("button.primary", { hasText: "Compare" }).click();
  await expect(page.getByLabel("What was changed")).toContainText(/Shoot: now .* its range plus 1/);
  await keepPicture(page, "lab");
  const { game } = await server.call<{ game: string }>("POST", "games", { scenario: "far", playouts: 20 });
  expect(JSON.stringify(await server.call("GET", `games/${game}/advice`))).toContain("order");
});

test("a map is still drawn when the server has forgotten its rulebook", async ({ page, server }) => {
  server.expectedErrors.push(/404/);
  await server.addScenario("far", MINE);
  await server.addScenario("ford", "extends: meeting-columns\nrules: far\n");
  await page.goto(`${server.origin}/#/workshop?scenario=ford&tab=about`);
  await expect(standing(page)).toContainText("No mistakes");
  for (let turns = 1; turns < 20; turns++)
    await server.call("POST", "workshop/check", { text: `${MINE}settings: {turns: ${turns}}\n` });
  await button(page, "Map and armies").click();
  await expect(page.locator(".board")).toBeVisible();
});
