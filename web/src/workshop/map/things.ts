// Whatever stands at one place on the map: a town, a wood on a measured table, a unit.
import { bearing, cellAt, distance, pieceAt, pointName, STOP_REACH } from "../../board/geometry";
import { asList, asObject, blank, fieldAt, valueAt } from "../../forms/values";
import type { Field, Json, JsonObject, Pair, Piece } from "../../types";
import { capitalise } from "../../words";
import { type Chart, type Edit, type Outcome, samePath, type Tool } from "./kit";
import { freshName, marksForNew, withoutName } from "./names";
import { withoutWays } from "./ways";

export interface Thing {
  tool: Tool;
  path: string[];
  name: string;
  value: Json;
  /** As the settings write it, which may be a word such as reserve. */
  place: string;
  /** Absent if it is not on the map. */
  at?: Pair;
  /** On a measured table, in the picture's units. */
  extent?: Pair;
  facing?: number;
}

/** For a piece of terrain that is put down with a tap. */
const USUAL_INCHES: Pair = [8, 6];

export const isPlaced = ({ kind }: Tool) => ["sites", "areas", "pieces", "works"].includes(kind);
export const settingOf = (chart: Chart, tool: Tool) => fieldAt(chart.fields, tool.path) as Field;
export const isLone = (chart: Chart, tool: Tool) => !settingOf(chart, tool)?.item;
export const placePath = ({ tool, path }: Thing) => (tool.place ? [...path, tool.place] : path);

/** With lists counted from 1, as in a path. */
export function entriesOf(value: Json | undefined): [string, Json][] {
  return Array.isArray(value) ? value.map((item, index) => [`${index + 1}`, item]) : Object.entries(asObject(value));
}

function pictureAt({ picture: { ground } }: Chart, place: string): Pair | undefined {
  if (ground.cells) return ground.cells[place.padStart(4, "0")];
  const [x = Number.NaN, y = Number.NaN] = place.split(",").map((part) => Number.parseFloat(part) * (ground.inch ?? 1));
  return Number.isNaN(x + y) ? undefined : [x, y];
}

export function tableSize({ size, settings }: Chart): Pair {
  return [Number(settings[size?.[0] ?? ""]), Number(settings[size?.[1] ?? ""])];
}

/** The name of the cell at a point of the picture, or of the nearest half inch on a table. */
export function placeAt(chart: Chart, at: Pair): string | undefined {
  const { ground } = chart.picture;
  if (ground.cells) return cellAt(ground, at)?.[0];
  const half = (ground.inch ?? 1) / 2;
  const within = (part: number, inches: number) => Math.min(Math.round(part / half), 2 * inches) * half;
  const [width, depth] = tableSize(chart);
  return pointName(ground, [within(at[0], width), within(at[1], depth)]);
}

function pieceFor(chart: Chart, path: string[]): Piece | undefined {
  return chart.picture.pieces.find((piece) => piece.path === path.join("."));
}

function thingOf(chart: Chart, tool: Tool, path: string[], name: string, value: Json): Thing {
  const record = asObject(value);
  const place = String((tool.place ? record[tool.place] : value) ?? "");
  const piece = pieceFor(chart, path);
  const { width, depth } = tool.kind === "areas" ? record : (piece ?? {});
  const inch = chart.picture.ground.inch;
  const extent: Pair | undefined = inch && width ? [Number(width) * inch, Number(depth) * inch] : undefined;
  return { tool, path, name, value, place, at: pictureAt(chart, place), extent, facing: piece?.facing };
}

export function thingsOf(chart: Chart, tool: Tool): Thing[] {
  const value = valueAt(chart.settings, tool.path);
  if (!isPlaced(tool) || value === undefined) return [];
  if (isLone(chart, tool)) return [thingOf(chart, tool, tool.path, tool.label, value)];
  return entriesOf(value).map(([key, item]) => {
    const kind = capitalise(String(asObject(item)[tool.type ?? ""] ?? tool.label));
    return thingOf(chart, tool, [...tool.path, key], Array.isArray(value) ? `${kind} ${key}` : key, item);
  });
}

/** The lowest first. */
export function allThings(chart: Chart): Thing[] {
  return chart.tools.flatMap((tool) => thingsOf(chart, tool));
}

function covers({ picture: { ground }, lattice }: Chart, thing: Thing, point: Pair, place?: string): boolean {
  const { at, extent, facing } = thing;
  if (!at) return false;
  if (ground.stops) return distance(at, point) < STOP_REACH * 0.75;
  if (ground.cells) return thing.place === place;
  const [width, depth] = (extent ?? [0, 0]).map((length) => length / (ground.inch ?? 1));
  return distance(at, point) < lattice.side / 2 || !!pieceAt(ground, [{ at, facing, width, depth } as Piece], point);
}

/** The uppermost. */
export function thingAt(chart: Chart, things: Thing[], point: Pair): Thing | undefined {
  const place = placeAt(chart, point);
  return things.filter((thing) => covers(chart, thing, point, place)).at(-1);
}

