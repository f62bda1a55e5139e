// The map editor, on each kind of board. Whatever is drawn must reach the scenario's text, and load from it.
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import type { Game, JsonObject, Pair, Scene } from "../src/types";
import { drag, drawGascony, hex, inches, name, pick, settled, square, startBlank, tap } from "./drawing";
import { button, expectAccessible, onScreen, pickFiles, type Server, test } from "./fixture";

const foot = (page: Page) => page.locator(".workshop-problems[aria-busy=false]").getByRole("status");

async function open(page: Page, server: Server, parent: string): Promise<void> {
  await server.addScenario("mine", `extends: ${parent}\ntitle: Mine\n`);
  await page.goto(`${server.origin}/#/workshop?scenario=mine&tab=map`);
  await settled(page);
}

async function keep(page: Page, picture: string): Promise<void> {
  await settled(page);
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `map-${picture}.png`) });
}

/** Loads the draft as a file of its own, and gives its settings. */
async function loaded(page: Page, server: Server): Promise<JsonObject> {
  await settled(page);
  await expect(foot(page)).toContainText("No mistakes");
  await server.addScenario(
    "drawn",
    await page.evaluate(() => JSON.parse(localStorage.getItem("unsaved mine") ?? "").text),
  );
  return (await server.call<{ settings: JsonObject }>("GET", "scenarios/drawn")).settings;
}

test.use({ hasTouch: true });

test("a new pursuit is drawn on blank hexes, and played", async ({ page, server }) => {
  await open(page, server, "agincourt");
  await keep(page, "hexes-first");
  await startBlank(page, () => keep(page, "blank"));
  await drawGascony(page, hex(6, 2), hex(7, 5));

  await pick(page, "Tools", "Terrain");
  await drag(page, hex(8, 1), hex(8, 6));
  await expect(foot(page)).toContainText("The goal, Bordeaux, cannot be reached over land from 0103.");
  await expect(page.locator(".alarm")).toHaveCount(1);
  await keep(page, "hexes-wrong");
  await expectAccessible(page);
  await button(page, "Undo").click();
  await pick(page, "Kinds", "Hills");
  await drag(page, hex(3, 2), hex(3, 4));

  const settings = await loaded(page, server);
  await keep(page, "hexes");
  expect(settings).toMatchObject({
    map: [".........", "..^......", "..^......", "..^......", ".........", "........."],
    english: "0103",
    goal: "0903",
    french: ["0602", "0705"],
    blocked_rivers: ["Dordogne"],
  });
  expect(settings.towns).toEqual({ Bordeaux: "0903" });
  expect(Object.keys(settings.rivers as JsonObject)).toEqual(["Dordogne"]);
  expect((settings.rivers as JsonObject).Dordogne).toEqual(expect.arrayContaining(["0403-0503", "0405-0506"]));
  const { game } = await server.call<Game>("POST", "games", { scenario: "drawn", seed: "1" });
  expect(JSON.stringify((await server.game(game)).scene.panels)).toContain("8 hexes from Bordeaux");
});

