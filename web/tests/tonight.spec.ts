// "Game tonight", on a tablet: from an empty collection to a briefing, and from there to a game.
import { expect, type Page } from "@playwright/test";
import { button, type Server, test } from "./fixture";
import { choose, dialog, look, TABLET, tap } from "./tablet";

test.use(TABLET);

const evenness = (page: Page) => page.locator(".evenness:not(.busy)");
const part = (page: Page, name: string) =>
  page.locator(".tonight-parts li", { has: page.getByRole("heading", { name }) }).locator("p");

async function openTonight(page: Page, server: Server): Promise<void> {
  await page.goto(server.origin);
  await page.getByRole("link", { name: "A game tonight" }).click();
}

async function pagesOf(page: Page, html: string): Promise<number[]> {
  const sheet = await page.context().newPage();
  await sheet.setContent(html);
  await sheet.evaluate(() => document.fonts.ready);
  const counts: number[] = [];
  for (const format of ["A4", "Letter"])
    counts.push((await sheet.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)?.length ?? 0);
  await sheet.close();
  return counts;
}

async function briefing(page: Page): Promise<string> {
  await button(page, "Print the briefing").click();
  await expect(button(page, "Print")).toBeEnabled();
  return page
    .frameLocator("iframe")
    .locator("html")
    .evaluate((html) => `<!doctype html>${html.outerHTML}`);
}

test("a newcomer goes from Home to a one-page briefing for Romans against Gauls", async ({ page, server }) => {
  await page.goto(server.origin);
  await expect(page.getByRole("region", { name: "Where to start" })).toBeVisible();
  await look(page, "home-new");
  await page.getByRole("link", { name: "A game tonight" }).click();
  await expect(page.getByLabel("Your army")).toHaveValue("sample Romans");
  await expect(page.getByLabel("The enemy")).toHaveValue("sample Gauls");
  await look(page, "tonight-setup");
  await button(page, "Dice a game").click();
  await expect(evenness(page)).toContainText(/Of \d+ trial games, Romans won \d+ and Gauls won \d+/, {
    timeout: 60_000,
  });
  await look(page, "tonight-diced");
  const title = await page.locator(".tonight-game h2").innerText();
  const html = await briefing(page);
  for (const words of ["Legionaries", "Warband", "An objective", "The battle ends after turn"])
    expect(html).toContain(words);
  expect(await pagesOf(page, html)).toEqual([1, 1]);
  await page.keyboard.press("Escape");

  await button(page, "Play it").click();
  await button(page, "Start").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
  const { scenarios } = await server.call<{ scenarios: { file: string | null }[] }>("GET", "scenarios");
  expect(scenarios.filter(({ file }) => file)).toHaveLength(1);
});

test("an army can start from a sample, and the game says what stays in the box", async ({ page, server }) => {
  await openTonight(page, server);
  await tap(page, "Add my own army…");
  await page.getByLabel("Start from a sample").selectOption("Romans");
  await page.getByLabel("Units of type 1", { exact: true }).fill("20");
  await page.getByLabel("Units of type 3", { exact: true }).fill("0");
  await choose(page, "Add it");
  await expect(page.getByText("Legionaries (20), Auxiliaries (4), Slingers (2), Cavalry (3)")).toBeVisible();
  await tap(page, "Dice a game");
  await expect(page.getByText(/^Romans: General \(any figure\).* That leaves \d+ in the box\.$/)).toBeVisible();
});

test("a sample overwrites nothing that the player has typed", async ({ page, server }) => {
  await openTonight(page, server);
  await tap(page, "Add my own army…");
  await page.getByLabel("Army", { exact: true }).fill("Belgae");
  await page.getByLabel("Type of unit 1").fill("Slingers");
  await page.getByLabel("Units of type 1", { exact: true }).fill("7");
  for (const sample of ["Romans", "Gauls"]) await page.getByLabel("Start from a sample").selectOption(sample);
  await choose(page, "Add it");
  await expect(page.getByLabel("Your army")).toHaveValue("Belgae");
  await expect(page.getByText("Slingers (7), Warband (9), Nobles (1), Cavalry (3), Chariots (1)")).toBeVisible();
});

