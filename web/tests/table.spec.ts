// The table: the board's gestures, the enemy's turn, a real table, and staying in step with the server.
import { expect, type Page } from "@playwright/test";
import type { Game, JsonObject, Pair } from "../src/types";
import { inches } from "./drawing";
import { button, fingerOn, hurry, onScreen, type Server, test } from "./fixture";

const unit = (game: Game, id: string) => (game.position.units as JsonObject[]).find((each) => each.id === id);
const asking = (page: Page) => page.locator(".answers[data-revision]");

/** Little Pucksey, on a Royalist card that calls every Royalist foot unit, with any units changed as given. */
async function pucksey(
  page: Page,
  server: Server,
  seating: object,
  changes: Record<string, JsonObject> = {},
): Promise<void> {
  await server.call("POST", "games", { scenario: "little-pucksey", seed: "2" });
  const { position } = await server.game();
  const units = (position.units as JsonObject[]).map((each) => ({
    ...each,
    called: /^R[123]/.test(String(each.id)),
    ...changes[String(each.id)],
  }));
  await server.change("position", { position: { ...position, units, phase: "orders", turn: "Royalists" } });
  await server.change("seating", seating);
  await page.goto(`${server.origin}/#/game/1`);
  await expect(asking(page)).toBeVisible();
}

