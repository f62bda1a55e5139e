// Compare, sweep and balance, through the page. With SCREENSHOTS=FOLDER it keeps a picture of each answer.
import type { Page } from "@playwright/test";
import { expect } from "@playwright/test";
import type { GameFields } from "../src/types";
import { button, expectAccessible, test } from "./fixture";

const verdict = (page: Page) => page.locator(".study-verdict");

async function setGames(page: Page, games: string): Promise<void> {
  await page.getByText("Players, games and dice").click();
  await page.getByLabel("Games", { exact: true }).fill(games);
}

async function keepPictures(page: Page, name: string): Promise<void> {
  const folder = process.env.SCREENSHOTS;
  for (const [width, colorScheme] of folder
    ? ([
        [768, "dark"],
        [1280, "light"],
      ] as const)
    : []) {
    await page.setViewportSize({ width, height: width > 1000 ? 1600 : 2500 });
    await page.emulateMedia({ colorScheme });
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    await page.screenshot({ path: `${folder}/lab-${name}-${width}.png` });
  }
}

test("a house rule is taken to the lab, compared, and played", async ({ page, server }) => {
  await page.goto(server.origin);
  await button(page, "The Road to Agincourt").click();
  await page.getByText("House rules", { exact: true }).click();
  await page.getByLabel("Spread of the blockers").fill("99");
  await button(page, "Test in the lab").click();
  await expect(page.getByLabel("Spread of the blockers")).toHaveValue("99");
  await setGames(page, "5,000");
  await button(page, "Compare").click();
  await expect(verdict(page)).toContainText(/Wins for English rise from 8\.\d% to (19|20)\.\d%/);
  await expect(page.locator(".chart-plot svg")).toHaveCount(3);
  await expect(page.getByRole("row", { name: /^Battles/ })).toContainText("Yes");
  await expectAccessible(page);
  await keepPictures(page, "compare");
  await button(page, "Play with these rules").click();
  await button(page, "Start").click();
  await expect(page.locator(".prompt")).toBeVisible();
  expect((await server.call<GameFields>("GET", "games/1/fields")).settings.blocking_reach).toBe(99);
});

test("a variant is compared, and a refused value is explained", async ({ page, server }) => {
  server.expectedErrors = [/422/];
  await page.goto(`${server.origin}/#/lab?tab=compare&scenario=the-town`);
  await page.getByLabel("Turns", { exact: true }).fill("many");
  await button(page, "Compare").click();
  await expect(page.getByRole("alert")).toContainText('"many" is not a whole number');
  await page.getByRole("combobox", { name: /^Game/ }).selectOption("outpost");
  await page.getByRole("combobox", { name: /^Try/ }).selectOption("Variant: Plus one");
  await setGames(page, "40");
  await button(page, "Compare").click();
  await expect(verdict(page)).toContainText("No difference that this many games can show");
  await button(page, "Try four times the games").click();
  await expect(page.getByText("From 160 games of each version")).toBeVisible();
  await keepPictures(page, "variant");
});

test("a sweep fills in as it runs, and can be stopped", async ({ page, server }) => {
  await page.goto(`${server.origin}/#/lab?tab=sweep&scenario=agincourt`);
  await page.getByRole("radio", { name: /^Spread of the blockers/ }).check();
  await page.getByLabel("To", { exact: true }).fill("6");
  await setGames(page, "10000000");
  await button(page, "Vary Spread of the blockers").click();
  await expect(page.locator(".chart-plot svg").first().locator("circle")).toHaveCount(7);
  await expect(verdict(page)).toBeHidden();
  await button(page, "Stop").click();
  await expect(page.getByText("Stopped early.")).toBeVisible();
  await expect(verdict(page)).toContainText('Wins for English rise as "spread of the blockers" goes up');
  await expectAccessible(page);
  await keepPictures(page, "sweep");
});

test("a game in progress is balanced, and played on", async ({ page, server }) => {
  await server.open(page, { scenario: "the-town" });
  await button(page, "Umpire").click();
  await page.getByRole("link", { name: "Test a rule in the lab" }).click();
  await page.getByRole("link", { name: "Balance" }).click();
  await page.getByLabel("Find a rule").fill("archers range");
  await page.getByRole("radio", { name: /^Troop types \/ Archers \/ Range/ }).check();
  await page.getByRole("radio", { name: "One side's share" }).check();
  await page.getByLabel("Games in 100").fill("3");
  await page.getByLabel("To", { exact: true }).fill("4");
  await setGames(page, "150");
  await button(page, /^Balance with/).click();
  await expect(verdict(page)).toContainText("150 fresh games");
  await keepPictures(page, "balance");
  await button(page, /^Play with .* at [12]$/).click();
  await expect(page.locator(".prompt")).toBeVisible();
  const { settings } = await server.call<GameFields>("GET", "games/1/fields");
  expect(settings).toMatchObject({ types: { archers: { range: expect.any(Number) } } });
  expect(settings).not.toMatchObject({ types: { archers: { range: 3 } } });
});

test("the lab works on while a game is played, and keeps its answer until the rules change", async ({
  page,
  server,
}) => {
  const days = page.getByLabel("Days", { exact: true });
  const played = async () => Number(await page.getByRole("progressbar").getAttribute("value"));
  async function leaveAndReturn(meanwhile: () => Promise<unknown>): Promise<void> {
    await page.goto(`${server.origin}/#/`);
    await expect(page.getByRole("heading", { name: "Ready-made battles and campaigns" })).toBeVisible();
    await meanwhile();
    await page.goto(`${server.origin}/#/`);
    await page.getByRole("link", { name: "Rules lab" }).click();
  }
  await server.addScenario("mine", "extends: agincourt\n");
  await page.goto(`${server.origin}/#/lab?tab=compare&scenario=mine`);
  await days.fill("30");
  await setGames(page, "10000000");
  await button(page, "Compare").click();
  await expect.poll(played).toBeGreaterThan(0);

  await leaveAndReturn(() => server.open(page, { scenario: "pig" }));
  await expect(days).toHaveValue("30");
  await expect.poll(played).toBeGreaterThan(await played());
  await button(page, "Stop").click();
  await expect(verdict(page)).toContainText("English");
  const answer = await verdict(page).innerText();
  for (const name of ["Balance", "Try a change"]) await page.getByRole("link", { name }).click();
  await expect(verdict(page)).toHaveText(answer, { useInnerText: true });
  await expect(page.getByText("to your last question")).toBeHidden();

  await leaveAndReturn(() => server.addScenario("mine", "extends: agincourt\nsettings: {blocking_reach: 9}\n"));
  await expect(page.getByLabel("Spread of the blockers")).toHaveValue("9");
  await expect(days).toHaveValue("30");
  await expect(verdict(page)).toBeHidden();
});
