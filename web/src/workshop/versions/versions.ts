// The versions of a player's file, as docs/programmers/routes.md gives them.
import { Watched } from "../../parts/watched";

export const ORIGINAL = 0;

export interface Verdict {
  against: number;
  on: string;
  games: number;
  words: string[];
}

export interface Version {
  number: number;
  date: string;
  story: string;
  sound: boolean;
  /** The version that its changes are told from. */
  since: number | null;
  changes: string[];
  remark: string;
  games: { game: string; title: string; started: string; status: string; ending?: string; varied: boolean }[];
  verdicts: Verdict[];
}

export interface History {
  /** The title of the built-in scenario or rulebook that it began as. */
  original: string | null;
  versions: Version[];
  warning?: string;
}

/** Any that is left out is the server's to choose. */
export interface Pair {
  before?: number;
  after?: number;
}

export const fileRoute = (name: string) => `workshop/files/${encodeURIComponent(name)}`;
export const versionRoute = (name: string, number: number) => `${fileRoute(name)}/versions/${number}`;

export const called = (number: number) => (number === ORIGINAL ? "the original" : `version ${number}`);

export const dated = (stamp: string) =>
  stamp && new Date(stamp).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** Counts those that this page has had kept, so that a list of versions can follow. */
export const verdictsKept = new Watched(0);
