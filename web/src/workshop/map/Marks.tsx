// What the editor draws over the map: the stroke under the finger, what is in hand, and what is wrong.
import { cellAt, STOP_REACH } from "../../board/geometry";
import type { Pair } from "../../types";
import type { Fault } from "./faults";
import { gripOf, type Hand } from "./gestures";
import { type Chart, type Outcome, samePath } from "./kit";
import { edgeAt, middle } from "./lattice";
import { runsOf } from "./rivers";
import { allThings, type Thing } from "./things";
import { waysOf } from "./ways";

function cellsPath({ picture: { ground } }: Chart, centres: (Pair | undefined)[]): string {
  const outline = ([x, y]: Pair) => `M${ground.outline?.map(([across, down]) => [x + across, y + down]).join("L")}z`;
  return centres.map((centre) => (centre ? outline(centre) : "")).join("");
}

export function edgesPath({ lattice }: Chart, edges: Iterable<string>): string {
  return [...edges].map((edge) => (lattice.edges.has(edge) ? `M${lattice.edges.get(edge)?.join("L")}` : "")).join("");
}

function Outline({ chart, thing: { at, extent, facing }, kind }: { chart: Chart; thing: Thing; kind: string }) {
  if (!at) return null;
  if (chart.picture.ground.stops) return <circle class={kind} cx={at[0]} cy={at[1]} r={STOP_REACH} />;
  if (chart.picture.ground.cells) return <path class={kind} d={cellsPath(chart, [at])} />;
  const [width, depth] = (extent ?? [chart.lattice.side, chart.lattice.side]).map((length) => length + 8) as Pair;
  const transform = `translate(${at}) rotate(${facing ?? 0})`;
  return <rect class={kind} transform={transform} x={-width / 2} y={-depth / 2} width={width} height={depth} rx={4} />;
}

function Grip({ at, turns, finger }: { at: Pair; turns: boolean; finger: number }) {
  return (
    <g class="turn-grip" transform={`translate(${at}) scale(${finger / 22})`}>
      <circle r={14} />
      <path d={turns ? "M-7 2a7 7 0 1 1 5 5M-10-2l3 4 4-3" : "M-6-6L6 6M-6-1v-5h5M6 1v5h-5"} />
    </g>
  );
}

function Alarm({ chart, fault: { thing, edge = "" }, finger }: { chart: Chart; fault: Fault; finger: number }) {
  const ends = chart.lattice.edges.get(edge);
  const at = thing?.at ?? (ends && middle(ends));
  if (!at) return null;
  const [width, depth] = thing?.extent ?? [chart.lattice.side, chart.lattice.side];
  return (
    <g class="alarm">
      {thing ? <Outline chart={chart} thing={thing} kind="at-fault" /> : <path d={edgesPath(chart, [edge])} />}
      <g transform={`translate(${at[0] - width / 2} ${at[1] - depth * 0.6}) scale(${finger / 22})`}>
        <circle r={11} />
        <text y={6}>!</text>
      </g>
    </g>
  );
}

function Cursor({ chart, hand: { tool }, at }: { chart: Chart; hand: Hand; at: Pair }) {
  const { lattice, picture } = chart;
  if (typeof tool !== "string" && ["rivers", "crossings"].includes(tool.kind))
    return <path class="wet" d={edgesPath(chart, [edgeAt(lattice, lattice.edges.keys(), at, 0.9) ?? ""])} />;
  if (picture.ground.cells) return <path class="pointer" d={cellsPath(chart, [cellAt(picture.ground, at)?.[1]])} />;
  return <circle class="pointer" cx={at[0]} cy={at[1]} r={lattice.side / 4} />;
}

interface Props {
  chart: Chart;
  hand: Hand;
  chosen?: string[];
  stroke?: Outcome;
  faults: Fault[];
  cursor?: Pair;
  finger: number;
}

export function Marks({ chart, hand, chosen, stroke, faults, cursor, finger }: Props) {
  const thing = allThings(chart).find(({ path }) => samePath(path, chosen));
  const river = runsOf(chart, "rivers").find((run) => samePath(run.river, chosen));
  const line = stroke?.line ?? waysOf(chart).find(({ path }) => samePath(path, chosen))?.line;
  const grip = gripOf(chart, thing, finger);
  const painted = stroke?.cells?.map((cell) => chart.picture.ground.cells?.[cell]);
  return (
    <g class="marks">
      {painted && <path class="brushed" d={cellsPath(chart, painted)} />}
      {river && <path class="river-in-hand" d={edgesPath(chart, river.edges)} />}
      {line && <path class="river-in-hand" d={`M${line.join("L")}`} />}
      {stroke?.edges && <path class="wet" d={edgesPath(chart, stroke.edges)} />}
      {cursor && hand.tool !== "trace" && <Cursor chart={chart} hand={hand} at={cursor} />}
      {thing && <Outline chart={chart} thing={thing} kind="in-hand" />}
      {faults.map((fault) => (
        <Alarm key={fault.words} chart={chart} fault={fault} finger={finger} />
      ))}
      {grip && <Grip at={grip} turns={thing?.tool.kind !== "areas"} finger={finger} />}
    </g>
  );
}
