// On a phone and an upright tablet, the last result and the next buttons are in view after every order.
import { expect, type Page } from "@playwright/test";
import type { Game, SceneOrder } from "../src/types";
import { goOn, hurry, type Server, stageAfter, test } from "./fixture";

const SCREENS = [
  { width: 390, height: 720 },
  { width: 768, height: 1024 },
];
/** One of each rule set. */
const SCENARIOS = [
  "agincourt",
  "two-bridges",
  "abbey-puy",
  "open-sea",
  "meeting-columns",
  "crossroads",
  "outpost",
  "pig",
];
const ORDERS = Number(process.env.ORDERS ?? 6);

/** Names whatever is not wholly on the screen and uncovered. */
function outOfView(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const held = document.querySelector(".going-on");
    const all = (selector: string) => [...document.querySelectorAll(selector)];
    const choices = all(".answers button");
    const wanted = {
      status: all(".bar p"),
      prompt: all(".prompt"),
      result: held
        ? all(".answers > * :is(li, p)").slice(0, 1)
        : all(".results > summary > *, .latest :is(li, .large)"),
      // A long list of orders must scroll, but a pad need not.
      buttons: held ? all(".going-on button") : document.querySelector(".pad") ? choices : choices.slice(0, 1),
    };
    const isInView = (element: Element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const isAt = (y: number) => element.contains(document.elementFromPoint((left + right) / 2, y));
      return isAt(top + 2) && isAt(bottom - 2) && right <= innerWidth && element.scrollWidth <= element.clientWidth + 1;
    };
    const tags = all(".marks .tag rect").map((tag) => tag.getBoundingClientRect());
    const piled = tags.some((a) =>
      tags.some(
        (b) => a !== b && a.left < b.right - 2 && b.left < a.right - 2 && a.top < b.bottom - 2 && b.top < a.bottom - 2,
      ),
    );
    if (piled) return ["tags that lie on each other"];
    return Object.entries(wanted).flatMap(([name, elements]) =>
      elements.length === 0
        ? `no ${name}`
        : elements.filter((element) => !isInView(element)).map((element) => `${name}: ${element.textContent}`),
    );
  });
}

/** An attack if there is one. The panel is left scrolled to its foot, as after an order from a long list. */
async function answer(page: Page, { scene, seating, waiting }: Game, count: number): Promise<void> {
  const tap = (selector: string) => page.locator(selector).first().dispatchEvent("click");
  await page.locator(".below").evaluate((panel) => panel.scrollTo(0, panel.scrollHeight));
  if (waiting?.for !== "order")
    return tap(".answers :is([data-order=quick], .pad > .button-row > button, .pad > button)");
  // At a real table, a move is given only on the board.
  const isOnlyOnBoard = ({ order }: SceneOrder) =>
    seating.real_table && scene.ground.inch && /^(move|advance|face)/.test(order);
  const orders = scene.orders.filter((order) => !isOnlyOnBoard(order));
  const order =
    orders.find((each) => /^(fire|aim|charge|shoot|attack|challenge)/.test(each.order)) ??
    orders[count % Math.min(orders.length, 2)];
  const label = scene.pieces.find(({ number }) => number === order.piece)?.label;
  await page.evaluate(
    async ([order, label]) => {
      const find = () => document.querySelector<HTMLElement>(`[data-order="${order}"]`);
      const drawn = () => new Promise((done) => setTimeout(done));
      const tags = [...document.querySelectorAll<HTMLElement>(".actors .piece-tag")];
      if (!find()) tags.find((tag) => tag.textContent === label)?.click();
      await drawn();
      if (!find()) document.querySelector<HTMLElement>(".answers summary")?.click();
      for (let tries = 0; tries < 5 && !find(); tries++) await drawn();
      find()?.click();
    },
    [order.order, label],
  );
}

async function playAndLook(page: Page, server: Server, id: string, shots: string): Promise<void> {
  for (let count = 0, stage = ""; ; count++) {
    stage = await stageAfter(page, stage);
    for (const screen of count % 2 ? SCREENS : [...SCREENS].reverse()) {
      await page.setViewportSize(screen);
      if (process.env.SCREENSHOTS) await page.screenshot({ path: `${shots}-${screen.width}-${count}.png` });
      if (count > 0) expect(await outOfView(page), `At ${screen.width} wide, ${stage}`).toEqual([]);
    }
    // No answer may be on its way when the game is next changed behind the page's back.
    if (count === ORDERS) return;
    const game = await server.game(id);
    if (stage.endsWith("held")) await goOn(page);
    else if (!game.waiting) return;
    else await answer(page, game, count);
  }
}

/** Plays behind the page's back until the player has an attack to make, so that there are results worth showing. */
async function closeIn(server: Server, id: string): Promise<void> {
  let game = await server.game(id);
  const canAttack = () => game.scene.orders.some(({ order }) => /^(fire|charge|shoot|attack)/.test(order));
  for (let count = 0; count < 40 && game.scene.pieces.length > 4 && !game.has_battles && !canAttack(); count++) {
    const [first] = game.scene.orders;
    game = await server.call("POST", `games/${id}/answer`, { line: first.order, revision: game.revision });
  }
}

for (const scenario of SCENARIOS)
  test(`${scenario}: the last result and the next buttons stay in view`, async ({ page, server }) => {
    const shots = `${process.env.SCREENSHOTS}/${scenario}`;
    const { game: id } = await server.call<Game>("POST", "games", { scenario, seed: "1" });
    await closeIn(server, id);
    await hurry(page);
    await page.goto(`${server.origin}/#/game/${id}`);
    await playAndLook(page, server, id, `${shots}-screen`);

    const { sides, revision, waiting } = await server.game(id);
    if (!waiting) return;
    await server.change("seating", {
      real_table: true,
      dice: Object.fromEntries(sides.map((side) => [side.id, "own"])),
    });
    await page.reload();
    await playAndLook(page, server, id, `${shots}-real`);
    expect((await server.game(id)).revision).toBeGreaterThan(revision + 1);
  });
