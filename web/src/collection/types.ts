// The collection and the games played, as docs/programmers/json.md gives them.

export interface Holding {
  army: string;
  type: string;
  painted: number;
  unpainted: number;
  notes: string;
  /** A kind, with any quality before it. */
  fights_as?: string;
}

export const KINDS = ["foot", "missiles", "skirmishers", "horse", "guns", "armour"];
export const QUALITIES = ["poor", "average", "good"];

/** The army that pieces of terrain are listed under. */
export const TERRAIN = "Terrain";
export const isTerrain = ({ army }: { army: string }) => /^(terrain|scenery)$/i.test(army.trim());

export interface Need {
  army: string;
  type: string;
  least: number;
  most: number;
  painted: number;
  to_paint: number;
  lacking: number;
}

export interface Fielding {
  scenario: string;
  variant: string | null;
  title: string;
  summary: string;
  units: number;
  to_paint: number;
  lacking: number;
  diced: boolean;
  limits: boolean;
  needs: Need[];
}

export interface Owned {
  units: Holding[];
  scenarios: Fielding[];
}

export interface NearMiss {
  type: string;
  like: string;
}

/** What was made of a spreadsheet. */
export interface Reading {
  imported: number;
  understood: string[];
  warnings: string[];
  near_misses: NearMiss[];
  blank_army: string | null;
  changes: { before: Holding | null; after: Holding | null }[];
  before: Holding[];
}

export interface LastImport {
  file: string;
  before: Holding[];
  after: Holding[];
}

export interface Play {
  entry: string | null;
  game: string | null;
  title: string;
  date: string;
  kind: "saved" | "deleted" | "away";
}

export interface Played {
  rules: string;
  title: string;
  plays: Play[];
}
