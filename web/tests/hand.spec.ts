// The umpire's hand, and looking after saved games.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import type { JsonObject } from "../src/types";
import { button, hurry, onScreen, pickFiles, test, umpire } from "./fixture";

const log = (page: Page) => page.locator(".log");

test.beforeEach(({ page }) => hurry(page));

test("a rule is changed in a form that checks it, and shows what differs", async ({ page, server }) => {
  server.expectedErrors = [/status of 422/];
  await server.open(page, { scenario: "agincourt" });
  await umpire(page, "Change a rule");
  await page.getByLabel("Throw to cross a river", { exact: true }).fill("lots");
  await button(page, "Play on with these").click();
  await expect(page.locator("dialog footer .problem")).toContainText('Throw to cross a river: "lots" is not');
  await expect(page.locator("dialog .setting", { hasText: "Throw to cross a river" })).toContainText('"lots" is not');
  await expect(page.locator("dialog .setting .problem")).toBeInViewport();
  await page.getByLabel("Throw to cross a river", { exact: true }).fill("5");
  await page.getByText("Action table", { exact: true }).click();
  await page.getByLabel("Action table 1 1").selectOption("A");
  await button(page, "Play on with these").click();
  await expect(log(page)).toContainText("throw to cross a river now 5+ (was 3+)");
  await expect(page.locator("[data-order='march 0212']")).toContainText("33%");

  await umpire(page, "Change a rule");
  await page.getByLabel("Only the 2 changed").check();
  await expect(page.locator("dialog .setting")).toHaveCount(1);
  await button(page, "Was 3: put back").click();
  await button(page, "Play on with these").click();
  await expect(page.locator("[data-order='march 0212']")).toContainText("67%");
});

test("a piece is moved, changed, copied and removed, and each can be undone", async ({ page, server }) => {
  await server.open(page, { scenario: "outpost" });
  const { scene } = await server.game();
  // At a person's pace: a quick second click in one place is taken for a slip.
  const tapSquare = async (name: string) => {
    await page.waitForTimeout(320);
    await page.mouse.click(...(await onScreen(page, scene.ground.cells?.[name] ?? [0, 0])));
  };
  const robots = async () =>
    ((await server.game()).position.units as JsonObject[]).filter(({ id }) => String(id).startsWith("R"));
  const change = async (square: string) => {
    await tapSquare(square);
    await button(page, "Change").click();
  };

  await umpire(page, "Move or change a piece");
  await tapSquare("1102");
  await button(page, "Move it").click();
  await tapSquare("0802");
  await expect(log(page)).toContainText("square now 0802 (was 1102)");
  await change("0802");
  await page.getByLabel("Strength", { exact: true }).fill("2");
  await button(page, "Make it so").click();
  await expect(log(page)).toContainText("strength now 2 (was 5)");
  await change("0802");
  await button(page, "Add another like it").click();
  await tapSquare("0803");
  await expect(page.locator("[data-piece]")).toHaveCount(20);
  expect((await robots()).at(-1)).toMatchObject({ id: "R12", square: "0803", strength: 2 });
  await change("0802");
  await button(page, "Remove it").click();
  await expect(page.locator("[data-piece]")).toHaveCount(19);
  await button(page, "Undo").click();
  await expect(page.locator("[data-piece]")).toHaveCount(20);
});

test("a take-back is asked about and logged, and dice can be switched in mid-game", async ({ page, server }) => {
  await server.open(page, { scenario: "agincourt" });
  await page.locator("[data-order=hold]").click();
  await expect(page.locator(".bar")).toContainText("Day 2");
  await button(page, "Undo").click();
  await button(page, 'Take back the order "hold"').click();
  await expect(page.locator(".bar")).toContainText("Day 1");
  await expect(log(page)).toContainText("Take-back");
  await expect(log(page).locator(".undone", { hasText: "Day 1" })).toBeVisible();

  await umpire(page, "Players, dice and real table");
  await page.getByRole("group", { name: "Dice for English" }).getByLabel("I throw").check();
  await button(page, "Carry on like this").click();
  await page.locator("[data-order='march 0212']").click();
  await button(page, "Throw for me").click();
  await expect(page.locator(".bar")).toContainText("Day 2");
  await umpire(page, "Are the dice fair?");
  await expect(page.locator("dialog")).toContainText("French: d6, thrown by Sandtable");
});

