// The general's orders for a turn, in the largest type at which they are all on the screen.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Game, GameEvent, Piece } from "../types";
import { capitalise } from "../words";
import type { Sketch } from "./useSketch";

/** In rem. If they do not fit at the last, they scroll. */
const SIZES = [1.6, 1.5, 1.4, 1.3, 1.2, 1.1, 1];

/** What to do, and then any sentences on what to do if the table differs. */
const PROVISO = /\. (?=If |With no |Then shoot |Charge |Shoot at )/;

/** The tags of other units are on the board, and only clutter a sentence that names them. */
function wordsOf(order: GameEvent, piece: Piece, pieces: Piece[]): string {
  const words = order.text.slice(order.text.indexOf(`(${piece.label}): `) + piece.label.length + 4);
  const plain = pieces.filter(({ name }) => pieces.filter((other) => other.name === name).length === 1);
  return capitalise(plain.reduce((text, { name, label }) => text.replaceAll(`${name} (${label})`, () => name), words));
}

function Words({ words }: { words: string }) {
  const end = words.search(PROVISO) + 1 || words.length;
  return (
    <>
      {words.slice(0, end)}
      <small>{words.slice(end)}</small>
    </>
  );
}

function fit(list: HTMLElement): void {
  const pane = list.closest(".below");
  const buttons = pane?.querySelector(".clerk-foot > .button-row");
  if (!pane || !buttons) return;
  for (const size of SIZES) {
    list.style.fontSize = `${size}rem`;
    const foot = list.getBoundingClientRect().bottom + pane.scrollTop + buttons.clientHeight + 16;
    if (foot <= pane.getBoundingClientRect().bottom) return;
  }
}

export function Orders({ game, sketch, orders }: { game: Game; sketch: Sketch; orders: GameEvent[] }) {
  const { pieces } = game.scene;
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const refit = () => list.current && fit(list.current);
    refit();
    addEventListener("resize", refit);
    return () => removeEventListener("resize", refit);
  }, [orders.map(({ text }) => text).join()]);
  return (
    <ol class="unit-orders" aria-label="The general's orders" ref={list}>
      {orders.map((order) => {
        const piece = pieces.find(({ number, at }) => number === order.piece && at);
        return (
          piece && (
            <li key={piece.number}>
              <button type="button" aria-pressed={piece === sketch.chosen} onClick={() => sketch.choose(piece)}>
                <span class={`piece-tag side-${piece.side}`}>{piece.label}</span> <strong>{piece.name}:</strong>{" "}
                <Words words={wordsOf(order, piece, pieces)} />
              </button>
            </li>
          )
        );
      })}
    </ol>
  );
}
