// The scenario editor, as a player meets it.
import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { button, expectAccessible, pickFiles, type Server, test } from "./fixture";
import { choose, dialog, standing, tap } from "./tablet";

const days = (page: Page) => page.getByLabel("Days", { exact: true });

async function open(page: Page, server: Server, scenario: string, tab: string): Promise<void> {
  await page.goto(`${server.origin}/#/workshop?scenario=${scenario}&tab=${tab}`);
  await expect(standing(page)).toBeVisible();
}

async function save(page: Page): Promise<void> {
  await button(page, "Save").click();
  await expect(button(page, "Saved")).toBeVisible();
}

test("a built-in scenario that is opened and saved is the same to the byte", async ({ page, server }) => {
  const { scenarios } = await server.call<{ scenarios: { name: string }[] }>("GET", "scenarios");
  for (const { name } of scenarios) {
    await open(page, server, name, "text");
    await expect(page.locator(".workshop-bar")).toContainText("Built in");
    await expect(page.getByLabel("The scenario's text")).toContainText("format: 1");
    await page.keyboard.press("Control+s");
    await page.getByLabel("A name for your file").press("Enter");
    await expect(page).toHaveURL(new RegExp(`scenario=my-${name}&`));
    expect(await server.scenarioText(`my-${name}`)).toBe(readFileSync(`../scenarios/${name}.yaml`, "utf8"));
  }
});

test("unsaved work survives a reload, and another editor's is not overwritten", async ({ page, server }) => {
  server.expectedErrors.push(/409/);
  const text = (count: number) => `# Mine\r\nExtends: agincourt\r\nSETTINGS:\r\n  Days: ${count}  # a month\r\n`;
  await server.addScenario("short", Buffer.from(`\ufeff${text(30)}`, "utf16le"));
  await open(page, server, "short", "rules");
  await days(page).fill("0");
  await expect(page.locator(".setting .problem")).toContainText("1 to 365");
  await page.reload();
  await expect(days(page)).toHaveValue("0");
  await days(page).fill("31");
  await button(page, "Undo").click();
  await expect(days(page)).toHaveValue("0");
  await button(page, "Redo").click();
  await save(page);
  expect(await server.scenarioText("short")).toBe(`\ufeff${text(31)}`);

  await days(page).fill("32");
  await server.addScenario("short", text(20));
  await button(page, "Save").click();
  await button(page, "Keep both").click();
  await page.getByLabel("A name for your file").press("Enter");
  await expect(button(page, "Saved")).toBeVisible();
  expect([await server.scenarioText("short"), await server.scenarioText("short-mine")]).toEqual([
    text(20),
    text(32).replaceAll("\r", ""),
  ]);
});

test("changes wait in the browser until the server has written them into the text @server", async ({
  page,
  server,
}) => {
  server.expectedErrors.push(/ERR_FAILED|422/);
  await server.addScenario("short", "extends: agincourt\n");
  await open(page, server, "short", "rules");
  await page.route("**/workshop/change", (route) => route.abort());
  await days(page).fill("30");
  await button(page, "About").click();
  await page.getByLabel("Title").fill("Short");
  await button(page, "Save").click();
  await expect(page.getByText("Sandtable is not answering.")).toBeVisible();
  await page.reload();
  await expect(page.locator(".workshop-bar")).toContainText("with unsaved changes");
  await page.unroute("**/workshop/change");
  await expect(page.getByLabel("Title")).toHaveValue("Short");
  await save(page);
  const written = "extends: agincourt\ntitle: Short\nsettings:\n  days: 30\n";
  expect(await server.scenarioText("short")).toBe(written);

  // A change that cannot be written stays in its form, and is never saved by halves.
  await button(page, "Rules").click();
  await page.getByText("Towns", { exact: true }).click();
  await page
    .getByLabel(/^A new name for/)
    .first()
    .fill("x".repeat(201));
  await page.keyboard.press("Enter");
  await expect(standing(page)).toContainText("cannot be written into the text. This name is too long.");
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toContainText("too long");
  await button(page, "Undo").click();
  await expect(button(page, "Saved")).toBeVisible();
  expect(await server.scenarioText("short")).toBe(written);
});

