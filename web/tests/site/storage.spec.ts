// What the browser keeps, and what the player is told of that.
import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import type { Game } from "../../src/types";
import { button, expectAccessible, hurry } from "../fixture";
import { test } from "./profile";
import { askIn, type SiteServer } from "./server";

const hold = (page: Page) => page.locator("[data-order=hold]");
const keeping = (page: Page) => page.locator(".keeping");

function beforeWorkers({ host }: SiteServer, script: string): void {
  const { read } = host;
  host.read = async (name) => (name.endsWith("/worker.js") ? Buffer.from(`${script};${await read(name)}`) : read(name));
}

test("games, photos, the collection and scenarios are there after a restart", async ({ profile, site }) => {
  let page = await profile.start();
  await site.open(page, { scenario: "agincourt" });
  await hold(page).click();
  await expect(page.locator(".bar")).toContainText("Day 2");
  await site.call("POST", "games/1/photos", readFileSync("../docs/table.png"));
  await site.call("POST", "collection/import", Buffer.from("army,type,painted\nGauls,warband,3\n"));
  await site.addScenario("mine", "extends: pig\ntitle: My Pig\n");

  page = await profile.start();
  await page.goto(site.origin);
  await expect(button(page, "My Pig")).toBeVisible();
  await expect(button(page, "Use my tablet")).toHaveCount(0);
  await page.getByRole("link", { name: "The Road to Agincourt" }).click();
  await expect(page.locator(".bar")).toContainText("Day 2");
  await expect(page.locator(".gallery img")).toHaveJSProperty("naturalWidth", 400);
  expect((await site.file("collection/export")).toString()).toContain("Gauls,warband,3");
});

test("the first release's games are copied, and then given their rulebooks", async ({ profile, site }) => {
  const page = await profile.start();
  const old = readFileSync("../tests/data/format-1/games.db");
  await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: "<title>Blank</title>" }));
  await page.goto(`${site.origin}/blank`);
  await page.evaluate(async (base64) => {
    const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle("sandtable", { create: true });
    const file = await (await folder.getFileHandle("games.db", { create: true })).createWritable();
    await file.write(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
    await file.close();
  }, old.toString("base64"));
  await page.goto(site.origin);
  await expect(page.getByRole("link", { name: "The Road to Agincourt" }).first()).toBeVisible();
  const header = JSON.parse((await site.file("games/5/export")).toString().split("\n")[0] ?? "");
  expect(header).toMatchObject({ format: 2, scenario: { rulebook: { rulebook: "Gunpowder battles" } } });

  await page.goto(`${site.origin}/blank`);
  const copy = await page.evaluate(async () => {
    const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle("sandtable");
    const bytes = await (await (await folder.getFileHandle("games.db.version-1")).getFile()).arrayBuffer();
    // SQLite keeps user_version at this place in its header.
    return { size: bytes.byteLength, version: new DataView(bytes).getInt32(60) };
  });
  expect(copy).toEqual({ size: old.length, version: 1 });
});

