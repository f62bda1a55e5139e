// The roads, passes and rivers that join the places of a map of places.
import { distance, nearest, STOP_REACH } from "../../board/geometry";
import { asList, asObject, valueAt } from "../../forms/values";
import type { Pair } from "../../types";
import type { Chart, Edit, Outcome, Tool } from "./kit";
import { allThings, settingOf, type Thing } from "./things";

export interface Way {
  tool: Tool;
  path: string[];
  name: string;
  ends: string[];
  line?: [Pair, Pair];
}

/** In the picture's units, for the length that a new way is given. */
const A_MOVE = 260;
const LONGEST = 6;

const placesOf = (chart: Chart) => allThings(chart).filter(({ tool }) => tool.kind === "sites");

export function placeNear(chart: Chart, at: Pair): Thing | undefined {
  return nearest(placesOf(chart), (place) => place.at, at, STOP_REACH);
}

export function waysOf(chart: Chart): Way[] {
  const tool = chart.tools.find(({ kind }) => kind === "ways");
  const places = tool ? placesOf(chart) : [];
  return asList(tool && valueAt(chart.settings, tool.path)).map((value, index) => {
    const ends = [asObject(value).from, asObject(value).to].map(String);
    const [from, to] = ends.map((end) => places.find(({ name }) => name === end)?.at);
    const path = [...(tool?.path ?? []), `${index + 1}`];
    return { tool: tool as Tool, path, name: ends.join(" to "), ends, line: from && to && [from, to] };
  });
}

function closestPoint([a, b]: [Pair, Pair], to: Pair): Pair {
  const along = ((to[0] - a[0]) * (b[0] - a[0]) + (to[1] - a[1]) * (b[1] - a[1])) / (distance(a, b) ** 2 || 1);
  const share = Math.min(Math.max(along, 0), 1);
  return [a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1])];
}

export function wayNear(chart: Chart, at: Pair): Way | undefined {
  return nearest(waysOf(chart), ({ line }) => line && closestPoint(line, at), at, STOP_REACH / 2);
}

/** Two that are joined already have their way put in hand. */
export function joined(chart: Chart, tool: Tool, kind: string | undefined, from: Thing, to: Thing): Outcome {
  const ways = waysOf(chart);
  const old = ways.find(({ ends }) => ends.includes(from.name) && ends.includes(to.name));
  const { most = 0, noun } = settingOf(chart, tool);
  if (old) return { edits: [], chosen: old.path };
  if (ways.length >= most) return { edits: [], refusal: `These rules allow no more than ${most} ${noun}.` };
  const moves = Math.round(distance(from.at ?? [0, 0], to.at ?? [0, 0]) / A_MOVE);
  const way = { kind: kind ?? "", from: from.name, to: to.name, length: Math.min(Math.max(moves, 1), LONGEST) };
  return {
    edits: [{ path: tool.path, value: [...asList(valueAt(chart.settings, tool.path)), way] }],
    chosen: [...tool.path, `${ways.length + 1}`],
  };
}

export function withoutWays(chart: Chart, unwanted: (way: Way) => boolean): Edit[] {
  const ways = waysOf(chart);
  const path = ways.find(unwanted)?.tool.path;
  const kept = (_: unknown, index: number) => !unwanted(ways[index] as Way);
  return path ? [{ path, value: asList(valueAt(chart.settings, path)).filter(kept) }] : [];
}

export function withoutWay(chart: Chart, path: string[]): Outcome {
  return { edits: withoutWays(chart, (way) => String(way.path) === String(path)) };
}
