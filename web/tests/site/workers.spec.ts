// The lab and the strong opponent have workers of their own.
import { expect } from "@playwright/test";
import { hurry } from "../fixture";
import { test } from "./profile";

const CORES = 3;

interface Job {
  job: string;
  state: string;
  done: number;
}

test("the lab and the opponent each use every core, and the table plays on meanwhile", async ({ page, site }) => {
  await page.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), CORES);
  await hurry(page);
  await page.goto(site.origin);
  await site.open(page, { scenario: "agincourt", playouts: 200 });
  expect(page.workers()).toHaveLength(1);

  const question = { kind: "sweep", scenario: "the-town", setting: "turns", games: 10_000_000 };
  const { job } = await site.call<Job>("POST", "lab/jobs", question);
  const look = (method = "GET") => site.call<Job>(method, `lab/jobs/${job}`);
  await expect.poll(async () => (await look()).done).toBeGreaterThan(0);
  expect(page.workers()).toHaveLength(1 + CORES);

  await page.locator("[data-order=hold]").click();
  await expect(page.locator(".bar")).toContainText("Day 2");
  await site.call("GET", "games/1/advice");
  expect(page.workers()).toHaveLength(1 + 2 * CORES);
  expect((await look()).state).toBe("running");
  await expect.poll(async () => (await look("DELETE")).state).toBe("stopped");
});

test("a worker that fails in mid-thought loses nothing, and the order can be given again", async ({ page, site }) => {
  site.expectedErrors.push(/Out of memory/);
  await hurry(page);
  await page.goto(site.origin);
  await site.open(page, { scenario: "crossroads" });
  const { sides, seating } = await site.game();
  const players = Object.fromEntries(sides.map(({ id }) => [id, seating.players[id] === "you" ? "you" : "search"]));
  const { revision } = await site.change("seating", { players, playouts: 10_000_000 });
  const asking = page.locator(`.answers[data-revision="${revision}"]`);
  const [member] = await Promise.all([page.waitForEvent("worker"), asking.locator("[data-order=end]").click()]);
  await expect(page.locator(".thinking")).toBeVisible();
  await member.evaluate(() => void setTimeout(() => reportError(new Error("Out of memory"))));
  await expect(page.locator(".problem")).toContainText("did not answer");
  await expect(page.locator(".connection")).toBeHidden();
  expect((await site.game()).revision).toBe(revision);
  const next = await site.change("seating", { playouts: 20 });
  expect((await site.change("answer", { line: "end" })).revision).toBeGreaterThan(next.revision);
});
