import { Chart, inks } from "../../parts/Chart";
import type { Side } from "../../types";
import { type Comparison, percentTick, type Simulated, written } from "./reports";

export function WinsChart({ report, sides }: { report: Comparison; sides: Side[] }) {
  const [first, second] = sides.map(({ name }) => `${name} won`) as [string, string];
  const partsOf = (version: string, { wins }: Simulated) => {
    const [won = 0, lost = 0] = Object.values(wins).map(({ rate }) => rate);
    return [
      { version, label: first, ink: inks.first, from: 0, to: won },
      { version, label: "Neither", ink: inks.quiet, from: won, to: 1 - lost },
      { version, label: second, ink: inks.second, from: 1 - lost, to: 1 },
    ].filter(({ from, to }) => to - from > 1e-9);
  };
  const parts = [...partsOf("Before", report.before), ...partsOf("After", report.after)];
  const size = ({ from, to }: { from: number; to: number }) => written(to - from, true);
  return (
    <Chart
      title="Who wins"
      alternative={parts.map((part) => `${part.version}: ${part.label} ${size(part)}.`).join(" ")}
      legend={[...new Map(parts.map((part) => [part.label, part])).values()]}
      options={(plot, width) => ({
        height: 104,
        marginLeft: 56,
        marginRight: 18,
        marginTop: 0,
        marginBottom: 24,
        x: { domain: [0, 1], ticks: [0, 0.25, 0.5, 0.75, 1], tickFormat: percentTick, label: null },
        y: { domain: ["Before", "After"], label: null, tickSize: 0, padding: 0.15 },
        marks: [
          plot.barX(parts, { y: "version", x1: "from", x2: "to", fill: "ink", stroke: inks.ground }),
          plot.text(
            parts.filter(({ from, to }) => (to - from) * (width - 74) > 34),
            {
              y: "version",
              x: ({ from, to }) => (from + to) / 2,
              text: size,
              fill: ({ ink }) => (ink === inks.quiet ? inks.strong : inks.ground),
              fontWeight: 600,
            },
          ),
        ],
      })}
    />
  );
}

/** Shares and means have no unit in common, so each kind has a chart of its own. */
export function ShiftsChart({ report }: { report: Comparison }) {
  const known = report.differences.filter(({ low }) => low !== null);
  const rowsOf = (share: boolean) =>
    known
      .filter((shift) => shift.share === share && (share || shift.before))
      .map(({ label, clear, before, difference, low, high }) => {
        const unit = share ? 1 : Math.abs(before ?? 1);
        const [value, from, to] = [difference, low, high].map((change) => (change ?? 0) / unit) as [
          number,
          number,
          number,
        ];
        return { label, clear, value, from, to };
      });
  const help = "Each line is the likely range. One that crosses 0 may be luck.";
  return (
    <>
      <Forest title="Change in results, in points" help={help} unit="" rows={rowsOf(true)} />
      <Forest title="Change in the fighting and its length" unit="%" rows={rowsOf(false)} />
    </>
  );
}

interface ForestProps {
  title: string;
  help?: string;
  unit: string;
  rows: { label: string; clear: boolean; value: number; from: number; to: number }[];
}

function Forest({ title, help, unit, rows }: ForestProps) {
  if (rows.length === 0) return null;
  const reach = Math.max(0.01, ...rows.flatMap(({ from, to }) => [-from, to]));
  const tick = (share: number) => `${share > 0 ? "+" : ""}${percentTick(share).replace("%", share ? unit : "")}`;
  const ink = ({ clear }: { clear: boolean }) => (clear ? inks.strong : inks.quiet);
  return (
    <Chart
      title={title}
      help={help}
      alternative={rows.map(({ label, value }) => `${label}: ${tick(value)}.`).join(" ")}
      options={(plot, width) => {
        const marginLeft = Math.min(190, width * 0.42);
        return {
          height: 26 * rows.length + 28,
          marginLeft,
          marginRight: 22,
          marginTop: 2,
          marginBottom: 26,
          x: {
            domain: [-reach, reach],
            nice: true,
            ticks: width > 480 ? 5 : 3,
            tickFormat: tick,
            label: null,
            grid: true,
          },
          y: { domain: rows.map(({ label }) => label), label: null },
          marks: [
            plot.axisY({ tickSize: 0, tickPadding: 8, lineWidth: marginLeft / 13, textOverflow: "ellipsis" }),
            plot.ruleX([0]),
            plot.ruleY(rows, { y: "label", x1: "from", x2: "to", stroke: ink, strokeWidth: 2.5 }),
            plot.dot(rows, {
              y: "label",
              x: "value",
              r: 4,
              stroke: ink,
              fill: ({ clear }) => (clear ? inks.strong : inks.ground),
            }),
          ],
        };
      }}
    />
  );
}
