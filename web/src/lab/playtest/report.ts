// A playtest's report, as docs/programmers/json.md gives it.
import type { Rate } from "../study/reports";

interface Result extends Rate {
  title: string;
  count: number;
}

/** Games won by the first side, won by the second, and drawn. */
type ByResult = [number, number, number];

export interface UnitType {
  side: string;
  side_name: string;
  name: string;
  fielded: number;
  lost: number;
  attacks: number;
  harm_done: number;
  harm_taken: number;
}

export interface Neglected {
  kind: string;
  title: string;
  in_battles: boolean;
  times: number;
}

export interface Example {
  name: string;
  title: string;
  about: string;
  number: number;
}

export interface Report {
  games: number;
  findings: string[];
  results: Result[];
  endings: (Result & { by_result: ByResult })[];
  length: {
    unit: string;
    mean: number;
    median: number;
    counts: { length: number; count: number; by_result: ByResult }[];
  };
  units: { per: string; harm: string | null; types: UnitType[] };
  neglected: Neglected[];
  fighting: { ground: { ground: string; board: number; share: number }[] } | null;
  map: { view_box: string; svg: string; caption: string; key: { share: string; colour: string }[] } | null;
  examples: Example[];
}
