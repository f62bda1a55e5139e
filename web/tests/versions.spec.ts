// The versions of a player's rules, and the lab's verdict on a change, on a tablet.
import { expect, type Page } from "@playwright/test";
import { button, test } from "./fixture";
import { look, TABLET } from "./tablet";

test.use(TABLET);

const version = (page: Page, number: number) => page.getByRole("region", { name: `Version ${number}`, exact: true });
const tapIn = (page: Page, number: number, name: string) => version(page, number).getByRole("button", { name }).tap();

test("going back to an earlier version loses nothing, and nor does deleting the file", async ({ page, server }) => {
  await server.addScenario("mine", "extends: crossroads\n");
  await page.goto(`${server.origin}/#/workshop?scenario=mine&tab=rules`);
  const turns = page.getByLabel("Turns", { exact: true });
  await turns.fill("7");
  await button(page, "Save").tap();
  await expect(button(page, "Saved")).toBeVisible();
  await turns.fill("9");
  await button(page, "Versions").tap();
  await expect(version(page, 2)).toContainText("Turns now 7 (was 15)");
  await tapIn(page, 1, "Go back to this");
  await expect(version(page, 4)).toContainText("Went back to version 1");
  await expect(version(page, 3)).toContainText("Turns now 9 (was 7)");
  expect(await server.scenarioText("mine")).toBe("extends: crossroads\n");
  await look(page, "versions-restored");

  await tapIn(page, 2, "Compare");
  await page.getByLabel("After").selectOption("3");
  await expect(page.getByRole("dialog")).toContainText("Turns now 9 (was 7)");
  await look(page, "versions-compare");
  await button(page, "Ask the lab").tap();
  await expect(page.getByRole("dialog")).toContainText("The verdict is kept with version 3.");
  await button(page, "Compare with the original").tap();
  await expect(page.getByRole("dialog")).toContainText("Version 3 against the original. The verdict is kept");
  await button(page, "Close").tap();
  await expect(version(page, 3).getByRole("heading", { name: /^The lab/ })).toHaveCount(2);
  await button(page, "Rules").tap();
  await expect(turns).toHaveValue("15");

  await button(page, "More").tap();
  await button(page, "Delete").tap();
  await button(page, "Delete").tap();
  await page.getByText("1 deleted file").tap();
  await look(page, "versions-deleted");
  await button(page, "Bring it back").tap();
  await expect(page.getByText("1 deleted file")).toBeHidden();
  expect(await server.scenarioText("mine")).toBe("extends: crossroads\n");
});

test("a trial that is stopped is not kept @server", async ({ page, server }) => {
  await server.addScenario("book", "rulebook: Mine\nextends: gunpowder\ntypes: {infantry: {range: 4}}\n");
  await page.route("**/trial", (route) => route.continue({ postData: JSON.stringify({ games: 10_000_000 }) }));
  await page.goto(`${server.origin}/#/workshop?scenario=book&tab=versions`);
  await Promise.all([page.waitForResponse("**/lab/jobs/*"), button(page, "What did this change do?").tap()]);
  await button(page, "Stop").tap();
  await expect(page.getByRole("dialog")).toContainText("Stopped early");
  await page.reload();
  await expect(version(page, 1)).toContainText("Infantry, range now 4 (was 2)");
  await expect(version(page, 1)).not.toContainText("The lab");
  await look(page, "versions-rulebook");
});
