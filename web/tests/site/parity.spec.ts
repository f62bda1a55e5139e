// The site and the native program give the same answers to the same requests.
import { readdirSync, readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import type { Game } from "../../src/types";
import { type Server, test } from "../fixture";

const SCENARIOS = readdirSync("../scenarios").map((file) => file.replace(".yaml", ""));
const undated = (text: Buffer) => text.toString().replace(/\d{4}-\d\d-\d\dT[\d:]{8}Z/g, "");

type Part = (server: Server) => Promise<unknown>;

async function expectSame(site: Server, native: Server, part: Part): Promise<void> {
  const [ours, theirs] = await Promise.all([part(site), part(native)]);
  expect(ours).toEqual(theirs);
}

/** `player` takes every side that the rules' own tables do not run. */
async function seated(server: Server, scenario: string, ...players: string[]): Promise<object> {
  const { sides } = await server.call<Game>("GET", `scenarios/${scenario}`);
  const free = sides.filter(({ automatic }) => !automatic);
  return Object.fromEntries(free.map(({ id }, index) => [id, players[index] ?? players[0]]));
}

async function wholeGame(server: Server, scenario: string): Promise<string[]> {
  const players = await seated(server, scenario, "drill");
  const { game } = await server.call<Game>("POST", "games", { scenario, seed: "7", players, battles: "quick" });
  expect((await server.game(game)).result).toBeTruthy();
  const files: string[] = [];
  for (const route of ["export", "report.html", "print.html", "picture.svg"])
    files.push(undated(await server.file(`games/${game}/${route}`)));
  return files;
}

/** With so many playouts, search gives the same orders on any number of cores. */
async function againstStrong(server: Server, scenario: string, more: object = {}, enough = (_: Game) => true) {
  const players = await seated(server, scenario, "you", "search");
  const body = { scenario, seed: "3", players, playouts: 60, battles: "quick", ...more };
  let game = await server.game((await server.call<Game>("POST", "games", body)).game);
  const advice: object[] = [];
  for (let answers = 0; game.waiting && (answers < 8 || !enough(game)); answers++) {
    const { orders } = game.scene;
    if (orders.length > 1 && advice.length === 0)
      advice.push(await server.call("GET", `games/${game.game}/advice?playouts=12`));
    const line = game.waiting.for === "order" ? orders.at(answers % 2 ? -1 : 0)?.order : "ok";
    game = await server.change("answer", { line }, game.game);
  }
  return [advice, undated(await server.file(`games/${game.game}/export`))];
}

async function figures(server: Server, question: object): Promise<unknown> {
  let job = await server.call<{ job: string; state: string; result: object }>("POST", "lab/jobs", question);
  while (job.state === "running") {
    await new Promise((later) => setTimeout(later, 30));
    job = await server.call("GET", `lab/jobs/${job.job}`);
  }
  expect(job.state).toBe("done");
  return job.result;
}

for (const scenario of SCENARIOS)
  test(`${scenario} has the same games and figures`, async ({ server, native }) => {
    await expectSame(server, native, (each) => wholeGame(each, scenario));
    await expectSame(server, native, (each) => againstStrong(each, scenario));
    for (const kind of ["sim", "playtest"])
      await expectSame(server, native, (each) => figures(each, { kind, scenario, games: 40, seed: "5" }));
  });

test("studies come to the same verdicts", async ({ server, native }) => {
  const settings = await native.settingsWith("agincourt", { days: 30 });
  for (const question of [
    { kind: "compare", scenario: "agincourt", games: 5000, with: { settings } },
    { kind: "sweep", scenario: "the-town", games: 40, setting: "turns" },
    { kind: "balance", scenario: "pig", games: 2000, setting: "goal" },
  ])
    await expectSame(server, native, (each) => figures(each, question));
});

test("cards, and a campaign's battle on the screen, reach the workers whole", async ({ server, native }) => {
  const card = "{Rain: {text: Rain., when: each turn, table: [{on: 1-3, setting: turns, add: 1}]}}";
  for (const each of [server, native]) {
    await each.addScenario("town", readFileSync("../bench/town-with-cards.yaml"));
    await each.addScenario("war", `extends: escape-to-the-ships\nsettings: {battle: {cards: ${card}}}\n`);
  }
  await expectSame(server, native, (each) => againstStrong(each, "town"));
  const hasFought = ({ scene, revision }: Game) => scene.board === "squares" && revision > 150;
  for (const scenario of ["war", "border-war"])
    await expectSame(server, native, (each) =>
      againstStrong(each, scenario, { battles: "screen", playouts: 16 }, hasFought),
    );
  for (const scenario of ["town", "war"])
    await expectSame(server, native, (each) => figures(each, { kind: "sim", scenario, games: 40 }));
});

test("a body that is too large is refused alike", async ({ server, page }) => {
  await page.goto(server.origin);
  await page.waitForFunction(() => "sandtable" in window);
  const refusal = await page.evaluate(async () => {
    const response = await sandtable("collection/import", {
      method: "POST",
      body: new Blob([new Uint8Array(17 << 20)]),
    });
    return [response.status, await response.json()];
  });
  expect(refusal).toEqual([413, { error: "That is too much to send. The limit is 16 MB." }]);
});

test("a file is read the same, in each encoding", async ({ server, native }) => {
  const text = "extends: base\ntitle: Crécy – ‘again’\n";
  const windows = Buffer.from(text.replace("–", "\x96").replace("‘", "\x91").replace("’", "\x92"), "latin1");
  for (const each of [server, native]) await each.addScenario("base", "extends: pig\nsettings: {goal: 30}\n");
  for (const bytes of [Buffer.from(text), Buffer.from(`\ufeff${text}`, "utf16le"), windows])
    for (const each of [server, native]) {
      await each.addScenario("mine", bytes);
      expect(await each.call("GET", "scenarios/mine")).toMatchObject({
        title: "Crécy – ‘again’",
        settings: { goal: 30 },
      });
    }
});

test("an export or a backup from either opens in the other", async ({ server, native }) => {
  const photo = readFileSync("../docs/table.png");
  for (const [each, scenario] of [
    [server, "abbey-puy"],
    [native, "border-war"],
  ] as const) {
    await wholeGame(each, scenario);
    for (let hour = 1; hour <= 12; hour++) await each.call("POST", `games/1/photos?caption=Hour+${hour}`, photo);
    await each.addScenario(`my-${scenario}`, `extends: ${scenario}\n`);
    await each.call("POST", "collection/import", Buffer.from(`army,type,painted\n${scenario},pikes,3\n`));
  }
  const [backups, exports] = [[], []] as [Buffer[], Buffer[]];
  for (const each of [server, native]) {
    backups.push(await each.file("backup/file"));
    exports.push(await each.file("games/1/export"));
  }
  // The site moves a file a megabyte at a time.
  for (const backup of backups) expect(backup.length).toBeGreaterThan(3 << 20);
  for (const [other, each] of [native, server].entries()) {
    for (const _twice of [1, 2]) await each.call("POST", "restore", backups[other]);
    await each.call("POST", "import", exports[other]);
    expect((await each.call<{ games: object[] }>("GET", "games")).games).toHaveLength(3);
    for (const game of [2, 3])
      expect((await each.file(`games/${game}/export`)).toString()).toBe(exports[other]?.toString());
    for (const scenario of ["abbey-puy", "border-war"]) {
      expect(await each.scenarioText(`my-${scenario}`)).toBe(`extends: ${scenario}\n`);
      expect((await each.file("collection/export")).toString()).toContain(`${scenario},pikes,3`);
    }
  }
});
