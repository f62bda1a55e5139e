// A worker may be ended at any moment: a tab is closed, or a tablet runs short of memory.
import { expect } from "@playwright/test";
import type { Game } from "../../src/types";
import { test } from "./profile";

const ENDINGS = 100;

/**
 * Goes before the worker's own script. Chromium lets a worker finish what it is doing before it ends it, which a crash
 * would not. So this stops one dead at the change to a file that its name numbers, perhaps halfway through the write.
 */
function stopDead(): void {
  let left = Number(self.name);
  const { prototype } = Reflect.get(self, "FileSystemSyncAccessHandle");
  const post = self.postMessage.bind(self);
  self.postMessage = (...what: [unknown]) => left >= 0 && post(...what);
  for (const method of ["write", "truncate", "flush"]) {
    const real = prototype[method];
    prototype[method] = function (bytes: Uint8Array, where: object) {
      if (--left >= 0) return real.call(this, bytes, where);
      if (left === -1 && method === "write") real.call(this, bytes.subarray(0, bytes.length * Math.random()), where);
      if (left === -1) post({ kind: "failed", reason: `Stopped at a ${method}.` });
      throw new Error("Dead");
    };
  }
}

/** Runs in the page. Every other worker is ended by the clock, and the rest at a change to a file. */
function doomWorkers(): void {
  const endings: string[] = [];
  Object.assign(window, { endings });
  window.Worker = class extends Worker {
    constructor(address: string) {
      const doomed = sessionStorage.getItem("doomed") && endings.length < Number(sessionStorage.getItem("doomed"));
      const byClock = endings.length % 2 === 0;
      super(address, { name: String(doomed && !byClock ? Math.floor(Math.random() * 150) : Infinity) });
      this.addEventListener("message", ({ data }) => {
        if (data.kind === "failed") endings.push(data.reason);
        if (data.kind !== "ready" || !doomed || !byClock) return;
        const end = new MessageEvent("message", { data: { kind: "failed", reason: "Ended by the clock." } });
        setTimeout(() => this.dispatchEvent(end), Math.random() * 300);
      });
    }
  } as typeof Worker;
}

/** Runs in the page. Plays and saves until the workers stop dying, and gives all that it was ever shown. */
async function playOn(count: number) {
  const { endings } = window as unknown as { endings: string[] };
  const shown: Record<string, Record<number, string>> = {};
  const lost: string[] = [];
  async function call(method: string, route: string, body?: object) {
    const response = await sandtable(route, { method, body: body && JSON.stringify(body) });
    const json = await response.json();
    if (!response.ok) lost.push(`${route}: ${json.error}`);
    return json;
  }
  let [id, saved] = ["", 0];
  while (endings.length < count && lost.length === 0) {
    try {
      id ||= (await call("POST", "games", { scenario: endings.length % 2 ? "the-town" : "agincourt" })).game;
      shown[id] ??= {};
      const steps = shown[id] ?? {};
      let game: Game = await call("GET", `games/${id}?latest=1`);
      if (steps[game.revision + 1]) lost.push(`Game ${id} has gone back to step ${game.revision}.`);
      let file = await call("GET", "workshop/files/mine");
      if (Number(/title: (\d+)/.exec(file.text)?.[1]) < saved) lost.push(`The scenario has gone back: ${file.text}`);
      while (game.waiting && endings.length < count && lost.length === 0) {
        const { orders } = game.scene;
        const line = orders[Math.floor(Math.random() * orders.length)]?.order;
        game = await call("POST", `games/${id}/answer`, { revision: game.revision, line });
        for (const step of game.steps) steps[step.revision] = JSON.stringify(step.events);
        if (Math.random() > 0.3) continue;
        const text = `extends: pig\ntitle: ${saved + 1}\nabout: ${"x".repeat(900)}\n# ${"y".repeat(Math.random() * 9000)}\n`;
        file = await call("POST", "workshop/files/mine", { text, version: file.version });
        saved++;
      }
      id = "";
    } catch {}
  }
  return { shown, lost, endings };
}

test(`${ENDINGS} workers that are ended at random lose no step that was shown`, async ({ profile, site }) => {
  test.setTimeout(600_000);
  const { read } = site.host;
  site.host.read = async (name) =>
    name.endsWith("/worker.js") ? Buffer.from(`(${stopDead})();${await read(name)}`) : read(name);
  let page = await profile.start();
  await page.addInitScript(doomWorkers);
  await page.goto(`${site.origin}/#/game/0`);
  await site.addScenario("mine", "extends: pig\ntitle: 0\n");
  await page.evaluate((count) => sessionStorage.setItem("doomed", String(count)), ENDINGS);
  await page.reload();
  await page.waitForFunction(() => "sandtable" in window);
  const { shown, lost, endings } = await page.evaluate(playOn, ENDINGS);
  expect(lost).toEqual([]);
  expect(new Set(endings)).toEqual(
    new Set(
      ["Ended by the clock.", "Stopped at a write.", "Stopped at a flush.", "Stopped at a truncate."].filter(
        (ending) => endings.includes(ending) || !ending.includes("truncate"),
      ),
    ),
  );

  site.host.read = read;
  page = await profile.start();
  await page.goto(`${site.origin}/#/game/0`);
  let count = 0;
  for (const [id, steps] of Object.entries(shown)) {
    const kept = await site.call<Game>("GET", `games/${id}/steps`);
    expect(
      Object.fromEntries(kept.steps.map(({ revision, events }) => [revision, JSON.stringify(events)])),
    ).toMatchObject(steps);
    // An export is refused if any step is unsound.
    await site.file(`games/${id}/export`);
    count += Object.keys(steps).length;
  }
  expect(count).toBeGreaterThan(ENDINGS);
});
