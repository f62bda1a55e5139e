// A rule set's map tools, as docs/programmers/routes.md gives them, and the map that they work on.
import type { Field, Json, JsonObject, Pair, Scene } from "../../types";
import type { Edit } from "../draft";
import { withEdit } from "../renames";
import type { Lattice } from "./lattice";

export interface Sample {
  name: string;
  symbol?: string;
  swatch: string;
}

export interface Tool {
  kind: "paint" | "rivers" | "crossings" | "sites" | "areas" | "pieces" | "works" | "ways" | "mark";
  label: string;
  owner?: string;
  path: string[];
  kinds?: string;
  palette: Sample[];
  aside: string[];
  usual: boolean;
  objective: boolean;
  swatch?: string;
  // The members of a record that say where it is, what it is and which way it faces.
  place?: string;
  type?: string;
  facing?: string;
}

export interface Undrawn {
  words: string;
  /** It changes the map itself. */
  ground: boolean;
  // The value that does away with it, if one does, and the words for that.
  setting?: string;
  off?: Json;
  action?: string;
}

export interface Drawing {
  tools: Tool[];
  undrawn: Undrawn[];
  /** For each setting that refers to something by name, the list that it is in. */
  links: Record<string, string>;
  size?: [width: string, depth: string];
  /** The setting that names a picture to play on. */
  backdrop?: string;
  picture?: Scene;
}

/** The picture may be a moment behind the settings. */
export interface Chart extends Drawing {
  picture: Scene;
  lattice: Lattice;
  settings: JsonObject;
  fields: Field[];
}

/** With a path that starts inside the settings. */
export type { Edit };

/** What a gesture or a button comes to. */
export interface Outcome {
  edits: Edit[];
  /** The path of what is then in hand. */
  chosen?: string[];
  /** It is new, and wants a name. */
  unnamed?: boolean;
  /** To be shown at once, until the picture catches up. */
  cells?: string[];
  edges?: string[];
  line?: [Pair, Pair];
  refusal?: string;
  /** These settings have been begun afresh, so a variant that changes one is about another map. */
  cleared?: string[];
}

export function edited(settings: JsonObject, edits: Edit[]): JsonObject {
  return edits.reduce((root, edit) => withEdit(root, edit) as JsonObject, settings);
}

export function after(chart: Chart, edits: Edit[]): Chart {
  return { ...chart, settings: edited(chart.settings, edits) };
}

export function samePath(a: string[] | undefined, b: string[] | undefined): boolean {
  return a !== undefined && a.length === b?.length && a.every((key, index) => key === b[index]);
}