async function drag(page: Page, from: Pair, to: Pair): Promise<void> {
  await page.mouse.move(...(await onScreen(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await onScreen(page, to)), { steps: 4 });
}

test("a drag shows a ruler and the reason when it is illegal, and otherwise moves", async ({ page, server }) => {
  server.expectedErrors = [/status of 422/];
  await pucksey(page, server, {});
  await drag(page, inches(22, 39), inches(22, 28));
  await expect(page.locator(".marks .tag")).toHaveText(/✕ 1[01]\.\d″/);
  await expect(page.locator(".problem")).toContainText('Firelock Band moves 8"');
  await page.mouse.move(...(await onScreen(page, inches(20, 34))));
  await expect(page.locator(".order.primary")).toContainText("north");
  await page.mouse.up();
  await expect(page.locator(".log")).toContainText("Firelock Band (R3) moves 5.");
  expect(String(unit(await server.game(), "R3")?.at)).toMatch(/^(20|19\.9|20\.1),(34|33\.9|34\.1)$/);
});

test("a refusal is shown once, and goes at the next touch", async ({ page, server }) => {
  server.expectedErrors = [/status of 422/];
  await pucksey(page, server, {});
  const problem = page.locator(".problem");
  await drag(page, inches(22, 39), inches(22, 26));
  await Promise.all([server.nextRequest(page, /\/answer/), page.mouse.up()]);
  await expect(page.locator(".prompt.busy")).toHaveCount(0);
  await expect(problem).toHaveText([/Firelock Band moves 8"/]);
  await page.mouse.click(...(await onScreen(page, inches(20, 34))));
  await expect(page.locator(".order.primary")).toContainText("north");
  await expect(problem).toHaveCount(0);

  const enemy = (await server.game()).scene.pieces.find(({ label }) => label === "P4");
  await page.mouse.click(...(await onScreen(page, enemy?.at ?? [0, 0])));
  await expect(problem).toHaveText([/Commanded Shot .* away/]);
});

test("a unit is turned by its handle, and the board pans and zooms", async ({ page, server }) => {
  await pucksey(page, server, {});
  await page.mouse.click(...(await onScreen(page, inches(22, 39))));
  await expect(page.locator(".field-of-fire")).toBeVisible();
  await page.locator("[data-grip]").hover();
  await page.mouse.down();
  await page.mouse.move(...(await onScreen(page, inches(12, 29))), { steps: 4 });
  await page.mouse.up();
  await page.locator(".order.primary").click();
  await expect(page.locator(".log")).toContainText("turns to face north-west");

  const [before] = await onScreen(page, inches(10, 10));
  await button(page, "Zoom in").click();
  const [zoomed] = await onScreen(page, inches(10, 10));
  await drag(page, inches(30, 14), inches(36, 14));
  await page.mouse.up();
  const [panned] = await onScreen(page, inches(10, 10));
  expect(zoomed).toBeLessThan(before);
  expect(panned).toBeGreaterThan(zoomed);
});

test("the enemy's turn is paced by its words, and can be paused and skipped", async ({ page, server }) => {
  await page.clock.install();
  await server.open(page, { scenario: "agincourt" });
  await page.locator("[data-order=hold]").click();
  const telling = page.locator(".answers .telling");
  await expect(telling).toContainText("code");
  await button(page, "Pause").press("Enter");
  await expect(page.locator(".prompt")).toHaveText("Paused.");
  const shown = (await telling.textContent()) ?? "";
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, "Play on").press("Enter");
  const words = shown.trim().split(/\s+/).length;
  await page.clock.runFor(150 * words);
  await expect(telling).toHaveText(shown);
  await page.clock.runFor(100 * words + 1000);
  await expect(telling).not.toHaveText(shown);
  await page.clock.resume();
  await expect(page.locator(".bar")).toContainText("Day 1");
  await button(page, "Skip to my turn").click();
  await expect(page.locator(".bar")).toContainText("Day 2");
  const entry = page.locator(".log details", { hasText: "code" }).first();
  await expect(entry.locator("svg.die").first()).toBeVisible();
  await entry.locator("summary").click();
  await expect(entry).toContainText("Action table, row");
});

test.describe("beside a real table", () => {
  test.use({ hasTouch: true });

  test("an activation takes three taps, and the player's tape overrules the screen", async ({ page, server }) => {
    await pucksey(page, server, { real_table: true, dice: { royalists: "own" } }, { P4: { at: "16,8" } });
    const tap = fingerOn(page);
    await tap(inches(22, 39));
    await tap(inches(17, 28)); // half as far again as the rules allow
    await expect(page.locator(".prompt")).toContainText("second function");
    await tap(button(page, "1–70"));
    await expect(page.locator(".marks .tag", { hasText: "measure" })).toBeVisible();
    await tap(inches(16, 8));

    await expect(page.locator(".prompt")).toContainText('Is Commanded Shot (P4) within 16" of Firelock Band (R3)?');
    await expect(page.getByRole("button", { name: "Go by the screen" })).toContainText("says no");
    await tap(button(page, "Yes"));
    await expect(page.locator(".prompt")).toContainText("for fire");
    await tap(button(page, "Give the number"));
    for (const digit of "01") await tap(page.locator(".keypad").getByRole("button", { name: digit }));
    await expect(page.locator(".prompt")).toHaveText("Carry this out on your table.");
    await expect(page.locator(".chores li:not(.lesser)")).toContainText("Take 2 stands off Commanded Shot.");
    await expect(page.locator(".chores").getByText("with a value of")).toBeHidden();
    await tap(page.getByText("Show the working"));
    await expect(page.locator(".chores").getByText("with a value of")).toBeVisible();
    await expect(page.locator(".log")).toContainText("2 stands of P4 to the Rally Zone");
    expect(unit(await server.game(), "P4")?.stands).toBe(3);
  });

  test("Done waits until every chore has been in view", async ({ page, server }) => {
    await page.setViewportSize({ width: 390, height: 480 });
    await server.open(page, { scenario: "crossroads", real_table: true });
    await page.locator("[data-order=end]").press("Enter");
    const last = page.locator(".chores li").last();
    await expect(button(page, "More ↓")).toBeVisible();
    await expect(last).not.toBeInViewport({ ratio: 0.9 });
    await button(page, "More ↓").press("Enter");
    await expect(last).toBeInViewport({ ratio: 0.9 });
    await expect(button(page, "Done")).toBeVisible();
  });
});

test("a double tap, or a second tab, never gives an order twice @server", async ({ page, context, server }) => {
  server.expectedErrors = [/status of 409/];
  await hurry(page);
  await server.open(page, { scenario: "agincourt" });
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(asking(other)).toBeVisible();
  await other.route("**/api/games/1?*", () => {}); // so that it stays behind
  const hold = page.locator("[data-order=hold]");
  const { x = 0, y = 0 } = (await hold.boundingBox()) ?? {};
  const input = await context.newCDPSession(page);
  const began = Date.now() / 1000;
  // Each tap carries its own time, so it makes no difference how busy the machine is.
  async function tapAfter(seconds: number): Promise<void> {
    const tap = { x: x + 20, y: y + 20, button: "left", clickCount: 1, timestamp: began + seconds } as const;
    await input.send("Input.dispatchMouseEvent", { type: "mousePressed", ...tap });
    await input.send("Input.dispatchMouseEvent", { type: "mouseReleased", ...tap });
  }
  await tapAfter(0);
  await tapAfter(0.06);
  await expect(page.locator(".bar")).toContainText("Day 2");
  await expect(hold).toBeEnabled();
  await tapAfter(0.2);
  await other.locator("[data-order=hold]").click();
  await expect(other.locator(".problem")).toContainText("already moved on");
  expect((await server.game()).position.day).toBe(2);
  await tapAfter(0.5);
  await expect(page.locator(".bar")).toContainText("Day 3");
});

test("an interrupt survives a reload, and a paired page a restart of the server @server", async ({
  page,
  native: server,
}) => {
  server.expectedErrors = [/ERR_CONNECTION|ERR_EMPTY_RESPONSE/];
  let game = await server.call<Game>("POST", "games", { scenario: "outpost", seed: "1" }).then(() => server.game());
  while (!game.waiting?.prompt.includes("overwatch?")) {
    const orders = game.scene.orders.map(({ order }) => order);
    const east = game.scene.orders.find(({ hint }) => hint.startsWith("east"))?.order;
    game = await server.change("answer", {
      line: east ?? orders.find((order) => order === "overwatch") ?? orders.at(-1),
    });
  }
  await page.goto(server.origin);
  await button(page, "Use my tablet").click();
  await button(page, "Show the code").click();
  const address = await page.locator(".address").innerText();
  expect(address).toMatch(/^http:\/\/127\.0\.0\.2:\d+\/\?token=/);
  await page.goto(address);
  await page.getByRole("link", { name: "The Silent Outpost" }).click();
  const question = page.locator(".prompt");
  await expect(question).toHaveText(game.waiting.prompt);
  await page.reload();
  await expect(question).toHaveText(game.waiting.prompt);

  await server.stop();
  await expect(page.locator(".connection")).toContainText("Sandtable has stopped");
  await server.start([]);
  await expect(page.locator(".connection")).toBeHidden();
  await expect(question).toHaveText(game.waiting.prompt);
  await page.locator("[data-order=wait]").click();
  await expect.poll(async () => (await server.game()).revision).toBeGreaterThan(game.revision);
});

test("the page can be used while the server thinks @server", async ({ page, server }) => {
  await server.open(page, { scenario: "agincourt" });
  let finish = () => {};
  const thought = new Promise<void>((resolve) => {
    finish = resolve;
  });
  await page.route("**/answer?*", (route) => thought.then(() => route.continue()));
  await page.locator("[data-order=hold]").click();
  await expect(page.locator(".prompt.busy")).toBeVisible();
  await button(page, "Rules").click();
  await expect(page.locator(".sheet")).toContainText("Harfleur");
  await button(page, "Close").click();
  finish();
  await expect(page.locator(".log")).toContainText("Day 1");
});
