/** The site beside the native program, in one run. Start it with bench/run site. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium, type Page } from "@playwright/test";
import { chromium as executablePath } from "../playwright.config";
import { NativeServer, program } from "../tests/server";
import { Host } from "../tests/site/host";

declare function sandtable(route: string, options: RequestInit): Promise<Response>;

const BATTLES = ["little-pucksey", "outpost", "the-town", "crossroads", "the-reef"];
const OTHERS = ["pig", "agincourt", "border-war"];
const [TRIES, SECONDS, ORDERS] = [3, 3, 100];

let missed = 0;

function row(name: string, figures: string[], target?: string, met?: boolean): void {
  if (met === false) missed++;
  const verdict = target ? `  ${met ? "meets" : "MISSES"} ${target}` : "";
  console.log(`  ${name.padEnd(18)}${figures.map((figure) => figure.padStart(10)).join("")}${verdict}`);
}

/** In a browser that has never been there, and whose files are on a real disk. */
async function visit<T>(address: string, cores: number, use: (page: Page) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "sandtable-browser-"));
  const browser = await chromium.launchPersistentContext(folder, { executablePath });
  try {
    const page = await browser.newPage();
    await page.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), cores);
    await page.goto(`${address}/`);
    await page.getByRole("heading", { name: "Ready-made battles and campaigns" }).waitFor();
    return await use(page);
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
}

const keptOffline = (page: Page) => page.getByText("works with no network").waitFor();

async function firstVisit(host: Host): Promise<void> {
  let bytes = 0;
  host.dress = (plain) => {
    const body = gzipSync(plain);
    bytes += body.length;
    return { headers: { "Content-Encoding": "gzip" }, body };
  };
  await visit(host.address, 1, keptOffline);
  console.log("Megabytes that a first visit fetches with gzip, until it works with no network");
  row("the site", [(bytes / 1e6).toFixed(2)], "under 3", bytes < 3e6);
}

function nativeSeconds(scenario: string, games: number, threads: number): number {
  const started = performance.now();
  execFileSync(program, ["sim", scenario, "--games", `${games}`, "--threads", `${threads}`, "--json"]);
  return (performance.now() - started) / 1000;
}

/** Runs in the page, and looks as often as the lab's own page does but for the end, which it must not miss by much. */
async function siteSeconds(question: { scenario: string; games: number }): Promise<number> {
  const started = performance.now();
  const body = JSON.stringify({ kind: "sim", ...question });
  let job = await (await sandtable("lab/jobs", { method: "POST", body })).json();
  while (job.state === "running") {
    await new Promise((later) => setTimeout(later, job.done < 0.85 * job.total ? 200 : 10));
    job = await (await sandtable(`lab/jobs/${job.job}`, {})).json();
  }
  if (job.state !== "done") throw new Error(JSON.stringify(job));
  return (performance.now() - started) / 1000;
}

async function simulation(host: Host): Promise<void> {
  console.log(
    "\nGames a second: native on one core, the site on one, and the ratio; then two cores over one, for each",
  );
  await visit(host.address, 1, (one) =>
    visit(host.address, 2, async (two) => {
      await Promise.all([one, two].map(keptOffline));
      for (const scenario of [...BATTLES, ...OTHERS]) {
        let games = 50;
        while (nativeSeconds(scenario, games, 1) < SECONDS / 10) games *= 2;
        games = Math.round((games * SECONDS) / nativeSeconds(scenario, games, 1));
        const best = { native: Infinity, nativeTwo: Infinity, one: Infinity, two: Infinity };
        for (let tries = 0; tries < TRIES; tries++) {
          best.native = Math.min(best.native, nativeSeconds(scenario, games, 1));
          best.one = Math.min(best.one, await one.evaluate(siteSeconds, { scenario, games }));
          best.two = Math.min(best.two, await two.evaluate(siteSeconds, { scenario, games }));
          best.nativeTwo = Math.min(best.nativeTwo, nativeSeconds(scenario, games, 2));
        }
        const [speed, gain] = [best.native / best.one, best.one / best.two];
        const rates = [best.native, best.one].map((seconds) => (games / seconds).toFixed(0));
        const ratios = [speed, best.native / best.nativeTwo, gain].map((ratio) => ratio.toFixed(2));
        const target = BATTLES.includes(scenario) ? "0.6 and 1.7" : undefined;
        row(scenario, [...rates, ...ratios], target, target ? speed >= 0.6 && gain >= 1.7 : undefined);
      }
    }),
  );
}

/** Runs in either's page. Milliseconds from sending an order to having read the answer, with the enemy's reply. */
async function orderTime({ scenario, count }: { scenario: string; count: number }): Promise<number> {
  async function call(route: string, body?: object) {
    const options = { method: body ? "POST" : "GET", body: JSON.stringify(body) };
    const response = await ("sandtable" in window ? sandtable(route, options) : fetch(`api/${route}`, options));
    const json = await response.json();
    if (!response.ok) throw new Error(json.error);
    return json;
  }
  const begin = async (seed: number) => call(`games/${(await call("games", { scenario, seed: `${seed}` })).game}`);
  let [game, total] = [await begin(0), 0];
  for (let number = 1; number <= count; number++) {
    if (!game.waiting) game = await begin(number);
    const line = game.waiting.orders[(number * 7919) % game.waiting.orders.length];
    const started = performance.now();
    game = await call(`games/${game.game}/answer?ground=${game.scene.ground_key}`, { revision: game.revision, line });
    total += performance.now() - started;
  }
  return total / count;
}

async function orders(host: Host): Promise<void> {
  console.log("\nMilliseconds for an order, as the page waits for it: the native server, the site, and the ratio");
  const server = new NativeServer();
  await server.start();
  try {
    await visit(server.origin, 2, (native) =>
      visit(host.address, 2, async (site) => {
        await keptOffline(site);
        for (const scenario of [...BATTLES, ...OTHERS]) {
          let [theirs, ours] = [Infinity, Infinity];
          for (let tries = 0; tries < TRIES; tries++) {
            theirs = Math.min(theirs, await native.evaluate(orderTime, { scenario, count: ORDERS }));
            ours = Math.min(ours, await site.evaluate(orderTime, { scenario, count: ORDERS }));
          }
          row(
            scenario,
            [theirs, ours, ours / theirs].map((figure) => figure.toFixed(2)),
            "under 3",
            ours < 3 * theirs,
          );
        }
      }),
    );
  } finally {
    await server.close();
  }
}

const host = new Host();
await host.start();
try {
  for (const [name, part] of Object.entries({ size: firstVisit, games: simulation, orders }))
    if (process.argv.length < 3 || process.argv.includes(name)) await part(host);
} finally {
  host.stop();
}
console.log(missed ? `\n${missed} missed.` : "\nEvery target is met.");
process.exitCode = missed ? 1 : 0;
