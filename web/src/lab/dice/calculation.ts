// What the server works out from dice notation, and the words for it.
export interface Band {
  from: number;
  to: number;
  probability: number;
  at_least: number;
  at_most: number;
}

export interface Calculation {
  expression: string;
  note?: string;
  mean: number;
  deviation: number;
  least: number;
  most: number;
  bands: Band[];
}

export type Measure = "probability" | "at_least" | "at_most";

export const measures: { value: Measure; label: string; title: string }[] = [
  { value: "probability", label: "Exactly", title: "The chance of each result" },
  { value: "at_least", label: "At least", title: "The chance of each result or more" },
  { value: "at_most", label: "At most", title: "The chance of each result or less" },
];

/** "At least" is measured from a band's first value, and "at most" from its last. */
export function nameOf({ from, to }: Band, measure: Measure = "probability"): string {
  if (measure !== "probability") return String(measure === "at_least" ? from : to);
  return from === to ? String(from) : `${from} to ${to}`;
}

/** Never rounded to impossible or certain. */
export function figureOf({ least, most }: Calculation, band: Band, measure: Measure): string {
  const chance = band[measure];
  if ((measure === "at_most" || band.from === least) && (measure === "at_least" || band.to === most)) return "100%";
  return chance < 0.00005 ? "<0.01%" : chance > 0.99995 ? ">99.99%" : `${(100 * chance).toFixed(2)}%`;
}

export function summaryOf({ least, most, mean, deviation }: Calculation): string {
  return `From ${least} to ${most}, with a mean of ${mean.toFixed(2)} and a standard deviation of ${deviation.toFixed(2)}.`;
}