test("an army of unknown units is asked about once, and fights by a book of the player's", async ({ page, server }) => {
  server.expectedErrors.push(/422/);
  await openTonight(page, server);
  await tap(page, "Add my own army…");
  await page.getByLabel("Army", { exact: true }).fill("Carthaginians <b>");
  await page.getByLabel("Type of unit 1").fill("Sacred Band");
  await page.getByLabel("Type of unit 2").fill("Elephants");
  await page.getByLabel("Units of type 2", { exact: true }).fill("1");
  await look(page, "tonight-army");
  await choose(page, "Add it");
  await expect(page.getByLabel("Sacred Band: kind")).toHaveValue("foot");
  await expect(page.getByLabel("Elephants: kind")).toHaveCount(0);
  await page.getByLabel("Sacred Band: how good").selectOption("good");

  await page.getByLabel("My own book").check();
  await tap(page, "Add my book…");
  await page.getByLabel("What the rules are called").fill("Spear & Shield: 2nd");
  await dialog(page).getByLabel("Centimetres").check();
  await expect(page.getByLabel("Foot: move")).toHaveValue("15");
  await page.getByLabel("Horse: move").fill("22,5");
  await look(page, "tonight-book");
  await choose(page, "Save");
  await look(page, "tonight-unknown");
  await button(page, "Dice a game").click();
  await expect(page.getByRole("alert")).toContainText(
    "3 painted units are too few for a game, which needs 4 a side. 1 more",
  );
  await expect(page.getByLabel("Sacred Band: kind")).toHaveCount(0);

  await server.call("POST", "collection", { army: "Carthaginians <b>", type: "Sacred Band", painted: 18 });
  await page.getByLabel("An afternoon").check();
  await page.getByLabel("Other").check();
  await page.getByLabel("Size of the table").fill("40 x 30 cm");
  await button(page, "Dice a game").click();
  await expect(page.getByRole("alert")).toContainText("would do");
  await page.getByLabel("Size of the table").fill("8 by 6");
  await button(page, "Dice a game").click();
  await expect(part(page, "Forces").first()).toContainText(/Carthaginians <b>: Sacred Band \(\d+\)/);

  const forces = await part(page, "Forces").allInnerTexts();
  const ground = () => page.locator(".tonight-map").innerHTML();
  const before = await ground();
  await page.getByLabel("Keep the forces").check();
  await button(page, "Dice the rest again").click();
  await expect.poll(ground).not.toBe(before);
  expect(await part(page, "Forces").allInnerTexts()).toEqual(forces);
  expect(await pagesOf(page, await briefing(page))).toEqual([1, 1]);

  const { units } = await server.call<{ units: object[] }>("GET", "collection");
  expect(units[0]).toMatchObject({ type: "Sacred Band", fights_as: "good foot" });
  const { settings } = await server.call<{ settings: object }>("GET", "scenarios/spear-shield-2nd");
  expect(settings).toMatchObject({
    book: "Spear & Shield: 2nd",
    measure: "centimetres",
    kinds: { horse: { move: 22.5 } },
  });
});

test("a mission of the player's own is checked, and then diced", async ({ page, server }) => {
  await openTonight(page, server);
  await page.getByLabel("My own book").check();
  await page.getByText("Mission, terrain and more").click();
  await tap(page, "Missions of my own…");
  const box = page.getByLabel("Your missions");
  await expect(box).toHaveValue(/watchtower/);
  const example = await box.inputValue();
  await box.fill(example.replace("on: hill", "on: hil"));
  await tap(dialog(page), "Save");
  await expect(dialog(page).getByRole("alert")).toContainText(/Line 6: .*Did you mean "hill"/);
  await box.fill(example);
  await choose(page, "Save");
  await page.getByRole("combobox", { name: "Mission" }).selectOption("the watchtower");
  await button(page, "Dice a game").click();
  await expect(page.locator(".tonight-game h2")).toContainText(/^The Watch on \w+ Hill$/);
  await page.getByRole("link", { name: "Home" }).click();
  await expect(page.getByRole("heading", { name: "The Town" })).toBeVisible();
  await expect(page.locator(".card.broken")).toHaveCount(0);
});
