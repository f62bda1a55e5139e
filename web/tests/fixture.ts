// Every test has a server and saved games to itself, and fails on a console error or a foreign request. If
// SANDTABLE_SITE names a site, that stands for the server, and tests tagged @server are left out.
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type FileChooser, type Locator, type Page } from "@playwright/test";
import type { Game, SceneOrder } from "../src/types";
import { NativeServer, type Server } from "./server";
import { site } from "./site/host";
import { SiteServer } from "./site/server";

export type { Server };

export const test = base.extend<{ server: Server; native: NativeServer }>({
  /** For what only the program on a computer does. */
  native: async ({ server }, use) => {
    if (server instanceof NativeServer) return use(server);
    const native = new NativeServer();
    await native.start();
    await use(native);
    await native.close();
  },
  server: async ({ context }, use) => {
    const server = site ? new SiteServer(context) : new NativeServer();
    await server.start();
    const faults: string[] = [];
    const isExpected = (text: string) => server.expectedErrors.some((pattern) => pattern.test(text));
    context.on("weberror", (error) => isExpected(String(error.error())) || faults.push(String(error.error())));
    context.on("console", (message) => {
      if (message.type() === "error" && !isExpected(message.text()))
        faults.push(`${message.text()} ${message.location().url}`);
    });
    context.on("request", (request) => {
      if (request.isNavigationRequest() || /^(data|blob):/.test(request.url())) return;
      // A new frame has no address until its first navigation.
      const home = site ? server.origin : new URL(request.frame().url()).origin;
      if (!request.url().startsWith(`${home}/`)) faults.push(`A request for ${request.url()}`);
    });
    await use(server);
    for (const page of context.pages()) await page.close();
    await server.close();
    expect(faults).toEqual([]);
  },
});

/** Legacy mode spares a second page for each look. It passes over frames from other origins, and there are none. */
export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().exclude(".board > svg > g").analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0]?.html} ${nodes[0]?.failureSummary}`)).toEqual([]);
}

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
export const over = (page: Page) => page.locator(".prompt.over");
export const told = (game: Game) => game.steps.flatMap((step) => step.events);

export async function umpire(page: Page, item: string): Promise<void> {
  await button(page, "Umpire").click();
  await button(page, item).click();
}

/** Picks files through their button. A bare `input[type=file]` may belong to the page that is being left. */
export async function pickFiles(opener: Locator, files: Parameters<FileChooser["setFiles"]>[0]): Promise<void> {
  const [chooser] = await Promise.all([opener.page().waitForEvent("filechooser"), opener.click()]);
  await chooser.setFiles(files);
}

/** Where a point of the picture is on the screen. */
export function onScreen(page: Page, at: [number, number]): Promise<[number, number]> {
  return page.locator(".board > svg > g").evaluate(async (world: SVGGElement, [x, y]): Promise<[number, number]> => {
    // The board shifts a little when the fonts arrive.
    await document.fonts.ready;
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    const point = new DOMPoint(x, y).matrixTransform(world.getScreenCTM() ?? undefined);
    return [point.x, point.y];
  }, at);
}

/** Answers question after question until something is on the page. `answer` is told which question it is. */
export async function playUntil(page: Page, goal: Locator, answer: (count: number) => Promise<unknown>): Promise<void> {
  let answered = "0";
  for (let count = 0; ; count++) {
    const asking = page.locator(`.answers[data-revision]:not([data-revision="${answered}"])`);
    await expect(asking.or(goal).first()).toBeVisible();
    if (await goal.isVisible()) return;
    answered = (await asking.getAttribute("data-revision")) ?? "";
    await answer(count);
  }
}

/** Waits for the page to ask or hold something new, and names it: "12 asked" or "12 held". */
export async function stageAfter(page: Page, last: string): Promise<string> {
  const stage = await page.waitForFunction(
    (last) => {
      const { revision, held } = document.querySelector<HTMLElement>(".answers")?.dataset ?? {};
      const now = held ? `${held} held` : revision && `${revision} asked`;
      return now !== last && now;
    },
    last,
    { polling: 10 },
  );
  return String(await stage.jsonValue());
}

/** Reads a held message to its end, and goes on. Returns the taps that it took. */
export function goOn(page: Page): Promise<number> {
  return page.locator(".going-on .primary").evaluate(async (button: HTMLElement) => {
    for (let taps = 1; ; taps++) {
      for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
      await new Promise((drawn) => setTimeout(drawn));
      const more = button.textContent?.startsWith("More");
      button.click();
      if (!more) return taps;
    }
  });
}

/** As if the player had asked to be shown the enemy's turn at once. */
export function hurry(page: Page): Promise<unknown> {
  return page.addInitScript(() => localStorage.setItem("pace", "0"));
}

/** Taps a control, or a point of the picture, at a person's pace: a quick second tap in one place is taken for a slip. */
export function fingerOn(page: Page): (target: Locator | [number, number]) => Promise<void> {
  let last = { x: 0, y: 0 };
  return async (target) => {
    let [x, y] = Array.isArray(target) ? await onScreen(page, target) : [0, 0];
    if (!Array.isArray(target)) {
      await target.scrollIntoViewIfNeeded();
      const box = (await target.boundingBox()) ?? { x, y, width: 0, height: 0 };
      [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    }
    if (Math.hypot(x - last.x, y - last.y) < 30) await page.waitForTimeout(320);
    last = { x, y };
    await page.touchscreen.tap(x, y);
  };
}

/** Whether choosing a piece gives its only order, with no second tap. */
export function choosingActs({ orders, pieces }: Game["scene"], number?: number): boolean {
  const [only, other] = orders.filter((order) => order.piece === number);
  const at = pieces.find((piece) => piece.number === number)?.at;
  return !other && !(only?.at && String(only.at) !== String(at) && only.facing === undefined);
}

/** Gives an order with its buttons: the one preferred, or else the first that is listed. */
export async function giveOrder(
  page: Page,
  { scene, revision }: Game,
  prefer?: (orders: SceneOrder[]) => SceneOrder | undefined,
): Promise<void> {
  const chosen = prefer?.(scene.orders) ?? scene.orders[0];
  const piece = scene.pieces.find(({ number }) => number === chosen?.piece);
  const answers = page.locator(`.answers[data-revision="${revision}"]`);
  if (piece && new Set(scene.orders.map((order) => order.piece).filter(Boolean)).size > 1) {
    await answers.locator(".piece", { has: page.getByText(piece.label, { exact: true }) }).press("Enter");
    if (choosingActs(scene, piece.number)) return;
  }
  await answers.locator(`[data-order="${chosen?.order}"]`).press("Enter");
}