export function moved(chart: Chart, thing: Thing, place: string): Outcome {
  // On a map of places there is nowhere else for the others to stand, so they go with it.
  const others = pinned(chart, thing).map((edit) => (chart.picture.ground.stops ? { ...edit, value: place } : edit));
  const edits = [...others, { path: placePath(thing), value: place }];
  return { edits: place === thing.place ? [] : edits, chosen: thing.path };
}

/** In how many steps it turns a circle. A choice of directions runs clockwise from north. */
function stepsRound(chart: Chart, { tool, path }: Thing): number {
  return fieldAt(chart.fields, [...path, tool.facing ?? ""])?.choices?.length ?? 24;
}

function turned(chart: Chart, thing: Thing, degrees: number): Outcome {
  const path = [...thing.path, thing.tool.facing ?? ""];
  const steps = stepsRound(chart, thing);
  const step = (Math.round((degrees * steps) / 360) + steps) % steps;
  const value = fieldAt(chart.fields, path)?.choices?.[step] ?? String((step * 360) / steps);
  return { edits: [{ path, value }], chosen: thing.path };
}

export function turnedBy(chart: Chart, thing: Thing, steps: number): Outcome {
  return turned(chart, thing, (thing.facing ?? 0) + (steps * 360) / stepsRound(chart, thing));
}

export function turnedToward(chart: Chart, thing: Thing, point: Pair): Outcome {
  return turned(chart, thing, bearing(thing.at ?? point, point));
}

/** The centre and size of a piece of terrain that lies between two corners. */
export function spanning(chart: Chart, tool: Tool, a: Pair, b: Pair): JsonObject {
  const inches = (length: number) => Math.max(Math.round((2 * length) / (chart.picture.ground.inch ?? 1)) / 2, 1);
  return {
    [tool.place ?? ""]: placeAt(chart, [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2]) ?? "",
    width: inches(Math.abs(a[0] - b[0])),
    depth: inches(Math.abs(a[1] - b[1])),
  };
}

/** What has no default is taken from the last of its fellows. */
function newRecord(tool: Tool, fields: Field[], fellow: JsonObject, given: JsonObject): JsonObject {
  const usual: JsonObject = tool.kind === "areas" ? { width: USUAL_INCHES[0], depth: USUAL_INCHES[1] } : {};
  return Object.fromEntries(
    fields
      .filter((field) => field.default === undefined || (field.name ?? "") in given)
      .map(({ name = "", ...field }) => [name, given[name] ?? usual[name] ?? fellow[name] ?? blank(field)]),
  );
}

/** Where there can be only one, it is moved. */
export function added(chart: Chart, tool: Tool, kind: string | undefined, place: string, more?: JsonObject): Outcome {
  const fellows = thingsOf(chart, tool);
  const { item, type, most = 0, noun } = settingOf(chart, tool);
  if (!item) return { edits: [{ path: tool.path, value: place }], chosen: tool.path };
  if (fellows.length >= most) return { edits: [], refusal: `These rules allow no more than ${most} ${noun}.` };
  const given = { [tool.type ?? ""]: kind ?? "", [tool.place ?? ""]: place, ...more };
  const value = item.fields ? newRecord(tool, item.fields, asObject(fellows.at(-1)?.value), given) : place;
  const list = valueAt(chart.settings, tool.path);
  if (type !== "named")
    return {
      edits: [{ path: tool.path, value: [...asList(list), value] }],
      chosen: [...tool.path, `${fellows.length + 1}`],
    };
  const name = freshName(capitalise(kind ?? tool.label), list);
  const chosen = [...tool.path, name];
  return {
    edits: [{ path: chosen, value }, ...marksForNew(chart, tool, name)],
    chosen,
    unnamed: tool.kind === "sites",
  };
}

/** The scenario may give others' cells by the name of this place, which is about to move or go. */
function pinned(chart: Chart, thing: Thing): Edit[] {
  if (thing.tool.kind !== "sites" || isLone(chart, thing.tool)) return [];
  return allThings(chart)
    .filter((other) => other.place === thing.place && !samePath(other.path, thing.path))
    .filter((other) => other.tool.kind !== "sites" || isLone(chart, other.tool))
    .map((other) => ({ path: placePath(other), value: other.place }));
}

export function removed(chart: Chart, thing: Thing): Outcome {
  const { tool, path } = thing;
  if (isLone(chart, tool))
    return { edits: [], chosen: path, refusal: `The ${tool.label.toLowerCase()} can be moved, but not removed.` };
  const list = valueAt(chart.settings, tool.path);
  const ways = tool.kind === "sites" ? withoutWays(chart, ({ ends }) => ends.includes(thing.name)) : [];
  if (!Array.isArray(list)) return { edits: [...pinned(chart, thing), ...ways, ...withoutName(chart, path)] };
  return { edits: [{ path: tool.path, value: list.filter((_, index) => `${index + 1}` !== path.at(-1)) }] };
}