test("two tabs play one game by turns, and never give an order twice", async ({ page, context, site }) => {
  await hurry(page);
  await site.open(page, { scenario: "agincourt" });
  const other = await context.newPage();
  await hurry(other);
  await other.goto(page.url());
  await hold(other).click();
  await expect(page.locator(".bar")).toContainText("Day 2");
  await hold(page).click();
  await expect(other.locator(".bar")).toContainText("Day 3");

  for (let round = 0; round < 20; round++) {
    const body = JSON.stringify({ revision: (await site.game()).revision, text: `Note ${round}` });
    const answers = await Promise.all([page, other].map((tab) => askIn(tab, "POST", "games/1/note", body)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  }
  expect((await site.file("games/1/export")).toString().match(/Note \d+/g)).toHaveLength(20);
});

test("a tab that cannot have the games says where they are, and carries on when it can", async ({
  page,
  context,
  site,
}) => {
  await site.open(page, { scenario: "agincourt" });
  // As a tab that has been frozen would, this holds them and does not answer.
  const frozen = await context.newPage();
  await frozen.goto(`${site.origin}/icon.svg`);
  await frozen.evaluate(() => {
    new BroadcastChannel("sandtable").postMessage("wanted");
    navigator.locks.request("sandtable", () => new Promise(() => {}));
  });
  await expect(page.locator(".connection")).toContainText("in use in another tab or window");
  await frozen.close();
  await expect(page.locator(".connection")).toBeHidden();
  await hold(page).click();
  await expect(page.locator(".log")).toContainText("Day 1");
});

test("a hidden tab lets go of the games unasked", async ({ page, site }) => {
  await page.goto(site.origin);
  await expect(button(page, "Pig")).toBeVisible();
  const holders = () => page.evaluate(async () => (await navigator.locks.query()).held?.length);
  await expect.poll(holders).toBe(1);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect.poll(holders).toBe(0);
});

test("a full quota is a refusal that loses nothing, and a game can still be backed up and deleted", async ({
  profile,
  site,
}) => {
  let page = await profile.start();
  const limit = async () => {
    const tools = await page.context().newCDPSession(page);
    await tools.send("Storage.overrideQuotaForOrigin", { origin: new URL(site.origin).origin, quotaSize: 24 << 20 });
  };
  await limit();
  await site.open(page, { scenario: "agincourt" });
  const filler = JSON.stringify({ scenario: "the-town", seed: "1", players: { english: "drill", french: "drill" } });
  let games = 1;
  while ((await site.ask("POST", "games", filler)).status === 201) expect(++games).toBeLessThan(200);
  const note = async () =>
    site.ask(
      "POST",
      "games/1/note",
      JSON.stringify({ revision: (await site.game()).revision, text: "x".repeat(1500) }),
    );
  for (let notes = 0; (await note()).status === 200; notes++) expect(notes).toBeLessThan(2000);

  const before = await site.file("games/1/export");
  await page.reload();
  await button(page, "Umpire").click();
  await button(page, "Add a note or photos").click();
  await page.getByRole("dialog").getByRole("textbox").first().fill("y".repeat(1900));
  await page.getByRole("dialog").locator("[type=submit]").click();
  await expect(page.getByRole("alert")).toContainText(/Cannot save in this browser: .*full.*safe.*delete some games/);
  await expect(page.getByRole("dialog").getByRole("textbox").first()).toHaveValue(/^y+$/);

  page = await profile.start();
  await limit();
  await page.goto(site.origin);
  expect((await site.file("games/1/export")).equals(before)).toBe(true);
  expect((await site.call<{ games: Game[] }>("GET", "games")).games).toHaveLength(games);
  expect((await site.file("backup/file")).length).toBeGreaterThan(before.length);
  await site.call("DELETE", "games/2");
  expect((await note()).status).toBe(200);
});

for (const [why, script, words] of [
  [
    "refuses",
    "navigator.storage.getDirectory = () => Promise.reject(new DOMException('', 'SecurityError'))",
    /private window/,
  ],
  ["lacks the means", "delete self.FileSystemSyncAccessHandle", /needs Safari 16\.4/],
] as const)
  test(`where the browser ${why}, the player is told before play that nothing is kept`, async ({ page, site }) => {
    beforeWorkers(site, script);
    await hurry(page);
    await page.goto(site.origin);
    await expect(page.locator(".connection")).toContainText("Nothing can be kept");
    await expect(page.locator(".connection")).toContainText(words);
    await expectAccessible(page);
    await button(page, "The Road to Agincourt").click();
    await button(page, "Start").click();
    await hold(page).click();
    await expect(page.locator(".bar")).toContainText("Day 2");
    await expect(page.locator(".connection")).toContainText("Back up");
    const asked = page.waitForEvent("dialog");
    await page.close({ runBeforeUnload: true });
    await (await asked).accept();
  });

test("storage that only fails is never taken for a private window", async ({ page, site }) => {
  beforeWorkers(site, "FileSystemFileHandle.prototype.createSyncAccessHandle = () => Promise.reject(new Error('No.'))");
  await page.goto(site.origin);
  await expect(page.locator(".connection")).toContainText("trying again. No.");
  await expect(button(page, "Pig")).toHaveCount(0);
});

test("Home says whether the games are safe, and the first save asks that they be kept", async ({ page, site }) => {
  await page.addInitScript(() => {
    navigator.storage.persisted = async () => sessionStorage.getItem("promised") !== null;
    navigator.storage.persist = async () => {
      if (sessionStorage.getItem("willing")) sessionStorage.setItem("promised", "yes");
      return navigator.storage.persisted();
    };
  });
  await page.goto(site.origin);
  await expect(keeping(page)).toContainText(/not promised to keep.*private or incognito/);
  await expectAccessible(page);
  await button(page, "Ask it to keep them").click();
  await expect(keeping(page)).toContainText("The browser said no");

  await page.evaluate(() => {
    const prompt = async () => document.body.classList.add("prompted");
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await button(page, "Install Sandtable as an app").click();
  await expect(page.locator("body.prompted")).toBeAttached();

  await page.evaluate(() => sessionStorage.setItem("willing", "yes"));
  await button(page, "Pig").click();
  await button(page, "Start").click();
  await page.getByRole("link", { name: "Home" }).click();
  await expect(keeping(page)).toContainText("has promised to keep them");
});

test("an iPad is led to the Home Screen, whatever Safari has promised", async ({ page, site }) => {
  await page.addInitScript(() => {
    Object.defineProperties(navigator, { vendor: { value: "Apple Computer, Inc." }, maxTouchPoints: { value: 5 } });
    navigator.storage.persisted = async () => true;
  });
  await page.goto(site.origin);
  await expect(keeping(page)).toContainText(/for a week.*Add to Home Screen.*restore/);
});
