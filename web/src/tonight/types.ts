// "Game tonight", as docs/programmers/routes.md gives it.
import type { JsonObject } from "../types";

export const TONIGHT = "#/tonight";

export interface Troops {
  /** As its line of the collection has it. */
  army: string;
  type: string;
  painted: number;
  unpainted: number;
  kind: string;
  quality: string;
  /** Or else those two are guesses. */
  known: boolean;
}

export interface Army {
  name: string;
  sample: boolean;
  /** Those that suit a sample. */
  rules?: string;
  units: Troops[];
}

export interface Choices {
  armies: Army[];
  rules: { name: string; period: string }[];
  books: { name: string; title: string }[];
  missions: string[];
  /** The name of the player's own file of them, if there is one. */
  missions_file?: string;
  missions_error?: string;
  /** Pieces of each kind; empty if none are listed, and then any may be used. */
  terrain: Record<string, number>;
}

export interface Wishes {
  armies: string[];
  rules: string;
  table: string;
  length: string;
  mission?: string;
  unpainted: boolean;
}

export interface Evening {
  title: string;
  mission: string;
  about: string;
  turns: number;
  own_book: boolean;
  table: { columns: number; rows: number; hexes: boolean; cell: number };
  sides: { name: string; orders: string; forces: string; arrivals: string }[];
  objectives: string[];
  twist_about: string | null;
  evenness: { verdict: string };
  notes: string[];
  recipe: JsonObject;
  text: string;
  picture: string;
  /** While the lab is evening it up. */
  job?: string;
}
