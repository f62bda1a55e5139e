// The site as an app: with no network, and when a new version comes.
import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { button, giveOrder, playUntil } from "../fixture";
import type { Host } from "./host";
import { test } from "./profile";

const ONLINE = { serviceWorkers: "allow" } as const;
const NEXT = "version-000000000000";

const versionIn = (page: Page) =>
  page.locator("#start").evaluate(({ src }: HTMLScriptElement) => src.split("/").at(-2));
const cacheCount = (page: Page) => page.evaluate(async () => (await caches.keys()).length);
const isKept = (page: Page) => expect(page.locator(".keeping").last()).toContainText("works with no network");

/** The host has the same code under another version's name, and none of the old. `missing` has not yet been uploaded. */
function publishNext(host: Host, read: Host["read"], version: string, missing?: RegExp): void {
  host.read = async (name) => {
    if (name.startsWith(version) || missing?.test(name)) throw new Error("Not there");
    const body = await read(name.replace(NEXT, version));
    return /^(index\.html|offline\.js)$/.test(name) ? Buffer.from(body.toString().replaceAll(version, NEXT)) : body;
  };
}

function lookForUpdate(page: Page): Promise<string | undefined> {
  return page.evaluate(async () => {
    const { installing } = (await (
      await navigator.serviceWorker.ready
    ).update()) as unknown as ServiceWorkerRegistration;
    while (installing?.state === "installing") await new Promise((later) => setTimeout(later, 20));
    return installing?.state;
  });
}

test("with the network off, a cold start resumes a campaign and makes its report", async ({ profile, site }) => {
  let page = await profile.start(ONLINE);
  await page.goto(site.origin);
  await isKept(page);
  await site.open(page, {
    scenario: "escape-to-the-ships",
    players: { french: "search" },
    playouts: 8,
    battles: "quick",
  });
  await giveOrder(page, await site.game());
  await expect.poll(async () => (await site.game()).revision).toBeGreaterThan(1);

  site.host.stop();
  page = await profile.start({ ...ONLINE, offline: true });
  const failed: string[] = [];
  page.context().on("requestfailed", (request) => failed.push(request.url()));
  await page.goto(`${site.origin}/`);
  await page.getByRole("link", { name: "Escape to the Ships" }).click();
  await playUntil(
    page,
    page
      .locator(".log")
      .getByText(/^Day 4/)
      .first(),
    async () => giveOrder(page, await site.game()),
  );
  await button(page, "Umpire").click();
  await page.getByRole("link", { name: /report/i }).click();
  await page.getByAltText("A map").first().scrollIntoViewIfNeeded();
  await expect(page.getByAltText("A map").first()).not.toHaveJSProperty("naturalWidth", 0);
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, "Save as a web page").click()]);
  expect(readFileSync(await saved.path(), "utf8")).toMatch(/Escape to the Ships.*<svg|Escape to the Ships.*<img/s);

  await page.goto(`${site.origin}/#/workshop?scenario=pig&tab=text`);
  await expect(page.getByLabel("The scenario's text")).toContainText("format: 1");
  await page.goto(`${site.origin}/#/`);
  await page.getByRole("link", { name: "Manual" }).click();
  await expect(page.getByRole("link", { name: "Playing" }).first()).toBeVisible();
  expect(failed).toEqual([]);
});

test("it has all that a browser asks of an app", async ({ profile, site }) => {
  const page = await profile.start(ONLINE);
  await page.goto(site.origin);
  const manifest = JSON.parse((await site.host.read("manifest.webmanifest")).toString());
  expect(new URL(manifest.start_url, page.url()).href).toBe(`${site.origin}/`);
  expect(manifest.display).toBe("standalone");
  const touchIcon = await page.locator("link[rel=apple-touch-icon]").getAttribute("href");
  const sides = await page.evaluate(
    (names) =>
      Promise.all(names.map(async (name: string) => (await createImageBitmap(await (await fetch(name)).blob())).width)),
    [touchIcon, ...manifest.icons.slice(1).map(({ src }: { src: string }) => src)],
  );
  expect(sides).toEqual([180, 192, 512]);
  expect((await site.host.read("licences.txt")).toString()).toMatch(/preact.*libjpeg-turbo.*SQLite/is);
});

test("a new version waits for the player, and is never mixed with the old", async ({ profile, site }) => {
  let page = await profile.start(ONLINE);
  await page.goto(site.origin);
  await isKept(page);
  await site.open(page, { scenario: "agincourt", playouts: 20 });
  const [old = "", { read }] = [await versionIn(page), site.host];

  for (const missing of [/program\.wasm/, /index\.html/]) {
    publishNext(site.host, read, old, missing);
    expect(await lookForUpdate(page)).toBe("redundant");
  }
  publishNext(site.host, read, old);
  expect(await lookForUpdate(page)).toBe("installed");
  await page.reload();
  expect(await versionIn(page)).toBe(old);
  await page.locator("[data-order=hold]").click();
  await expect(page.locator(".bar")).toContainText("Day 2");
  await expect(button(page, "Use it now")).toHaveCount(0);

  const other = await page.context().newPage();
  await other.goto(`${site.origin}/`);
  await Promise.all([other.waitForEvent("load"), button(other, "Use it now").click()]);
  expect(await versionIn(other)).toBe(NEXT);
  await isKept(other);
  await expect(button(other, "Use it now")).toHaveCount(0);

  // The first tab is still the old version, and now wants parts that it has not had: workers, and the workshop.
  await button(page, "Advice").click();
  await expect(page.locator(".suggestion").first()).toBeVisible();
  await page.goto(`${site.origin}/#/workshop?scenario=pig&tab=text`);
  await expect(page.getByLabel("The scenario's text")).toContainText("format: 1");
  expect([await versionIn(page), await cacheCount(page)]).toEqual([old, 2]);

  page = await profile.start(ONLINE);
  await page.goto(`${site.origin}/#/game/1`);
  await expect(page.locator(".bar")).toContainText("Day 2");
  expect(await versionIn(page)).toBe(NEXT);
  await expect.poll(() => cacheCount(page)).toBe(1);
});
