// Choosing the enemy general, peeking at his plan, and seeing it when the battle is over.
import { expect } from "@playwright/test";
import { button, expectAccessible, hurry, test, umpire } from "./fixture";

test("a general is chosen, peeked at, and shown when the battle is over", async ({ page, server }) => {
  await hurry(page);
  await page.goto(server.origin);
  await button(page, "The Hill Fort").click();
  const choice = page.getByRole("group", { name: "Enemy general" });
  await expect(choice.getByLabel("Diced in secret")).toBeChecked();
  await choice.getByLabel("Rash").check();
  await expect(choice).toContainText("stakes all on one blow");
  await page.getByRole("group", { name: "Play as" }).getByLabel("Britons").check();
  await page.getByText("House rules", { exact: true }).click();
  await expect(page.getByText("Generals' plans")).toHaveCount(0);
  await button(page, "Start").click();
  await expect(page.locator(".answers[data-revision]")).toBeVisible();
  const { settings } = await server.call<{ settings: { armies: object } }>("GET", "games/1/fields");
  expect(settings.armies).toMatchObject({ Romans: { character: "rash" }, Britons: { character: "diced" } });
  for (let game = await server.game(); !game.generals; )
    game = await server.change("answer", { line: game.scene.orders[0]?.order });
  await page.reload();

  const { revision } = await server.game();
  await umpire(page, "Peek at the enemy's plan");
  await button(page, "Keep the surprise").click();
  expect((await server.game()).revision).toBe(revision);
  await umpire(page, "Peek at the enemy's plan");
  await button(page, "Peek").click();
  const shown = page.getByRole("dialog", { name: "The enemy's plan" });
  await expect(shown).toContainText("His character was chosen: rash.");
  await expect(shown.locator("img")).toHaveCount(1);
  await expect(shown.locator("img")).not.toHaveJSProperty("naturalWidth", 0);
  await button(page, "Close").click();
  await expect(page.locator(".aside")).toContainText("You peeked at the enemy general's plan.");

  await server.change("answer", { line: "concede" });
  await expect(page.locator(".note-card")).toContainText("The Roman general was rash.");
  await button(page, "See the plan on the map").click();
  const tops = () =>
    page.locator(".pair img").evaluateAll((maps) => maps.map((map) => map.getBoundingClientRect().top));
  await expect(page.locator(".pair img").last()).not.toHaveJSProperty("naturalWidth", 0);
  await expectAccessible(page);
  expect(new Set(await tops()).size).toBe(1);
  await page.setViewportSize({ width: 390, height: 844 });
  expect(new Set(await tops()).size).toBe(2);
});

test("a plan is added in the workshop, and its army follows a change of its name", async ({ page, server }) => {
  await server.addScenario("mine", "extends: hill-fort\nsettings:\n  armies:\n    Romans: {plan: probe}\n");
  await page.goto(`${server.origin}/#/workshop?scenario=mine&tab=rules`);
  await page.getByText("Generals' plans", { exact: true }).click();
  await page.locator("summary", { hasText: /^probe/ }).click();
  await page.getByLabel("Description").locator("visible=true").fill("Scouts go first.\nThe rest follow.");
  await page.getByLabel("Another name for probe", { exact: true }).fill("reconnaissance");
  await page.getByLabel("Another name for probe", { exact: true }).press("Enter");
  await page.getByLabel("A new name for Generals' plans").fill("ambush");
  await page.getByLabel("A new name for Generals' plans").press("Enter");
  await button(page, "Save").click();
  await expect(button(page, "Saved")).toBeVisible();
  const { settings } = await server.call<{ settings: { armies: object; plans: object } }>("GET", "scenarios/mine");
  expect(settings.armies).toMatchObject({ Romans: { plan: "reconnaissance" } });
  expect(Object.keys(settings.plans)).toEqual(expect.arrayContaining(["reconnaissance", "ambush", "left hook"]));
  expect(settings.plans).toMatchObject({ reconnaissance: { about: "Scouts go first. The rest follow." } });
  expect(Object.keys(settings.plans)).not.toContain("probe");
});
