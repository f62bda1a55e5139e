// Rules as sentences with choices in them, as src/workshop/sentences makes them.
import type { Json, SheetPart } from "../types";

/** Only the server knows what one does. */
export type TreeEdit = { path: string[] } & Record<string, Json>;

export interface Box {
  id: string;
  kind: "name" | "text" | "number" | "scores" | "pick" | "tick" | "phrase" | "add" | "empty";
  /** What it reads as. */
  words: string;
  label?: string;
  mistake?: string;
  /** A tick has no chooser: these edits turn it over. */
  ticked?: boolean;
  edits?: TreeEdit[];
}

export type Run = string | Box;

/** It opens the chooser with its id. */
export interface Opener {
  id: string;
  words: string;
}

export interface Sentence {
  id: string;
  /** Whether its id has a chooser, for adding to it, moving it and removing it. */
  menu?: boolean;
  runs: Run[];
  /** Words that make no difference to play. */
  aside: Run[];
  groups: Group[];
  button?: Opener;
  mistake?: string;
}

export interface Group {
  heading?: string;
  sentences: Sentence[];
  /** The rows of a look-up table. */
  grid?: Run[][];
  add?: Opener;
  mistake?: string;
}

export interface Block {
  id: string;
  title?: string;
  help?: string;
  /** The heading under which the rules sheet tells of it. */
  sheet?: string;
  /** It may alter the odds of an attack. */
  odds?: boolean;
  /** If it is one of several, such as an order: where it is, and whether the mistake is in it. */
  path?: string[];
  wrong?: boolean;
  sentence: Sentence;
}

export interface Section {
  id: string;
  label: string;
  blocks: Block[];
}

export interface Sentences {
  sections: Section[];
  mistake?: { words: string; section: string };
}

/** What a route for sentences answers. */
export interface Worded {
  sentences: Sentences;
  /** Absent if the rules cannot be played. */
  sheet?: SheetPart[];
}

/** What is typed goes into the last of the edits, under `field`. */
export interface Typing {
  kind: Box["kind"];
  value: string;
  edits: TreeEdit[];
  field: string;
  blanks?: Piece[];
}

export interface Offer {
  words: string;
  group?: string;
  edits: TreeEdit[];
  chosen?: boolean;
  removes?: boolean;
  /** The mistake that it would make somewhere else. */
  warning?: string;
  /** A name to be asked for first, whose edits follow the offer's. */
  naming?: Typing;
  /** The chooser to go on to. */
  opens?: string;
}

/** Part of a phrase. Texts are only ever put end to end. */
export interface Piece {
  text: string;
  words: string;
  group?: string;
}

export interface PhraseChoices {
  /** The phrase as it stands, each part after the text of its join. */
  portions: (Piece & { join: string })[];
  joins: Piece[];
  ready: (Piece & { opposite?: Piece })[];
  /** One with no `values` is compared with a number, or with another like itself. */
  subjects?: (Piece & { signs: Piece[]; values?: Piece[] })[];
  numeric: boolean;
  ending: string;
}

export interface Chooser {
  title: string;
  help?: string;
  offers: Offer[];
  typing?: Typing;
  phrase?: PhraseChoices;
}

/** All that sentences need from whatever holds their tree. Each may fail, with words for the player. */
export interface Editing {
  /** Ends when the sentences that are shown have the edits. */
  onEdit(edits: TreeEdit[]): Promise<void>;
  onAsk(id: string): Promise<Chooser>;
}
