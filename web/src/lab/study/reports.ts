// What compare, sweep and balance answer, as docs/programmers/json.md gives it, and how their figures are written.

export interface Figure {
  kind: string;
  name: string;
  label: string;
  help: string;
  share: boolean;
}

export interface Report {
  games: number;
  side: string;
  verdict: string;
  notes: string[];
}

export interface Rate {
  rate: number;
  low: number;
  high: number;
}

export interface Simulated {
  games: number;
  wins: Record<string, Rate>;
}

export interface Shift extends Figure {
  before: number | null;
  after: number | null;
  difference: number | null;
  low: number | null;
  high: number | null;
  clear: boolean;
}

export interface Comparison extends Report {
  changes: string[];
  differences: Shift[];
  before: Simulated;
  after: Simulated;
}

export interface Notch {
  value: string;
  words: string;
  number?: number;
  present: boolean;
  games: number;
  refused?: string;
  results: { value: number | null; low: number | null; high: number | null }[];
}

export interface Swept extends Report {
  figures: Figure[];
  values: Notch[];
}

export interface Balanced extends Swept {
  target: number;
  /** The sides were to have equal chances. */
  even: boolean;
  outcome: "met" | "missed" | "unsure" | "unchecked";
  value: string;
  check: Simulated | null;
}

export function written(value: number | null | undefined, share: boolean): string {
  if (typeof value !== "number") return "–";
  return share ? `${(100 * value).toFixed(1)}%` : value.toFixed(2);
}

export function signed(change: number | null, share: boolean): string {
  if (change === null) return "–";
  const size = Math.abs(share ? 100 * change : change);
  let decimals = share ? 1 : 2;
  if (size < 1e-7) return (0).toFixed(decimals);
  while (size < 10 ** -decimals / 2) decimals++;
  return `${change < 0 ? "−" : "+"}${size.toFixed(decimals)}`;
}

/** For an axis. */
export function percentTick(share: number): string {
  return `${Number((100 * share).toFixed(2))}%`.replace("-", "−");
}