test("the history can be stepped through, and a new game branched from it", async ({ page, server }) => {
  await server.open(page, { scenario: "agincourt" });
  await page.locator("[data-order='march 0311']").click();
  await expect(page.locator(".bar")).toContainText("Day 2");
  await umpire(page, "Look back, or branch");
  await page.getByRole("slider").fill("1");
  await expect(page.locator(".bar")).toContainText("Day 1");
  await button(page, "Branch from here").click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("from game 1, step 1");
  await expect(page.locator(".prompt")).toContainText("Harfleur");
  expect((await server.game("1")).position.day).toBe(2);
});

test("a game is renamed, exported, deleted and imported again", async ({ page, server }) => {
  server.expectedErrors = [/status of 422/];
  await server.call("POST", "games", { scenario: "agincourt" });
  await page.goto(server.origin);
  const options = button(page, /^Report, rename, export or delete/);
  await options.click();
  await button(page, "Rename").click();
  await page.getByLabel("Name", { exact: true }).fill("Łódź");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("link", { name: "Łódź" })).toBeVisible();

  await options.click();
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Export to a file").click()]);
  await button(page, "Delete").click();
  await expect(page.locator("dialog")).toContainText("gone for good");
  await button(page, "Delete").click();
  await expect(page.getByRole("link", { name: "Łódź" })).toBeHidden();

  const picker = button(page, "Import a game");
  await pickFiles(picker, { name: "list.txt", mimeType: "text/plain", buffer: Buffer.from("eggs") });
  await expect(page.locator(".problem")).toBeVisible();
  await pickFiles(picker, await download.path());
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Łódź");
});

test("a damaged game says so when it is exported, and all that is sound is saved @server", async ({
  page,
  native: server,
}) => {
  server.expectedErrors = [/status of 500/];
  await page.setViewportSize({ width: 900, height: 640 });
  await server.open(page, { scenario: "agincourt" });
  await server.change("answer", { line: "hold" });
  await server.change("note", { text: "Still sound" });
  const damage = "import sqlite3, sys\nwith sqlite3.connect(sys.argv[1]) as db: db.execute(sys.argv[2])";
  const spoil = "UPDATE steps SET record = 'x' WHERE revision = 1";
  execFileSync("python3", ["-c", damage, `${server.home}/games.db`, spoil], { stdio: "ignore" });
  await umpire(page, "Export to a file");
  await expect(page.getByRole("alert")).toContainText("step 1 is damaged");
  await expect(button(page, "Save all that is sound")).toBeInViewport();
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, "Save all that is sound").click()]);
  expect(await server.call("POST", "import", readFileSync(await saved.path()))).toEqual({ game: "2" });
  expect(JSON.stringify((await server.game("2")).steps)).toContain("Still sound");
});

test("markup in a title, a unit's name or a note shows as text", async ({ page, server }) => {
  const markup = `<b id="x">Crécy</b> & "Łódź"`;
  await server.addScenario(
    "mine",
    `extends: abbey-puy\ntitle: '${markup}'\nsettings:\n  armies: {Royalists: {units: {'${markup}': {type: horse, at: [10, 4]}}}}\n  terrain: {'${markup}': {ground: wood, at: [36, 16], width: 6, depth: 4}}\n`,
  );
  await page.goto(server.origin);
  await button(page, markup).click();
  await button(page, "Start").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(markup);
  await expect(page.locator(".board")).toContainText("<b");
  await expect(log(page)).toContainText(markup);
  await umpire(page, "Add a note or photos");
  await page.getByLabel("For the log").fill("<img src=x> was here");
  await page.keyboard.press("Enter");
  await expect(log(page)).toContainText("<img src=x> was here");
  await button(page, "Forces").click();
  await expect(page.locator(".forces")).toContainText(markup);
  await expect(page.locator("#x, .table img")).toHaveCount(0);
});
