// The collection: figures, what they can field, and the tally of games.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, expectAccessible, pickFiles, test } from "./fixture";

test("a spreadsheet is imported, and what is left to paint is painted", async ({ page, server }) => {
  await page.goto(server.origin);
  await page.getByRole("link", { name: "Collection" }).click();
  const buffer = Buffer.from("Army;Type;Painted;Unpainted;Notes\r\nEnglish;Archers;2;1;=Crécy\r\n", "latin1");
  await pickFiles(button(page, "Import a spreadsheet"), { name: "lead.csv", mimeType: "text/csv", buffer });
  await button(page, "Import").click();
  await button(page, "Done").click();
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

  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Export as CSV" }).click(),
  ]);
  expect(readFileSync(await saved.path(), "utf8")).toMatch(/English,Archers,3,0,"?'=Crécy/);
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
