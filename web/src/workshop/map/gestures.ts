// What a tap and a drag do, with each tool in hand.
import { distance, step } from "../../board/geometry";
import { asObject } from "../../forms/values";
import type { Pair } from "../../types";
import { painted, patchAt } from "./ground";
import { after, type Chart, type Edit, type Outcome, type Sample, type Tool } from "./kit";
import { cellsBetween, edgeAt } from "./lattice";
import { crossed, drained, drawn, follower, riverAt } from "./rivers";
import * as things from "./things";
import { joined, placeNear, wayNear, withoutWay } from "./ways";

export type Brush = "fine" | "broad" | "fill";

export interface Hand {
  tool: Tool | "move" | "erase" | "trace";
  sample?: Sample;
  brush: Brush;
  chosen?: things.Thing;
}

/** Given each point in turn, it says what the whole drag has come to. */
export type Drag = (to: Pair) => Outcome;

const NOTHING: Outcome = { edits: [] };

/** The handle that turns a unit or stretches a piece of terrain. `finger` is the radius of a fingertip. */
export function gripOf({ lattice }: Chart, thing: things.Thing | undefined, finger: number): Pair | undefined {
  if (!thing?.at) return undefined;
  const [width, depth] = thing.extent ?? [lattice.side, lattice.side];
  if (thing.tool.kind === "areas") return [thing.at[0] + width / 2, thing.at[1] + depth / 2];
  return thing.tool.facing ? step(thing.at, thing.facing ?? 0, depth / 2 + 1.3 * finger) : undefined;
}

function pulling(chart: Chart, thing: things.Thing): Drag {
  const { tool, path, at = [0, 0], extent = [0, 0] } = thing;
  if (tool.kind !== "areas") return (to) => things.turnedToward(chart, thing, to);
  const fixed: Pair = [at[0] - extent[0] / 2, at[1] - extent[1] / 2];
  return (to) => ({
    edits: [{ path, value: { ...asObject(thing.value), ...things.spanning(chart, tool, fixed, to) } }],
    chosen: path,
  });
}

/** On a map of places, a piece can only be at one of them. */
function placeFor(chart: Chart, tool: Hand["tool"], at: Pair): string | undefined {
  const bound = chart.picture.ground.stops && typeof tool !== "string" && tool.kind === "pieces";
  return bound ? placeNear(chart, at)?.place : things.placeAt(chart, at);
}

function joining(chart: Chart, tool: Tool, { sample }: Hand, from: things.Thing): Drag {
  return (to) => {
    const other = placeNear(chart, to);
    return other && other.name !== from.name
      ? joined(chart, tool, sample?.name, from, other)
      : { edits: [], line: [from.at ?? to, to] };
  };
}

/** The first tap picks a place, and the second joins it to another. */
function tappedForWay(chart: Chart, tool: Tool, hand: Hand, at: Pair): Outcome {
  const place = placeNear(chart, at);
  if (!place) return { edits: [], chosen: wayNear(chart, at)?.path };
  const from = hand.chosen?.tool === place.tool && hand.chosen.name !== place.name ? hand.chosen : undefined;
  return from ? joined(chart, tool, hand.sample?.name, from, place) : { edits: [], chosen: place.path };
}

function carrying(chart: Chart, thing: things.Thing, from: Pair): Drag {
  const [x, y] = chart.picture.ground.cells ? from : (thing.at ?? from);
  let place = thing.place;
  return (to) => {
    place = placeFor(chart, thing.tool, [x + to[0] - from[0], y + to[1] - from[1]]) ?? place;
    return things.moved(chart, thing, place);
  };
}

function painting(chart: Chart, tool: Tool, { sample, brush }: Hand, from: Pair): Drag {
  const cells = new Set<string>();
  let last = things.placeAt(chart, from);
  return (to) => {
    const cell = things.placeAt(chart, to);
    const way = cell && last ? [last, ...cellsBetween(chart.picture.ground, chart.lattice, last, cell)] : [];
    for (const each of way) {
      const round = brush === "broad" ? chart.lattice.neighbours.get(each) : undefined;
      if (brush === "fill" && cells.has(each)) continue;
      for (const touched of brush === "fill" ? patchAt(chart, tool, each) : [each, ...(round ?? [])])
        cells.add(touched);
    }
    last = cell;
    return sample?.symbol ? painted(chart, tool, [...cells], sample.symbol) : NOTHING;
  };
}