test("a town is renamed without losing the goal, and a tracing outlasts a reload and a new name", async ({
  page,
  server,
}) => {
  await open(page, server, "agincourt");
  await pick(page, "Tools", "Town");
  await tap(page, hex(11, 2));
  await name(page, "Kales");
  expect(await loaded(page, server)).toMatchObject({ goal: "1102", towns: { Kales: "1102" } });

  await pick(page, "Tools", "Trace");
  await pickFiles(button(page, "Choose a picture"), "../docs/table.png");
  await page.getByRole("slider", { name: "Turn" }).fill("10");
  await drag(page, [300, 300], [350, 300], [400, 400]);
  const image = page.locator(".tracing image");
  await expect(image).toHaveAttribute("transform", /translate\(72\d.*rotate\(10\)/);
  const placed = (await image.getAttribute("transform")) ?? "";
  await keep(page, "trace");
  await page.reload();
  await expect(image).toHaveAttribute("transform", placed);

  await button(page, "More").click();
  await button(page, "Rename the file").click();
  await page.getByRole("dialog").getByRole("textbox").fill("kales");
  await button(page, "Rename").click();
  await expect(page).toHaveURL(/scenario=kales/);
  await page.reload();
  await expect(image).toHaveAttribute("transform", placed);
});

test("a campaign on squares gets a bridge and grows to the north", async ({ page, server }) => {
  await open(page, server, "border-war");
  await pick(page, "Tools", "Bridge");
  await tap(page, [square(2, 4)[0], 4 * 116]);
  await pick(page, "Tools", "Erase");
  await tap(page, square(2, 3));
  await pick(page, "Tools", "Move");
  await tap(page, square(5, 4));
  await name(page, "Warmbruck");
  await keep(page, "campaign");
  await button(page, "New, size").click();
  await page.getByLabel("Rows").fill("9");
  await page.getByLabel("North").check();
  await button(page, "Resize").click();
  expect(await loaded(page, server)).toMatchObject({
    rivers: { Ister: { bridges: ["0505-0506", "0605-0606", "0205-0206"], fords: ["0905-0906"] } },
    armies: {
      Norvians: { holds: ["Warmbruck", "Eschau", "Norburg"], elements: { "Guard Corps": { square: "0502" } } },
    },
  });
});

test("a new type of unit is defined, and put on a square and turned", async ({ page, server }) => {
  await open(page, server, "crossroads");
  await pick(page, "Tools", "Terrain");
  await pick(page, "Kinds", "Road");
  await drag(page, square(1, 1), square(2, 2));
  await keep(page, "squares-paint");
  await page.getByRole("group", { name: "Tools" }).getByRole("button").nth(5).click();
  await button(page, "New type…").click();
  await page.getByRole("dialog").getByLabel("Name", { exact: true }).fill("guards");
  await page.getByRole("dialog").getByLabel("Hits").fill("20");
  await keep(page, "type");
  await button(page, "Done").click();
  await settled(page);
  await tap(page, square(2, 2));
  await settled(page);
  await drag(page, [square(2, 2)[0] + 20, square(2, 2)[1]], square(1, 2), square(1, 1));
  await page.getByLabel("Facing").selectOption("north");
  await settled(page);
  await button(page, "Turn right").click();
  const settings = await loaded(page, server);
  await keep(page, "squares");
  expect(settings).toMatchObject({ types: { guards: { hits: 20 } } });
  expect(
    (settings.map as string[])
      .slice(0, 2)
      .map((row) => row.slice(0, 2))
      .join(""),
  ).toMatch(/^r(r.|.r)r$/);
  expect(Object.values(settings.armies as JsonObject)[0]).toMatchObject({
    units: { "Guards 1": { type: "guards", square: "0101", facing: "east" } },
  });
});

test("a measured table gets a wood as its objective, and a unit, by mouse", async ({ page, server }) => {
  await open(page, server, "little-pucksey");
  async function sweep(from: Pair, to: Pair): Promise<void> {
    await page.mouse.move(...(await onScreen(page, from)));
    await page.mouse.down();
    await page.mouse.move(...(await onScreen(page, to)), { steps: 3 });
    await page.mouse.up();
  }
  await pick(page, "Tools", "Terrain");
  await pick(page, "Kinds", "Wood");
  await sweep(inches(1, 1), inches(9, 5));
  await page.getByLabel("It is the objective").check();
  await keep(page, "table-terrain");
  await page.getByRole("group", { name: "Tools" }).getByRole("button").nth(2).click();
  await page.mouse.click(...(await onScreen(page, inches(66, 20))));
  await settled(page);
  await sweep(inches(66, 20), inches(64, 24));
  await settled(page);
  const grip = await page.locator(".turn-grip").getAttribute("transform");
  await sweep(
    /\((.*?)\)/
      .exec(grip ?? "")?.[1]
      ?.split(",")
      .map(Number) as Pair,
    inches(54, 24),
  );
  const settings = await loaded(page, server);
  await keep(page, "table");
  expect(settings).toMatchObject({ objective: "Wood 1", terrain: { "Wood 1": { at: "5,3", width: 8, depth: 4 } } });
  expect(Object.values(settings.armies as JsonObject)[0]).toMatchObject({
    units: { "Musketeers 1": { at: "64,24", facing: "w" } },
  });
});

test("on a phone, a blank map leads by its faults to a game that is just what was drawn", async ({ page, server }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await open(page, server, "two-bridges");
  await expect(page.getByText("Dice add 2 patches of woods and 1 patch of rough.")).toBeInViewport();
  await startBlank(page);
  await expect(page.getByText("Dice add")).toHaveCount(0);
  for (const [side, row] of [
    ["English", 6],
    ["French", 1],
  ] as const) {
    await foot(page).getByRole("button", { name: side }).click();
    await expect(button(page, side)).toHaveAttribute("aria-pressed", "true");
    await expect(page.getByRole("group", { name: "Kinds" })).toBeInViewport();
    await keep(page, "phone-wrong");
    await tap(page, square(3, row));
    await settled(page);
  }
  await pick(page, "Tools", "Terrain");
  await pick(page, "Kinds", "River");
  await tap(page, square(3, 1));
  await settled(page);
  await button(page, "About").click();
  await expect(page.getByRole("region", { name: "Variants" })).toHaveCount(0);
  await button(page, "Show me").click();
  await expect(page.locator(".map-fault")).toBeInViewport();
  await expect(page.locator(".inspector").getByLabel("Square")).toHaveValue("0301");
  await page.locator(".inspector").getByLabel("Square").fill("0401");
  await button(page, "Print").click();
  await expect(page.getByText("What to print")).toBeVisible();
  await button(page, "Close").click();
  await button(page, "Play").click();
  await expect(page).toHaveURL(/game\/1/);
  const { settings } = await server.call<{ settings: JsonObject }>("GET", "scenarios/mine");
  const { picture } = await server.call<{ picture: Scene }>("POST", "maps/medieval", { settings });
  const { scene } = await server.game();
  expect(scene.ground.svg).toBe(picture.ground.svg);
  expect(scene.pieces.map(({ at }) => at)).toEqual(picture.pieces.map(({ at }) => at));
});
