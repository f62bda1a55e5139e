// What the umpire's dialogs are given. A form changes the game that it was opened on, and no later one.
import { useRef, useState } from "preact/hooks";
import { useFetch } from "../parts/hooks";
import { Refusal } from "../server";
import type { Session } from "../table/useGame";
import type { Game, Piece, SceneOrder } from "../types";

export type Plain =
  | "menu"
  | "undo"
  | "rules"
  | "print"
  | "share"
  | "seating"
  | "settings"
  | "swap"
  | "cards"
  | "position"
  | "note"
  | "rename"
  | "typed"
  | "dice"
  | "briefing"
  | "recap"
  | "peek"
  | "plan"
  | "setting out"
  | "unseen";
export type Opened = { dialog: Plain } | { dialog: "piece"; piece: Piece } | { dialog: "extra"; order: SceneOrder };

/** A piece that is waiting for a place on the board. */
export interface Placing {
  name: string;
  put(place: string): Promise<void>;
}

export interface HandProps {
  game: Game;
  session: Session;
  onClose(): void;
}

export type FormProps = Opening & { onClose(): void };

export class MovedOn extends Error {
  constructor(readonly game: Game) {
    super("The game has moved on since you opened this, so nothing was changed. Look it over, and try again.");
  }
}

/** For a change that was refused. */
export function explained(error: unknown): unknown {
  return error instanceof Refusal && error.status === 409 && error.game ? new MovedOn(error.game) : error;
}

export interface Opening {
  game: Game;
  change(route: string, body?: object): Promise<void>;
}

/**
 * The game as it was when the form was opened, or once the move then under way was over. If it has moved on, a change
 * is refused, and from then on the form stands on the game as it now is.
 */
export function useOpening(game: Game, session: Session): Opening {
  const first = useRef<Game | undefined>(undefined);
  if (!session.busy) first.current ??= game;
  const [later, setLater] = useState<Game>();
  const shown = later ?? first.current ?? game;
  async function change(route: string, body?: object): Promise<void> {
    try {
      await session.changeAt(shown.revision, route, body);
    } catch (refusal) {
      const error = explained(refusal);
      if (error instanceof MovedOn) setLater(error.game);
      throw error;
    }
  }
  return { game: shown, change };
}

/** One of a game's routes, fetched afresh for each revision. */
export const useGameData = <T>(game: Game, route: string) =>
  useFetch<T>(`games/${game.game}/${route}?at=${game.revision}`);

/** Whether an order is waiting for a throw, a playing card or a measurement. */
export const isMidOrder = ({ waiting }: Game) =>
  waiting !== null && !("offers" in waiting) && waiting.for !== "house_rule";
