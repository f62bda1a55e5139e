// Backing up everything, and restoring it.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, expectAccessible, pickFiles, test } from "./fixture";

test("Home counts what is in no backup, and a backup brings back what was deleted", async ({ page, server }) => {
  const backups = page.getByRole("region", { name: "Backups" });
  const dialog = page.getByRole("dialog");
  await page.goto(`${server.origin}/#/`);
  await expect(backups).toHaveText("Restore a backup");

  await server.addScenario("mine", "extends: pig\ntitle: My Pig\n");
  await server.call("POST", "games", { scenario: "mine" });
  await page.goto(`${server.origin}/#/workshop?scenario=mine&tab=about`);
  await page.getByLabel("Title").fill("Not saved yet");
  await expect(page.locator(".workshop-bar")).toContainText("with unsaved changes");
  await page.goto(`${server.origin}/#/`);
  await expect(backups.getByRole("status")).toHaveText(
    "1 game, 1 step, 1 scenario and 1 version of your rules are not in a backup.",
  );
  await expect(backups).toContainText("Your changes to “mine” go in no backup until you save them");

  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, "Back up everything").click()]);
  expect(saved.suggestedFilename()).toMatch(/^sandtable-backup-\d{4}-\d\d-\d\d\.jsonl$/);
  await expect(dialog).toContainText("It holds 1 game, 1 step, 1 scenario and 1 version of your rules.");
  await expectAccessible(page);
  await button(page, "Done").click();
  await expect(backups.getByRole("status")).toHaveText(/^All that you have saved is in a backup\. The last was on \d/);

  await server.call("DELETE", "games/1");
  await server.call("DELETE", "workshop/files/mine");
  await page.reload();
  server.expectedErrors.push(/422/);
  await pickFiles(button(page, /^Restore/), { name: "list.txt", mimeType: "text/plain", buffer: Buffer.from("{}") });
  await expect(backups.getByRole("alert")).toHaveText("This is not a backup.");
  await pickFiles(button(page, /^Restore/), "../docs/table.png");
  await expect(backups.getByRole("alert")).toHaveText("This is not a backup.");
  const buffer = readFileSync(await saved.path()).subarray(0, -20);
  await pickFiles(button(page, /^Restore/), { name: "cut.jsonl", mimeType: "", buffer });
  await expect(backups.getByRole("alert")).toHaveText(/^Line \d+: The file has been cut short\. \w+ .*\.$/);
  await pickFiles(button(page, /^Restore/), await saved.path());
  await expect(dialog).toContainText("Added 1 game and 1 scenario.");
  await button(page, "Done").click();
  await expect(page.getByRole("link", { name: "My Pig" })).toBeVisible();
  await expect(button(page, "My Pig")).toBeVisible();
  await expect(backups.getByRole("status")).toContainText("All that you have saved is in a backup.");
});
