// Beside real figures, with the player's own dice. With TAPS=1,2,3 it plays those seeds, and prints what they cost.
import { expect, type Locator, type Page } from "@playwright/test";
import { distance } from "../src/board/geometry";
import type { Game, Pair, SceneOrder } from "../src/types";
import { button, choosingActs, goOn, onScreen, type Server, stageAfter, test } from "./fixture";

/** A player who knows only what the page has held up for them. */
class Player {
  taps = 0;
  readonly stands = new Map<string, number>();
  /** Dice of their own, which fall alike on every run. */
  private luck: number;

  constructor(
    readonly page: Page,
    readonly server: Server,
    seed: number,
  ) {
    this.luck = seed;
  }

  die(faces: number): number {
    this.luck = (this.luck * 48271 + 11) % 2147483647;
    return 1 + (Math.floor(this.luck / 7) % faces);
  }

  async tap(target: Locator | Pair): Promise<void> {
    this.taps++;
    if (!Array.isArray(target)) return target.dispatchEvent("click");
    const [clientX, clientY] = await onScreen(this.page, target);
    await this.page.locator(".board > svg").dispatchEvent("click", { clientX, clientY });
  }

  async carryOut(): Promise<void> {
    const chores = await this.page
      .locator(".chores li")
      .evaluateAll((items) =>
        items.map((item) => [item.firstChild?.textContent, item.querySelector("strong")?.textContent]),
      );
    for (const [tag, text] of chores as string[][]) {
      const [, verb, count] = /^(Take|Give|Put) (?:.* back, with )?(\d+) stands?(?: off| back|\.)/.exec(text) ?? [];
      if (verb) this.stands.set(tag, (this.stands.get(tag) ?? 0) + (verb === "Take" ? -1 : 1) * Number(count));
      else if (/^Take .* off\.$/.test(text)) this.stands.set(tag, 0);
    }
  }

  async throwDice(waiting: Game["waiting"]): Promise<void> {
    if (waiting?.for !== "throw") return;
    for (const [row, { spans, summary, faces, dice }] of [waiting, ...waiting.next].entries()) {
      const thrown = Array.from({ length: dice }, () => this.die(faces));
      const face = thrown[0];
      const rallied = thrown.filter((each) => each <= 50).length;
      const choice = spans ? spans.findIndex(([, high]) => face <= high) : summary ? rallied : face - 1;
      await this.tap(this.page.locator(".pad fieldset").nth(row).locator("button").nth(choice));
    }
  }

  /** The first attack on offer, or else the first order that has a button, or is a move to clear ground. */
  async order({ scene }: Game): Promise<void> {
    const isClear = (at?: Pair) =>
      scene.pieces.every((piece) => !at || !piece.at || distance(piece.at, at) > 4.5 * (scene.ground.inch ?? 0));
    const isTappable = ({ order, at, facing }: SceneOrder) =>
      facing === undefined || (order.startsWith("move") && isClear(at));
    const order =
      scene.orders.find((each) => /^(fire|charge|challenge|support)/.test(each.order)) ??
      scene.orders.filter(isTappable)[0];
    const piece = scene.pieces.find(({ number }) => number === order.piece);
    if (piece && new Set(scene.orders.map((each) => each.piece).filter(Boolean)).size > 1) {
      await this.tap(this.page.locator(".actors .piece", { hasText: piece.label }));
      if (choosingActs(scene, piece.number)) return;
    }
    const isMove = order.at && order.facing !== undefined && piece?.move && String(order.at) !== String(piece.at);
    await this.tap(isMove && order.at ? order.at : this.page.locator(`[data-order="${order.order}"]`));
  }

  async answer(game: Game): Promise<void> {
    const cards = this.page.locator(".card-buttons button");
    if (game.waiting?.for === "card") await this.tap(cards.nth(this.die(game.waiting.cards.length) - 1));
    else if (game.waiting?.for === "measure") await this.tap(button(this.page, game.waiting.screen ? "Yes" : "No"));
    else if (game.waiting?.for === "throw") await this.throwDice(game.waiting);
    else await this.order(game);
  }
}

const standsOf = ({ scene }: Game) => new Map(scene.pieces.map(({ label, strength }) => [label, strength]));

for (const seed of (process.env.TAPS ?? "3").split(",").map(Number))
  for (const how of process.env.TAPS ? ["own", "main"] : ["main"])
    test(`the held messages alone keep a second table true: seed ${seed}, ${how} dice`, async ({ page, server }) => {
      const settings = await server.settingsWith("abbey-puy", { decks: process.env.TAPS ? 2 : 1 });
      const dice = { parliament: how, royalists: how };
      await page.addInitScript(() => localStorage.getItem("seen 1") ?? localStorage.setItem("seen 1", "0"));
      await server.open(page, { scenario: "abbey-puy", seed: String(seed), settings, real_table: true, dice });
      const player = new Player(page, server, seed);
      const first = standsOf(await server.game());
      for (const [tag, stands] of first) player.stands.set(tag, stands);

      for (let stage = "", pauses = 0; ; pauses++) {
        stage = await stageAfter(page, stage);
        if (pauses === 20) {
          await page.reload();
          expect(await stageAfter(page, "")).toBe(stage);
        }
        await player.carryOut();
        if (stage.endsWith("held")) player.taps += await goOn(page);
        else {
          const game = await server.game();
          if (!game.waiting || game.waiting.for === "order") expect(player.stands).toEqual(standsOf(game));
          if (!game.waiting) break;
          await player.answer(game);
        }
      }
      expect(player.stands).not.toEqual(first);
      if (process.env.TAPS) console.log(`Seed ${seed}, ${how} dice: ${player.taps} taps`);
    });
