// What the server sends, as docs/programmers/routes.md gives it.

export type Json = string | number | boolean | null | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };
export type Pair = [number, number];
export type Row = [label: string, value: string];

export interface Side {
  id: string;
  name: string;
  automatic: boolean;
}

export type Seating = {
  players: Record<string, string>;
  dice: Record<string, string>;
  battles: string;
  real_table: boolean;
};

export interface Thrown {
  label: string;
  faces: number[];
  side?: string | null;
  typed: boolean;
  die?: number;
  /** What each die showed, where they have symbols. */
  symbols?: string[];
  card?: string;
  kind?: string;
}

export interface GameEvent {
  text: string;
  rule: string;
  throws: Thrown[];
  side?: string | null;
  row?: string;
  modifiers?: { reason: string; amount: number }[];
  heading?: boolean;
  battle?: number;
  reason?: string;
  piece?: number;
  target?: number;
  from?: number;
  place?: number;
  /** How a throw went, where it had a score to reach. */
  success?: boolean;
}

export interface Step {
  revision: number;
  events: GameEvent[];
  /** For an undo. */
  back_to?: number;
  /** Empty where the rules went on by themselves, and missing for what is no step of play. */
  order?: string;
  /** It stopped for a throw, and a later step goes on with it. */
  unfinished?: boolean;
  /** What its fighting came to, in a line. */
  upshot?: string;
}

/** Something to do to the figures on a real table. */
export interface Chore {
  kind: string;
  text: string;
  detail: string;
  piece?: number;
  side?: number;
  label?: string;
  from?: Pair;
  to?: Pair;
}

export interface Round {
  revision: number;
  hold: "figures" | "setting_out" | "battle_over" | null;
  chores: Chore[];
}

export interface Piece {
  number: number;
  side: number;
  label: string;
  name: string;
  path?: string;
  at?: Pair;
  hidden?: boolean;
  active: boolean;
  strength: number;
  full_strength: number;
  details: Row[];
  // On a measured table, in inches and degrees.
  facing?: number;
  width?: number;
  depth?: number;
  range?: number;
  arc?: number;
  reach?: number;
  move?: string;
  turn?: string;
}

export interface Odds {
  probability: number;
  exact: boolean;
  /** The trials that an estimate is from. */
  samples?: number;
  /** The enemy would be asked something, and is taken to answer sensibly. */
  replied?: boolean;
  outcomes: { text: string; probability: number; success: boolean }[];
}

export interface SceneOrder {
  order: string;
  caption: string;
  hint: string;
  piece: number;
  at?: Pair;
  facing?: number;
  group?: string;
  chosen?: boolean;
  /** It is one of many that its piece has, which are kept under this heading. */
  fold?: string;
  timely?: boolean;
  /** It costs nothing and may be given at any time, as revealing a blind may, so only its own button gives it. */
  aside?: boolean;
  rough?: boolean;
}

export type Offer = SceneOrder & Partial<Odds> & { boardOnly?: boolean };
export type Preview = ({ legal: true } & SceneOrder & Odds) | { legal: false; reason: string };

export interface Suggestion extends SceneOrder {
  reason: string;
  win: { rate: number; low: number; high: number };
  draw: number;
}

export interface Advice {
  revision: number;
  summary: string;
  assumes: string;
  /** There were too few trial games for anything but the range of a chance to be worth showing. */
  rough?: boolean;
  suggestions: Suggestion[];
}

export interface Ground {
  svg: string;
  view_box: string;
  colours: { fill: string; edge: string; emblem: string }[];
  inch?: number;
  cells?: Record<string, Pair>;
  outline?: Pair[];
  /** On a map of places, everywhere that a piece can be. */
  stops?: Pair[];
}

export interface Scene {
  status: string;
  prompt: string;
  board: "none" | "hexes" | "squares" | "table";
  ground_key: string;
  ground: Ground;
  layer: string;
  pieces: Piece[];
  panels: { title: string; rows: Row[] }[];
  traces: { from: Pair; to: Pair; strike: boolean }[];
  orders: SceneOrder[];
  extras: SceneOrder[];
  /** A picture to play on, and the id of the part of the ground that is drawn again over it. */
  backdrop?: { picture: string; lines: string };
}

export interface BattleForce {
  men: number;
  units: number;
  /** By type, in words; empty if the campaign has no rules for battles. */
  troops: string;
  notes: string;
  commander: string | null;
}

/** By side, and then by type of troops. */
export type Armies = Record<string, Record<string, number>>;

/** In the player's words, by side. */
export type Casualties = Record<string, string>;

export interface Photo {
  photo: number;
  revision: number;
  /** The `first` revision of the battle that it shows, or 0. */
  battle: number;
  caption: string;
  width: number;
  height: number;
}

export interface PendingBattle {
  number: number;
  first: number;
  casualties?: Casualties;
  terrain: string;
  mission?: string;
  defender: string | null;
  forces: Record<string, BattleForce>;
  ways: { way: string; hint: string }[];
  way: string;
  /** What it is to fight it by the player's own book, if it can be. */
  own_book?: string;
  result: { verb: string; arguments: { name: string; help?: string; choices: string[] }[] };
}

export interface Briefing {
  title: string;
  scene: Scene;
  parts: SheetPart[];
  armies: Armies;
}

export interface PastBattle {
  number: number;
  place: string;
  result: string;
  how: string;
  casualties?: Casualties;
  first: number;
  last: number;
  field: number | null;
}

