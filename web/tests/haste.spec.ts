// What a player does before the page has drawn its next frame.
import { expect } from "@playwright/test";
import { button, test, told } from "./fixture";

test("an address that changes while the page is starting is followed", async ({ page, server }) => {
  await page.addInitScript(() => addEventListener("DOMContentLoaded", () => location.replace("#/collection/tally")));
  await page.goto(server.origin);
  await expect(button(page, "Add a game")).toBeVisible();
});

test("two dice typed within one frame are both taken", async ({ page, server }) => {
  const settings = await server.settingsWith("agincourt", { river_die: "2d6" });
  await server.open(page, { scenario: "agincourt", settings, dice: { english: "own" } });
  await page.locator('[data-order="march 0212"]').press("Enter");
  await button(page, "Give each die").press("Enter");
  await expect(page.getByText("Die 1 of 2")).toBeVisible();
  await page.evaluate(async () => {
    for (const key of "25") {
      dispatchEvent(new KeyboardEvent("keydown", { key }));
      await new Promise((handled) => setTimeout(handled));
    }
  });
  const thrown = async () => told(await server.game()).flatMap((event) => event.throws);
  await expect.poll(thrown).toContainEqual(expect.objectContaining({ typed: true, faces: [2, 5] }));
});
