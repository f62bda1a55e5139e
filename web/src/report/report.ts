// An after-action report, as docs/programmers/json.md gives it.
import { gameAddress } from "../address";
import { query } from "../server";

export interface Block {
  id: string;
  kind: "heading" | "paragraph" | "note" | "list" | "table" | "map" | "photo";
  /** A picture's is its caption. */
  text: string;
  stamp: string;
  level?: number;
  rows?: string[][];
  route?: string;
  number?: number;
  /** A map that goes beside the next. */
  paired?: boolean;
  /** Sandtable's own text, if the player's has taken its place. */
  original?: string;
  outdated?: boolean;
  left_out?: boolean;
}

export interface Report {
  game: string;
  first: number;
  last: number;
  revision: number;
  turn_name: string;
  turns: number;
  battles: number;
  turn_by_turn: boolean;
  blocks: Block[];
}

/** Empty for the whole game. */
export type Range = { turns?: string; battle?: string; since_last?: "true" };

export const accountQuery = (turnByTurn: boolean) => (turnByTurn ? { turn_by_turn: "true" } : {});

export const reportAddress = (game: string) => `${gameAddress(game)}/report`;

export const reportInAddress = (hash: string) => /^#\/game\/(\d+)\/report$/.exec(hash)?.[1];

/** The steps are named outright, so that a file covers what is on the screen even if the game has moved on. */
export function reportRoute({ game, first, last, turn_by_turn }: Report, ending: "html" | "md"): string {
  const steps = last < first ? {} : { steps: `${first}..${last}` };
  return `games/${game}/report.${ending}${query({ ...steps, ...accountQuery(turn_by_turn) })}`;
}

export const linesOf = ({ text }: Block) => text.split("\n").filter((line) => line.trim());

export const captionOf = ({ number, text }: Block) => (number ? `Picture ${number}. ${text}`.trim() : text);
