// Figures against the values of a setting.
import type { Markish } from "@observablehq/plot";
import { Chart, inks, type Plot } from "../../parts/Chart";
import { type Notch, percentTick, type Swept, written } from "./reports";

interface Props {
  title: string;
  help?: string;
  report: Swept;
  /** Of the setting. */
  label: string;
  /** Its place among the report's figures, where the two sides' wins come first. */
  figure: number;
  /** The values stand evenly spaced, whatever their size. */
  even?: boolean;
  /** A level to rule across it. */
  target?: number;
  /** The scale reaches at least this far. */
  ceiling?: number;
  more?(plot: Plot): Markish[];
}

export const valueWords = ({ values }: { values: Notch[] }, value: string) =>
  values.find((notch) => notch.value === value)?.words ?? value;

export function ValuesChart({ title, help, report, label, figure, even, target, ceiling = 0, more }: Props) {
  const played = report.values.filter(({ games }) => games > 0);
  const numbers = played.every(({ number }) => number !== undefined);
  const scaled = numbers && !even && played.length > 1;
  const placeOf = ({ number, value }: Notch) => (scaled ? number : value);
  const share = report.figures[figure]?.share ?? true;
  const ink = [inks.first, inks.second][figure] ?? inks.strong;
  const points = played
    .map((notch) => ({ at: placeOf(notch), name: notch.value, ...notch.results[figure] }))
    .filter(({ value }) => typeof value === "number");
  const present = played.filter((notch) => notch.present);
  const highest = Math.max(target ?? 0, ceiling, ...points.map(({ high }) => high ?? 0));
  const told = ({ name, value }: { name: string; value?: number | null }) => `${written(value, share)} at ${name}`;
  return (
    <Chart
      title={title}
      help={help}
      alternative={`${title}: ${points.map(told).join(", ")}.`}
      options={(plot, width) => {
        const every = Math.ceil((played.length * (numbers ? 30 : 70)) / (width - 70));
        return {
          height: 260,
          marginLeft: 46,
          marginRight: 16,
          marginBottom: 46,
          x: {
            ...(scaled
              ? { type: "linear", inset: 10, ticks: played.length <= 8 ? played.map(placeOf) : 8, tickFormat: String }
              : {
                  type: "point",
                  domain: played.map(placeOf),
                  ticks: played.filter((_, index) => index % every === 0).map(placeOf),
                  tickFormat: (value: string) => valueWords(report, value),
                }),
            label,
            labelAnchor: "center",
            labelArrow: "none",
          },
          y: {
            ...(share
              ? { domain: [0, Math.min(1, Math.max(0.01, 1.05 * highest))], tickFormat: percentTick }
              : { zero: true }),
            nice: true,
            ticks: 5,
            grid: true,
            label: null,
          },
          marks: [
            plot.ruleX(present, { x: placeOf, stroke: inks.quiet, strokeDasharray: "2 3" }),
            plot.text(present, { x: placeOf, text: () => "now", frameAnchor: "top", dy: -15 }),
            target === undefined ? null : plot.ruleY([target], { strokeDasharray: "6 4" }),
            scaled
              ? plot.areaY(points, { x: "at", y1: "low", y2: "high", fill: ink, fillOpacity: 0.18 })
              : plot.ruleX(points, { x: "at", y1: "low", y2: "high", stroke: ink, strokeWidth: 2 }),
            numbers ? plot.line(points, { x: "at", y: "value", stroke: ink, strokeWidth: scaled ? 2 : 0.75 }) : null,
            plot.dot(points, { x: "at", y: "value", fill: ink, r: 4, title: told }),
            ...(more?.(plot) ?? []),
          ],
        };
      }}
    />
  );
}
