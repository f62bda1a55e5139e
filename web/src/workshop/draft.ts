// A scenario being edited, as every tab of the workshop sees it.
import type { Field, Json, JsonObject, SheetPart } from "../types";

/** A scenario with all that it extends, and every default, filled in. */
export type Values = {
  title: string;
  about: string;
  credit: string;
  settings: JsonObject;
  cards: JsonObject;
  /** Each with the names of the settings that it changes. One can only be taken away. */
  variants: Record<string, { about: string; settings: string[] }>;
};

/** A mistake stops the scenario from being played; a warning does not. It has a line if it is in this file. */
export interface DraftProblem {
  /** If it is about one value: its path, what to say at its box, and what to say elsewhere. */
  path?: string;
  sentence?: string;
  words?: string;
  message: string;
  warning: boolean;
  line?: number;
  column?: number;
  /** The one that it is about. */
  variant?: string;
  /** If it is in a rulebook: the section of sentences that shows it. */
  section?: string;
}

/** A tab of the sentences of a text's rulebook. */
export interface SectionName {
  id: string;
  label: string;
}

/**
 * What the server makes of the text. It reads on past mistakes: a value that it cannot understand is given as it was
 * written, and one that is missing is "", [] or {}.
 */
export interface Reading {
  rules: string;
  /** Stands for the rules in a route, for as long as the server remembers them. */
  rules_key: string;
  /** Whether they are a rulebook. */
  on_rulebook: boolean;
  extends?: string;
  values: Values;
  /** The values that it would have if the file changed nothing. */
  inherited: Values;
  /** The field table of `values.settings`. */
  fields: Field[];
  /** The paths of the settings that the map's tools draw, with * for any name. */
  drawn: string[];
  /** For each variant that is not offered, why not. */
  misfits: Record<string, DraftProblem>;
}

/** What the server makes of a rulebook's text. It is empty if that has a mistake. */
export interface RulebookReading {
  title?: string;
  about?: string;
  credit?: string;
  sheet?: SheetPart[];
}

/**
 * A new value for one place in the `Values`, or its removal if there is no `value`. Lists are counted from 1, and the
 * number after the last adds an item:
 *
 *     { path: ["settings", "towns", "Eu"], value: "0808" }
 *     { path: ["settings", "french", "6"] }
 *     { path: ["settings"], value: allTheSettings }
 *
 * Give as large a value as is convenient: only what differs is written. A new record may leave out its defaults.
 */
export interface Edit {
  path: string[];
  value?: Json;
  /** Write it even if it seems to be so already: a cell may have been given by the name of a place that has moved. */
  outright?: boolean;
  /** In place of a value, a new name for what is at the path. A tally's path is "tallies" and its name. */
  rename?: string;
  /** Those values that are to show the new name before the server has answered. */
  references?: string[][];
}

export interface Draft extends Reading {
  /** The file's. */
  name: string;
  problems: DraftProblem[];
  /** False while the problems and fields are those of an earlier text. `values` always has every `change`. */
  checked: boolean;
  /**
   * Makes the edits, in order, as one step of undo, and keeps the file's comments and layout. Changes that follow one
   * another closely with the same `run`, such as the letters of a word, are one step together.
   */
  change(edits: Edit[], run?: string): void;
  /** Shows the server the text again, so that it knows the `rules_key`. */
  remind(): Promise<unknown>;
}

/** The props of a tab. It is shown only while the text can be read as a scenario, though it may have any mistake. */
export interface TabProps {
  draft: Draft;
  /** The problem that the player has asked to be shown, for as long as it stands. */
  wanted?: DraftProblem;
}
