// Who wins, how, and after how long.
import { Chart, inks } from "../../parts/Chart";
import { capitalise } from "../../words";
import type { Report } from "./report";

const RESULT_INKS = [inks.first, inks.second, inks.quiet];
const MOST_BARS = 30;
const SHARE = { tickFormat: "%", label: null, grid: true, ticks: 5 };

function legendOf({ results }: Report) {
  return results.flatMap(({ title, count }, result) =>
    count ? [{ label: title, ink: RESULT_INKS[result] ?? "" }] : [],
  );
}

/** Labels go above their bars, so that a long name costs the bars no room. */
function rowsOf(titles: string[]) {
  return {
    height: 30 + 50 * titles.length,
    marginTop: 6,
    marginLeft: 10,
    marginRight: 18,
    x: { ...SHARE, domain: [0, 1] },
    y: { domain: titles, axis: null, padding: 0 },
  };
}
const BAR = { y: "title", insetTop: 24, insetBottom: 6 };
const LABEL = {
  y: "title",
  x: 0,
  dy: -13,
  textAnchor: "start",
  fontSize: 14,
  stroke: inks.ground,
  fill: inks.strong,
} as const;

const share = ({ title, rate }: { title: string; rate: number }) => `${title}: ${(100 * rate).toFixed(1)}%`;

export function Wins({ report }: { report: Report }) {
  const rows = report.results
    .map((row, result) => ({ ...row, ink: RESULT_INKS[result] }))
    .filter(({ count }, result) => count > 0 || result < 2);
  return (
    <Chart
      title="Who wins"
      help="The true share very likely lies along the thin line."
      alternative={rows.map(share).join(". ")}
      options={(plot) => ({
        ...rowsOf(rows.map(({ title }) => title)),
        marks: [
          plot.barX(rows, { ...BAR, x: "rate", fill: "ink" }),
          plot.ruleY(rows, { y: "title", x1: "low", x2: "high", dy: 9, strokeWidth: 2, marker: "tick" }),
          plot.text(rows, { ...LABEL, text: share }),
        ],
      })}
    />
  );
}

export function Endings({ report }: { report: Report }) {
  const { endings, games } = report;
  if (endings.length < 2) return null;
  const parts = endings.flatMap(({ title, by_result }) =>
    by_result.map((count, result) => ({ title, rate: count / games, ink: RESULT_INKS[result] })),
  );
  return (
    <Chart
      title="How games end"
      legend={legendOf(report)}
      alternative={endings.map(share).join(". ")}
      options={(plot) => ({
        ...rowsOf(endings.map(({ title }) => title)),
        marks: [plot.barX(parts, { ...BAR, x: "rate", fill: "ink" }), plot.text(endings, { ...LABEL, text: share })],
      })}
    />
  );
}

export function Lengths({ report }: { report: Report }) {
  const { unit, mean, median, counts } = report.length;
  // One great bar would say no more than the findings do.
  if (counts.length < 2 || counts.some(({ count }) => count > 0.98 * report.games)) return null;
  const [least, most] = [counts[0]?.length ?? 0, counts.at(-1)?.length ?? 0];
  const width = Math.ceil((most - least + 1) / MOST_BARS);
  const bars = Array.from({ length: Math.floor((most - least) / width) + 1 }, (_, index) => least + index * width);
  const parts = bars.flatMap((from) =>
    RESULT_INKS.map((ink, result) => ({
      from: from - 0.5,
      to: from + width - 0.5,
      ink,
      rate: counts
        .filter(({ length }) => length >= from && length < from + width)
        .reduce((sum, { by_result }) => sum + (by_result[result] ?? 0) / report.games, 0),
    })),
  );
  const summary = `From ${least} to ${most} ${unit}s, with a mean of ${mean.toFixed(1)}. Half are over within ${median}.`;
  return (
    <Chart
      title="How long games last"
      help={summary}
      legend={legendOf(report)}
      alternative={summary}
      options={(plot) => ({
        height: 230,
        marginBottom: 40,
        marginLeft: 44,
        x: {
          label: capitalise(`${unit}s`),
          labelAnchor: "center",
          labelArrow: false,
          tickFormat: "d",
          ticks: most - least < 12 ? bars : 8,
        },
        y: SHARE,
        marks: [
          plot.rectY(parts, { x1: "from", x2: "to", y: "rate", fill: "ink", insetLeft: 1, insetRight: 1 }),
          plot.ruleY([0]),
        ],
      })}
    />
  );
}
