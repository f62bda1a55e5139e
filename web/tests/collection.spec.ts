// The collection: figures, what they can field, and the tally of games.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import type { Owned } from "../src/collection/types";
import { button, expectAccessible, pickFiles, test } from "./fixture";

test("a spreadsheet is imported, and what is left to paint is painted", async ({ page, server }) => {
  await page.goto(server.origin);
  await page.getByRole("link", { name: "Collection" }).click();
  const buffer = Buffer.from("Army;Type;Painted;Unpainted;Notes\r\nEnglish;Archers;2;1;=Crécy\r\n", "latin1");
  await pickFiles(button(page, "Import a spreadsheet"), { name: "lead.csv", mimeType: "text/csv", buffer });
  await button(page, "Import").click();
  await expect(page.getByText("2 of 3 units painted")).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("link", { name: "What I can field" }).click();
  await button(page, /^The Town/)
    .first()
    .click();
  await button(page, "I have the rest, painted").click();
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText(/^Paint 1 (more )?unit\.$/);
  await button(page, "Close").click();
  await page.getByRole("link", { name: "My figures" }).click();
  await button(page, "Painted one: English Archers").click();
  await expect(page.getByText(/^(\d+) of \1 units painted$/)).toHaveCount(2);
  await expect
    .poll(() => server.call("GET", "collection/scenarios/the-town"))
    .toMatchObject({ to_paint: 0, lacking: 0 });

  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, "Export as CSV").click()]);
  expect(readFileSync(await saved.path(), "utf8")).toMatch(/English,Archers,3,0,"?'=Crécy/);
});

const csv = (text: string) => ({ name: "lead.csv", mimeType: "text/csv", buffer: Buffer.from(text) });

test("an import shows what it understood and what would change, and can be undone", async ({ page, server }) => {
  const archers = { army: "English", type: "archers", painted: 4, unpainted: 2, notes: "Plastics" };
  await server.call("POST", "collection", archers);
  const units = async () => (await server.call<Owned>("GET", "collection")).units;
  await page.goto(`${server.origin}/#/collection`);
  await pickFiles(
    button(page, "Import a spreadsheet"),
    csv("Army,Unit,Qty,Painted,Price\nEnglish,Archers,6,5\n,Foot men-at-arms,2,1\nFrench,Crossbowmen,2,2\n"),
  );
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("list")).toContainText('"Qty" is how many there are in all.');
  await expect(dialog.getByRole("list")).toContainText('"Price" was left out');
  await expect(dialog.getByRole("row", { name: /^Archers/ })).toContainText(/4 painted, 2 not\s*5 painted, 1 not/);
  await expect(dialog.getByRole("row", { name: /^Foot men-at-arms English/ })).toBeVisible();
  await dialog.getByRole("radio", { name: "Any army" }).check();
  await expect(dialog.getByRole("row", { name: /^Foot men-at-arms Any army/ })).toBeVisible();
  await dialog.getByRole("radio", { name: "The army above" }).check();
  await dialog.getByLabel("Count “Crossbowmen” as crossbows").check();
  await expect(dialog.getByRole("row", { name: /^Crossbows French/ })).toBeVisible();
  await expectAccessible(page);
  expect(await units()).toEqual([archers]);

  await button(page, "Import").click();
  await expect(page.getByText("You imported lead.csv.")).toBeVisible();
  expect(await units()).toMatchObject([
    { army: "English", painted: 5, unpainted: 1, notes: "Plastics" },
    { army: "English", type: "Foot men-at-arms", painted: 1, unpainted: 1 },
    { army: "French", type: "crossbows", painted: 2, unpainted: 0 },
  ]);
  await page.reload();
  await button(page, "Undo the import").click();
  await expect(page.getByText("4 of 6 units painted")).toBeVisible();
  expect(await units()).toEqual([archers]);
});

test("changing a line's note leaves a count that was changed elsewhere", async ({ page, server }) => {
  const line = { army: "English", type: "archers" };
  await server.call("POST", "collection", { ...line, painted: 1 });
  await page.goto(`${server.origin}/#/collection`);
  await button(page, "Archers").click();
  await page.getByLabel("Notes").fill("In the loft");
  await server.call("POST", "collection", { ...line, painted: 3 });
  await button(page, "Save").click();
  await expect(button(page, "Archers In the loft")).toBeVisible();
  await expect(page.getByText("3 of 3 units painted")).toBeVisible();
});

test("a game played away from the screen is counted, and taken off again", async ({ page, server }) => {
  await page.goto(`${server.origin}/#/collection/tally`);
  await button(page, "Add a game").click();
  await page.getByLabel("Rules").fill("Lion Rampant");
  await page.getByLabel("Note").fill("At the club");
  await button(page, "Count it").click();
  await expect(page.getByRole("heading", { name: "Six games of six: 1 of 36" })).toBeVisible();
  await page.getByText("Lion Rampant").click();
  await expectAccessible(page);
  await button(page, "Take off the tally: At the club").click();
  await expect(page.getByRole("heading", { name: "Six games of six: 0 of 36" })).toBeVisible();
});