interface Question {
  side: string | null;
  prompt: string;
  /** It is one that can be left to Sandtable. */
  small?: boolean;
}

export interface ThrowQuestion extends Question {
  for: "throw";
  /** The dice, and what they are for. */
  wanted: string;
  /** Whose die it is. */
  piece?: number;
  tied?: boolean;
  /** For a large die, the runs of faces that come to the same. */
  spans?: Pair[];
  dice: number;
  faces: number;
  marks?: number[];
  /** What a 1, a 2 and so on show, where the dice have symbols. */
  symbols?: string[];
  /** Dice notation, where the throw is more than like dice added up. */
  expression?: string;
  /** Each die in turn, where they are not all alike. */
  each?: { faces: number; marks?: number[] }[];
  summary?: { word: string; least: number; most: number };
}

export type Waiting =
  | (ThrowQuestion & { next: ThrowQuestion[] })
  | (Question & { for: "order"; offers: (Odds & { order: string })[] })
  | (Question & { for: "battle"; offers: (Odds & { order: string; hint: string })[]; battle: PendingBattle })
  | (Question & { for: "house_rule"; card: { name: string; text: string; outcome: string[] } })
  | (Question & { for: "card"; cards: string[] })
  | (Question & { for: "measure"; screen: boolean });

export interface Result {
  winner: string | null;
  reason: string;
}

/** A battle under the player's own book. */
export interface Ledger {
  book: string;
  stage: "deploying" | "setting_out" | "own_turn" | "orders" | "result";
  one_at_a_time: boolean;
  markers: string[];
  /** By the number of each piece on the table. */
  units: Record<
    number,
    | {
        hits: number;
        usual_hits: number;
        markers: string[];
        blind: boolean;
        awaits_order: boolean;
        foe: number;
        came_from?: Pair;
      }
    | undefined
  >;
}

export interface Game {
  game: string;
  revision: number;
  title: string;
  position: JsonObject;
  waiting: Waiting | null;
  result: Result | null;
  scene: Scene;
  steps: Step[];
  sides: Side[];
  seating: Seating;
  has_battles: boolean;
  has_stories: boolean;
  /** Whether it is played by a rulebook, whose parts can be swapped. */
  on_rulebook: boolean;
  /** While one of a campaign's battles is on the screen. */
  battle?: { number: number; place: string; first: number; joined: boolean };
  own_book?: Ledger;
  recap?: string[];
  /** Where a general has a plan. `field` is the last revision of a battle that has just ended. */
  generals?: { secret: boolean; field?: number };
  undo: { order: string | null; words: string | null; take_back: boolean; throw: boolean };
  error?: string;
}

export interface SavedGame {
  /** How it ended, if it has. */
  ending?: string | null;
  game: string;
  revision: number;
  status: string;
  title?: string;
  played?: string;
  result?: Result | null;
}

export interface Listed {
  name: string;
  title: string;
  about: string;
  rules?: string;
  rules_title?: string;
  /** It can be a campaign's rules for battles. */
  fights_battles?: boolean;
  /** Absent unless its rules are a rulebook. One that has been changed at all is the player's own. */
  rulebook?: "built in" | "own";
  /** The file is itself a rulebook. */
  is_rulebook?: boolean;
  is_campaign?: boolean;
  /** The player's own book settles its moving and fighting. */
  own_book?: boolean;
  /** Its path, if it is one of the player's own. */
  file?: string | null;
  error?: string;
}

export interface Listing {
  scenarios: Listed[];
  /** Those that are built in. */
  rulebooks: Listed[];
  /** The built-in scenarios of each, by name. */
  periods: { name: string; scenarios: string[] }[];
}

export interface Field {
  name?: string;
  /** For a list's item, what one of them is: "Week". */
  label: string;
  type: string;
  help?: string;
  range?: string;
  word?: string;
  noun?: string;
  default?: string;
  fixed?: boolean;
  /** Other settings choose from it, and only the workshop changes it. */
  stock?: boolean;
  /** It holds a scenario of its own, or may be given the name of one. */
  scenario?: boolean;
  choices?: string[];
  /** The words for those choices that are not their own. */
  said?: Record<string, string | undefined>;
  /** What each item of a list stands for, such as a side. */
  called?: string[];
  /** The client's own: help for when it holds one of these. */
  meanings?: Record<string, string | undefined>;
  fields?: Field[];
  item?: Field;
  least?: number;
  most?: number;
}

export interface Scenario extends Listed {
  credit: string;
  settings: JsonObject;
  fields: Field[];
  variants: { name: string; about: string }[];
  sides: Side[];
  has_battles: boolean;
}

export interface GameFields {
  settings: JsonObject;
  first_settings: JsonObject;
  settings_fields: Field[];
  position_fields: Field[];
}

export interface SheetPart {
  heading?: string;
  paragraph?: string;
  table?: string[][];
}

export interface RulesSheet {
  /** The name of the rule set. */
  rules: string;
  /** They are a player's, and so have no page in the manual. */
  own_rules: boolean;
  title: string;
  about: string;
  credit: string;
  parts: SheetPart[];
}

export interface DiceThrown {
  name: string;
  die: number;
  typed: boolean;
  count: number;
  mean: number;
  expected: number;
  faces: number[];
  remark: string;
}

export interface Tablet {
  on: boolean;
  local: boolean;
  urls: string[];
  qr: string;
  problem?: string;
}
