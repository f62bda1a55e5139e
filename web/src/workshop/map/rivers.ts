// Rivers that run along the edges of cells, and their crossings.
import { distance, nearest } from "../../board/geometry";
import { asList, asObject, valueAt } from "../../forms/values";
import type { Pair } from "../../types";
import { after, type Chart, type Edit, type Outcome, type Tool } from "./kit";
import { edgeAt, type Lattice } from "./lattice";
import { freshName, marksForNew, withoutName } from "./names";

/** One list of edges: a river's own, or its bridges or fords. */
export interface Run {
  tool: Tool;
  river: string[];
  path: string[];
  edges: string[];
}

export function runsOf(chart: Chart, kind?: Tool["kind"]): Run[] {
  const tools = chart.tools.filter((tool) => (kind ? [kind] : ["rivers", "crossings"]).includes(tool.kind));
  return tools.flatMap((tool) =>
    Object.keys(asObject(valueAt(chart.settings, tool.path))).map((name) => {
      const river = [...tool.path, name];
      const path = tool.place ? [...river, tool.place] : river;
      return { tool, river, path, edges: asList(valueAt(chart.settings, path)).map(String) };
    }),
  );
}

/** The river's edge that is near a point. */
export function riverAt(chart: Chart, at: Pair, reach: number): { run: Run; edge: string } | undefined {
  const runs = runsOf(chart, "rivers");
  const all = runs.flatMap((run) => run.edges);
  const edge = edgeAt(chart.lattice, all, at, reach);
  const run = runs.find(({ edges }) => edge && edges.includes(edge));
  return run && edge ? { run, edge } : undefined;
}

/** Follows a finger from corner to corner, and gives the edges so far. Going back rubs out. */
export function follower({ corners, edges, side }: Lattice, start: Pair): (to: Pair) => string[] {
  const way: string[] = [];
  let here = nearest(corners.values(), (corner) => corner.at, start)?.at ?? start;
  const farEnd = (edge: string) => edges.get(edge)?.find((end) => String(end) !== String(here));
  return (to) => {
    for (;;) {
      const edge = nearest(corners.get(String(here))?.edges ?? [], farEnd, to, distance(here, to) - side / 8);
      if (!edge) return [...way];
      if (way.at(-1) === edge) way.pop();
      else way.push(edge);
      here = farEnd(edge) ?? here;
    }
  };
}

function looseEnds(lattice: Lattice, edges: string[]): string[] {
  const ends = edges.flatMap((edge) => lattice.edges.get(edge)?.map(String) ?? []);
  return ends.filter((end) => ends.indexOf(end) === ends.lastIndexOf(end));
}

/** Edges that meet the end of a river lengthen it. Any others are a new river. */
export function drawn(chart: Chart, tool: Tool, stroke: string[]): Outcome {
  const runs = runsOf(chart, "rivers");
  const edges = [...new Set(stroke)].filter((edge) => !runs.some((run) => run.edges.includes(edge)));
  if (edges.length === 0) return { edits: [] };
  const ends = looseEnds(chart.lattice, edges);
  const met = runs.find((run) => looseEnds(chart.lattice, run.edges).some((end) => ends.includes(end)));
  if (met) return { edits: [{ path: met.path, value: [...met.edges, ...edges] }], chosen: met.river, edges };
  const name = freshName(tool.label, valueAt(chart.settings, tool.path));
  const chosen = [...tool.path, name];
  const value = tool.place ? { [tool.place]: edges } : edges;
  return { edits: [{ path: chosen, value }, ...marksForNew(chart, tool, name)], chosen, edges, unnamed: true };
}

/** Gives each edge a new name, or with none takes it out. A river with no edges left goes too. */
export function redrawn(chart: Chart, runs: Run[], change: (edge: string) => string | undefined): Edit[] {
  const changed = runs.map((run) => ({ run, edges: run.edges.flatMap((edge) => change(edge) ?? []) }));
  const edits: Edit[] = changed
    .filter(({ run, edges }) => String(edges) !== String(run.edges))
    .map(({ run, edges }) => ({ path: run.path, value: edges }));
  for (const { run, edges } of changed)
    if (run.tool.kind === "rivers" && edges.length === 0) edits.push(...withoutName(after(chart, edits), run.river));
  return edits;
}

/** Puts a crossing on the nearest river, in place of any other, or takes it away again. */
export function crossed(chart: Chart, tool: Tool, at: Pair): Outcome {
  const found = riverAt(chart, at, 0.75);
  if (!found) return { edits: [], refusal: `A ${tool.label.toLowerCase()} needs a river. Tap on one.` };
  const runs = runsOf(chart, "crossings");
  const own = runs.find((run) => run.tool === tool && String(run.river) === String(found.run.river));
  const edits = redrawn(chart, runs, (edge) => (edge === found.edge ? undefined : edge));
  if (own && !own.edges.includes(found.edge)) edits.push({ path: own.path, value: [...own.edges, found.edge] });
  return { edits };
}

/** A crossing goes first, if there is one, and then the river under it. */
export function drained(chart: Chart, gone: string, crossingFirst: boolean): Edit[] {
  const without = (runs: Run[]) => redrawn(chart, runs, (edge) => (edge === gone ? undefined : edge));
  const crossing = crossingFirst ? without(runsOf(chart, "crossings")) : [];
  return crossing.length > 0 ? crossing : without(runsOf(chart));
}
