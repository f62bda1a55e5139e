// Under the player's own book the board is only a sketch. Any unit can be picked out with a tap, or dragged anywhere.
import { useRef, useState } from "preact/hooks";
import { cellAt } from "../board/geometry";
import type { Plan, Play } from "../table/usePlay";
import type { Game, Pair, Piece, Scene } from "../types";
import { turnOf } from "./turn";

export interface Sketch {
  play: Play;
  chosen?: Piece;
  /** The next tap on the board is where the chosen unit is. */
  moving: boolean;
  choose(piece: Piece | undefined): void;
  startMoving(): void;
}

/** With an arrow for each of this turn's moves and shots, and for each fight. */
export function sketched(game: Game): Scene {
  const { scene, own_book } = game;
  const at = (number?: number) => scene.pieces.find((piece) => piece.number === number)?.at;
  const moves = scene.pieces.flatMap(({ number, at: to }) => {
    const from = own_book?.units[number]?.came_from;
    return from && to && String(from) !== String(to) ? [{ from, to, strike: false }] : [];
  });
  const shots = turnOf(game).orders.flatMap(({ rule, piece, target }) => {
    const [from, to] = [at(piece), at(target)];
    return from && to && rule === "order_shoot" && own_book?.stage === "orders" ? [{ from, to, strike: true }] : [];
  });
  const fights = scene.pieces.flatMap(({ number, at: from }) => {
    const to = at(own_book?.units[number]?.foe);
    return from && to ? [{ from, to, strike: true }] : [];
  });
  return { ...scene, traces: [...moves, ...shots, ...fights] };
}

export function useSketch(game: Game, give: (line: string) => void): Sketch {
  const stage = `${game.scene.status} ${game.own_book?.stage}`;
  const [held, setHeld] = useState<{ stage: string; number?: number; moving?: boolean }>({ stage });
  const [plan, setPlan] = useState<Plan>();
  const dragged = useRef<Plan | undefined>(undefined);
  const { pieces, ground } = game.scene;
  const chosen = held.stage === stage ? pieces.find(({ number, at }) => number === held.number && at) : undefined;
  const moving = Boolean(chosen && held.moving);
  const choose = (piece: Piece | undefined) => setHeld({ stage, number: piece?.number });

  function aim(next: Plan | undefined): void {
    dragged.current = next;
    setPlan(next);
  }

  function put(piece: Piece, at: Pair): void {
    const cell = cellAt(ground, at);
    aim(undefined);
    choose(undefined);
    if (cell && String(cell[1]) !== String(piece.at)) give(`move ${piece.label} ${cell[0]}`);
  }

  function drop(): void {
    if (dragged.current) put(dragged.current.piece, dragged.current.to);
  }

  const play: Play = {
    actors: pieces.map((piece) => ({ ...piece, move: "move" })),
    inspected: chosen,
    offers: [],
    narrowed: false,
    plan,
    turning: false,
    touch: held,
    choose,
    touchPiece(piece) {
      if (chosen && moving && piece.at) put(chosen, piece.at);
      else choose(piece.number === chosen?.number ? undefined : piece);
    },
    touchPlace: (at) => (chosen && moving ? put(chosen, at) : choose(undefined)),
    aim: (piece, to) => aim({ piece, to, turning: false, order: "" }),
    commit: drop,
    drop,
    cancel() {
      aim(undefined);
      choose(undefined);
    },
    startTurning() {},
  };
  return { play, chosen, moving, choose, startMoving: () => setHeld({ stage, number: chosen?.number, moving: true }) };
}