test("a broken file is uploaded, mended, renamed, downloaded and deleted", async ({ page, server }) => {
  const title = "<img src=x onerror=alert(1)> & Crécy";
  await page.goto(`${server.origin}/#/workshop`);
  const buffer = Buffer.from(`extends: pig\ntitle: ${title}\nsettings:\n\tgoal: 50`, "latin1");
  await pickFiles(button(page, "Upload a scenario"), { name: "Pig.yaml.txt", mimeType: "text/plain", buffer });
  await expect(page.getByRole("dialog")).toContainText("Line 4");
  await button(page, "Add it, and mend it").click();
  await expect(standing(page)).toContainText("Line 4");
  await expect(page.locator(".cm-lintRange-error")).toContainText("goal");
  await expectAccessible(page);
  await button(page, "Show me").click();
  await expect(page.getByLabel("The scenario's text")).toBeFocused();
  await page.keyboard.press("Delete");
  await page.keyboard.type("  ");
  await expect(standing(page)).toContainText("No mistakes");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
  await save(page);

  await button(page, "More").click();
  await button(page, "Rename the file").click();
  await page.getByRole("dialog").getByRole("textbox").fill("fifty");
  await button(page, "Rename").click();
  await expect(page.locator(".workshop-bar p")).toHaveText("fifty");
  await page.getByRole("link", { name: "All scenarios" }).click();
  await button(page, `The file of ${title}`).click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  expect(readFileSync(await download.path(), "utf8")).toBe(`extends: pig\ntitle: ${title}\nsettings:\n  goal: 50`);
  await button(page, "Delete").click();
  expect(await server.scenarioText("fifty")).toBeDefined();
  await button(page, "Delete").click();
  await expect(page.getByText("None yet")).toBeVisible();
  expect(await server.scenarioText("fifty")).toBeUndefined();
});

test("a game's house rules are kept as a scenario, and changed in the forms", async ({ page, server }) => {
  await server.open(page, { scenario: "border-war", variant: "chosen-armies" });
  await server.change("cards", { cards: { Mud: { text: "It rains.", when: "each turn" } } });
  await button(page, "Umpire").click();
  await page.getByRole("link", { name: "Keep these rules as a scenario" }).click();
  await page.getByLabel("Title").fill("A wet war");
  await button(page, "Make it").click();
  await button(page, "Rules").click();
  await page.getByLabel("Find a rule").fill("battle artillery range");
  await page.getByLabel("Range", { exact: true }).fill("9");
  await expectAccessible(page);
  await button(page, "House-rule cards").click();
  await page.getByText("Mud", { exact: true }).click();
  await tap(page, /^More for: As each turn/);
  await choose(page, "Only every second or third time");
  await tap(page, "2");
  await tap(dialog(page), "More");
  await choose(page, "Done");
  await button(page, "Play").click();
  await expect(page).toHaveURL(/game\/2/);
  expect(await server.scenarioText("a-wet-war")).toBe(`format: 1
extends: border-war
title: A wet war
settings:
  mustering: ask
  battle:
    settings:
      types:
        artillery: {range: 9}
cards:
  Mud: {text: It rains., when: each turn, every: 3}
`);
});

test("a name that is only typed is kept, and reaches the scenarios made from this one", async ({ page, server }) => {
  const child = (side: string) => `extends: base\nsettings: {defender: ${side}} # theirs\n`;
  const base = "extends: two-bridges\ncards:\n  Winter: {when: each turn, tally: Drifts}\n";
  await server.addScenario("base", base);
  await server.addScenario("child", child("English"));
  await open(page, server, "base", "rules");
  await page.getByText("Armies", { exact: true }).click();
  await page.locator("summary", { hasText: "English" }).click();
  await page.getByLabel("Another name for English").fill("Yorkists");
  await button(page, "House-rule cards").click();
  await page.getByLabel("Another name for the tally Drifts").fill("Snow");
  await page.keyboard.press("Control+s");
  await expect(button(page, "Saved")).toBeVisible();
  expect(await server.scenarioText("base")).toContain("tally: Snow");
  expect(await server.scenarioText("child")).toBe(child("Yorkists"));

  await button(page, "Rules").click();
  await page.getByLabel("Turns", { exact: true }).fill("0");
  await page.getByLabel("Find a rule").fill("courage");
  await standing(page).getByRole("status").getByRole("button").click();
  await expect(page.getByLabel("Turns", { exact: true })).toBeFocused();
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await save(page);
  expect([await server.scenarioText("base"), await server.scenarioText("child")]).toEqual([base, child("English")]);
});
