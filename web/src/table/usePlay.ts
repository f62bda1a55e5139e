// What a touch means: which piece is in hand, and what it is being told to do.
import { useEffect, useRef, useState } from "preact/hooks";
import { bearing, distance, pointName } from "../board/geometry";
import { query, request } from "../server";
import type { Game, Offer, Pair, Piece, Preview } from "../types";
import { actorsOf, isOnBoard, offersOf, samePlace } from "./offers";

/** A move or a turn on a measured table that has not been given yet. */
export interface Plan {
  piece: Piece;
  to: Pair;
  turning: boolean;
  order: string;
  preview?: Preview;
}

export interface Play {
  actors: Piece[];
  /** The piece whose orders are on show. */
  actor?: Piece;
  /** The piece whose details are on show. It may be anybody's. */
  inspected?: Piece;
  /** The actor's and the side's, or only those for a place that has been touched. */
  offers: Offer[];
  narrowed: boolean;
  plan?: Plan;
  turning: boolean;
  /** What the actor was last pointed at to no purpose: an enemy's tag, or a place. */
  balked?: string;
  /** It is another whenever the player has touched something. */
  touch: object;
  choose(piece: Piece | undefined): void;
  touchPiece(piece: Piece): void;
  touchPlace(at: Pair): void;
  aim(piece: Piece, to: Pair, turning: boolean): void;
  /** Gives the planned order. */
  commit(): void;
  /** The same at the end of a drag, except that on the screen a turn waits to be confirmed. */
  drop(): void;
  cancel(): void;
  startTurning(): void;
}

interface Hand {
  revision: number;
  chosen?: number;
  /** An enemy that is being looked at, with the chosen piece still in hand. */
  eyed?: number;
  balked?: string;
  place?: Pair;
  plan?: Plan;
  turning?: boolean;
}

/** Asks about the latest order only, and one at a time, however fast a finger moves. */
function usePreview(game: Game, order: string | undefined): Preview | undefined {
  const [answer, setAnswer] = useState<{ order: string; revision: number; preview?: Preview }>();
  const asking = useRef(false);
  const current = answer?.revision === game.revision ? answer : undefined;
  useEffect(() => {
    if (!order || asking.current || current?.order === order) return;
    asking.current = true;
    request<Preview>("GET", `games/${game.game}/preview${query({ order })}`)
      .catch(() => undefined)
      .then((preview) => {
        asking.current = false;
        setAnswer({ order, revision: game.revision, preview });
      });
  }, [order, answer]);
  return current && current.order === order ? current.preview : undefined;
}

export function usePlay(game: Game, live: boolean, give: (line: string) => void): Play {
  const [held, setHeld] = useState<Hand>({ revision: 0 });
  const hand: Hand =
    held.revision === game.revision && live
      ? held
      : { revision: game.revision, chosen: live ? undefined : held.chosen };
  const latest = useRef(hand);
  latest.current = hand;
  const preview = usePreview(game, hand.plan?.order);

  const { pieces, ground } = game.scene;
  const all = live ? offersOf(game) : [];
  const actors = actorsOf(pieces, all);
  const inspected = pieces.find((piece) => piece.number === hand.chosen);
  const due = actors.filter((piece) => all.some((offer) => offer.piece === piece.number && !offer.aside));
  const actor = inspected && actors.includes(inspected) ? inspected : due.length === 1 ? due[0] : undefined;
  const offers = all.filter((offer) => offer.piece === 0 || offer.piece === actor?.number);
  const offersAt = (at: Pair | undefined) =>
    offers.filter((offer) => isOnBoard(offer, pieces) && samePlace(offer.at, at));

  function hold(changes: Omit<Hand, "revision">): void {
    latest.current = { revision: game.revision, ...changes };
    setHeld(latest.current);
  }

  /** Where there is only one thing that a touch could mean, it is done. */
  function giveOrNarrow(at: Pair | undefined): boolean {
    const [first, ...others] = offersAt(at);
    if (first && others.length === 0) give(first.order);
    else if (first) hold({ chosen: actor?.number, place: at });
    return first !== undefined;
  }

  function choose(piece: Piece | undefined): void {
    const [only, ...others] = all.filter((offer) => piece && offer.piece === piece.number);
    if (only && !only.aside && others.length === 0 && actors.length > 1 && !isOnBoard(only, pieces)) give(only.order);
    else hold({ chosen: piece?.number });
  }

  function aim(piece: Piece, to: Pair, turning: boolean): void {
    if (!piece.at) return;
    const words = turning ? `${piece.turn} ${bearing(piece.at, to)}` : `${piece.move} ${pointName(ground, to)}`;
    hold({
      chosen: piece.number,
      plan: { piece, to, turning, order: game.seating.real_table ? `roughly ${words}` : words },
      turning,
    });
  }

  function commit(): void {
    if (latest.current.plan) give(latest.current.plan.order);
  }

  function nearestPlace(at: Pair, within: number): Pair | undefined {
    const places = offers.flatMap((offer) =>
      offer.at && isOnBoard(offer, pieces) && distance(offer.at, at) < within ? [offer.at] : [],
    );
    return places.sort((a, b) => distance(a, at) - distance(b, at))[0];
  }

  function touchPlace(at: Pair): void {
    if (!hand.turning && giveOrNarrow(ground.inch && !actor?.move ? nearestPlace(at, 2 * ground.inch) : at)) return;
    if (actor && (hand.turning ? actor.turn : actor.move)) aim(actor, at, hand.turning ?? false);
    else hold({ chosen: actor?.number, balked: ground.inch ? pointName(ground, at) : undefined });
    if (game.seating.real_table) commit();
  }

  function touchPiece(piece: Piece): void {
    if (hand.turning && piece.at && piece !== actor) touchPlace(piece.at);
    else if (giveOrNarrow(piece.at)) return;
    else if (actor && piece.side !== actor.side)
      hold({ chosen: actor.number, eyed: piece.number, balked: piece.label });
    // On the screen the first touch is only a look, even at a piece that has just one thing to do.
    else if (game.seating.real_table || piece === inspected) choose(piece);
    else hold({ chosen: piece.number });
  }

  return {
    actors,
    actor,
    inspected: pieces.find((piece) => piece.number === hand.eyed) ?? inspected ?? actor,
    offers: hand.place ? offersAt(hand.place) : offers,
    narrowed: hand.place !== undefined,
    plan: hand.plan && { ...hand.plan, preview },
    turning: hand.turning ?? false,
    balked: hand.balked,
    touch: held,
    choose,
    touchPiece,
    touchPlace,
    aim,
    commit,
    drop: () => (game.seating.real_table || !latest.current.plan?.turning) && commit(),
    cancel: () => hold({ chosen: actor?.number }),
    startTurning: () => hold({ chosen: actor?.number, turning: true }),
  };
}
