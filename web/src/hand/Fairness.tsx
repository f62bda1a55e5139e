import { Dialog } from "../parts/Dialog";
import { useFetch } from "../parts/hooks";
import type { DiceThrown } from "../types";
import { capitalise } from "../words";
import type { HandProps } from "./opened";

/** A bar a face or, for a die with many, a bar for each tenth of them. The line is where fair dice would tend. */
function Bars({ faces, count }: DiceThrown) {
  const span = faces.length > 20 && faces.length % 10 === 0 ? faces.length / 10 : 1;
  const bars = Array.from({ length: faces.length / span }, (_, bar) =>
    faces.slice(bar * span, (bar + 1) * span).reduce((a, b) => a + b),
  );
  const width = 360 / bars.length;
  const top = (height: number) => 74 - (58 * height) / Math.max(...bars);
  const label = (bar: number) => (span > 1 ? `${bar * span + 1}–${(bar + 1) * span}` : String(bar + 1));
  return (
    <svg
      class="bars"
      viewBox="0 0 360 92"
      role="img"
      aria-label={bars.map((height, bar) => `${label(bar)}: ${height}`).join(", ")}
    >
      {bars.map((height, bar) => (
        <g key={bar} transform={`translate(${(bar + 0.5) * width})`}>
          <rect x={-0.36 * width} y={top(height)} width={0.72 * width} height={75 - top(height)} />
          <text y={top(height) - 4}>{height}</text>
          <text y={88}>{label(bar)}</text>
        </g>
      ))}
      <path d={`M0 ${top(count / bars.length)}h360`} />
    </svg>
  );
}

export function FairnessDialog({ game, onClose }: HandProps) {
  const { data, error } = useFetch<{ dice: DiceThrown[] }>(`games/${game.game}/dice`);
  return (
    <Dialog title="Are the dice fair?" error={error} onClose={onClose}>
      {data?.dice.length === 0 && <p>No dice have been thrown yet.</p>}
      {data?.dice.map((thrown) => (
        <section class="fairness" key={`${thrown.name} ${thrown.die} ${thrown.typed}`}>
          <h3>
            {thrown.name}: d{thrown.die}, thrown by {thrown.typed ? "you" : "Sandtable"}
          </h3>
          <p>
            {thrown.count} thrown, averaging {thrown.mean.toFixed(2)} where fair dice tend to {thrown.expected}.{" "}
            {capitalise(thrown.remark)}.
          </p>
          <Bars {...thrown} />
        </section>
      ))}
    </Dialog>
  );
}
