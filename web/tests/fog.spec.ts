// Fog of war, from the switch in New game to springing an ambush. Set SCREENSHOTS to a folder to keep pictures.
import { expect } from "@playwright/test";
import { button, hurry, onScreen, test, told } from "./fixture";
import { look } from "./tablet";

test("a switch in New game hides the armies, and only the player's own blinds say what they hide", async ({
  page,
  server,
}) => {
  await hurry(page);
  await page.goto(server.origin);
  await button(page, "Little Pucksey").click();
  await page.getByRole("radio", { name: "Hidden armies" }).check();
  await look(page, "fog-new-game");
  await page.getByText("Your own dice, and more").click();
  await page.getByLabel("Seed").fill("1");
  await button(page, "Start").click();
  await expect(page.locator("[data-piece]", { hasText: /Blind 2\d/ }).first()).toBeVisible();
  await look(page, "fog-measured");
  const { scene } = await server.game();
  const under = (side: number) =>
    scene.pieces.filter((one) => one.side === side && one.name.startsWith("Blind")).map((one) => one.details[0]?.[1]);
  expect(new Set(under(1))).toEqual(new Set(["not known"]));
  expect(under(0)).toContain("a dummy");
  await button(page, "Forces").click();
  await expect(page.locator(".forces .absent .strength").first()).toHaveText("hidden");
  await look(page, "fog-forces");
});

test("a campaign's battles have the switch too", async ({ page, server }) => {
  await page.goto(server.origin);
  await button(page, /Border War/).click();
  await page.getByRole("radio", { name: "Hidden armies" }).check();
  await button(page, "Start").click();
  await expect(page.locator(".board")).toBeVisible();
  const [header] = (await server.file("games/1/export")).toString().split("\n");
  expect(JSON.parse(header ?? "").scenario.settings.battle.settings.fog).toBe(true);
});

test("an ambush is moved and sprung, and a blind revealed, by touch", async ({ page, server }) => {
  await hurry(page);
  await server.open(page, {
    scenario: "ambush-in-the-hills",
    seed: "3",
    players: { british: "drill", tribesmen: "you" },
  });
  const touch = async (label: string) => {
    const { scene, revision } = await server.game();
    await expect(page.locator(`.answers[data-revision="${revision}"] [data-order]`).first()).toBeVisible();
    await page.mouse.click(...(await onScreen(page, scene.pieces.find((one) => one.label === label)?.at ?? [0, 0])));
  };
  await touch("T5");
  await expect(page.locator("[data-order='spring T5']")).toBeVisible();
  await look(page, "fog-ambush");
  const hide = (await server.game()).scene.extras.find(({ order }) => order.startsWith("hide T5"));
  await page.mouse.click(...(await onScreen(page, hide?.at ?? [0, 0])));
  await expect
    .poll(async () => (await server.game()).scene.pieces.find((one) => one.label === "T5")?.at)
    .toEqual(hide?.at);
  await page.locator(".answers .piece", { hasText: "T5" }).click();
  await page.locator("[data-order='spring T5']").click();
  await expect(page.getByText("Ambush! Marksmen (T5) breaks cover").locator("visible=true").first()).toBeVisible();
  const reveal = (await server.game()).scene.orders.find(({ order }) => order.startsWith("reveal"))?.order ?? "";
  const blind = reveal.replace("reveal ", "");
  await touch(blind);
  await look(page, "fog-blind");
  // Once it has acted, to be revealed is all that it can do, and choosing it must not do that.
  await page.locator(`[data-order='hold ${blind}']`).click();
  await expect(page.locator(`[data-order='hold ${blind}']`)).toBeHidden();
  await page.locator(".answers .piece", { hasText: blind }).click();
  await page.locator(`[data-order='${reveal}']`).click();
  await expect.poll(async () => told(await server.game()).at(-1)?.text).toContain("shows itself");
});