/** Near an edge, a river goes before what is in the cell. */
function rubbedOut(chart: Chart, at: Pair, among: things.Thing[], tapped: boolean): Outcome {
  const thing = things.thingAt(chart, among, at);
  const river = riverAt(chart, at, thing ? 0.3 : 0.55);
  if (river) return { edits: drained(chart, river.edge, tapped) };
  if (thing) return things.removed(chart, thing);
  const way = wayNear(chart, at);
  return way ? withoutWay(chart, way.path) : NOTHING;
}

/** Terrain on a table is spared, since it lies under everything else. */
function rubbing(chart: Chart, from: Pair): Drag {
  const edits: Edit[] = [];
  let now = chart;
  let last = from;
  return (to) => {
    const steps = Math.ceil((4 * distance(last, to)) / chart.lattice.side);
    for (let done = 0; done <= steps; done++) {
      const along = (axis: 0 | 1) => last[axis] + ((to[axis] - last[axis]) * done) / (steps || 1);
      const among = things.allThings(now).filter(({ tool }) => tool.kind !== "areas");
      const more = rubbedOut(now, [along(0), along(1)], among, false).edits;
      edits.push(...more);
      now = after(now, more);
    }
    last = to;
    return { edits: [...edits] };
  };
}

/** A tool takes hold of its own things, and one for units of any unit. */
function grasped(chart: Chart, { tool, chosen }: Hand, at: Pair): things.Thing | undefined {
  const all = things.allThings(chart);
  const anyUnit = typeof tool !== "string" && tool.kind === "pieces" && !things.isLone(chart, tool);
  const own = all.filter(
    (thing) => tool === "move" || thing.tool === tool || (anyUnit && thing.tool.kind === "pieces"),
  );
  const preferred = chart.picture.ground.cells && chosen ? [chosen] : [];
  return things.thingAt(chart, [...own, ...preferred], at);
}

/** Without one, the drag moves the map. */
export function dragFrom(chart: Chart, hand: Hand, from: Pair, finger: number): Drag | undefined {
  const { tool, chosen, sample } = hand;
  if (tool === "erase") return rubbing(chart, from);
  if (tool === "trace") return undefined;
  if (tool !== "move" && tool.kind === "ways") {
    const place = placeNear(chart, from);
    return place && joining(chart, tool, hand, place);
  }
  const grip = gripOf(chart, chosen, finger);
  if (chosen && grip && distance(grip, from) < finger) return pulling(chart, chosen);
  const thing = grasped(chart, hand, from);
  if (thing) return carrying(chart, thing, from);
  if (tool === "move") return undefined;
  if (tool.kind === "paint") return painting(chart, tool, hand, from);
  if (tool.kind === "areas")
    return (to) => things.added(chart, tool, sample?.name, "", things.spanning(chart, tool, from, to));
  if (tool.kind !== "rivers") return undefined;
  const follow = follower(chart.lattice, from);
  return (to) => drawn(chart, tool, follow(to));
}

export function tapAt(chart: Chart, hand: Hand, at: Pair): Outcome {
  const { tool, chosen, sample } = hand;
  if (tool === "trace") return NOTHING;
  if (tool === "erase") return rubbedOut(chart, at, things.allThings(chart), true);
  if (tool !== "move" && tool.kind === "ways") return tappedForWay(chart, tool, hand, at);
  const place = placeFor(chart, chosen && !chosen.at ? chosen.tool : tool, at);
  if (chosen && !chosen.at && place) return things.moved(chart, chosen, place);
  const thing = grasped(chart, hand, at);
  if (thing) return { edits: [], chosen: thing.path };
  if (tool === "move") return { edits: [], chosen: riverAt(chart, at, 0.55)?.run.river ?? wayNear(chart, at)?.path };
  if (tool.kind === "paint") return painting(chart, tool, hand, at)(at);
  if (tool.kind === "crossings") return crossed(chart, tool, at);
  if (!place && tool.kind === "pieces" && chart.picture.ground.stops)
    return { edits: [], refusal: "Tap one of the places." };
  if (tool.kind !== "rivers") return place ? things.added(chart, tool, sample?.name, place) : NOTHING;
  const edge = edgeAt(chart.lattice, chart.lattice.edges.keys(), at, 0.9);
  const river = riverAt(chart, at, 0.9);
  if (river && river.edge === edge) return { edits: [], chosen: river.run.river };
  return drawn(chart, tool, edge ? [edge] : []);
}
