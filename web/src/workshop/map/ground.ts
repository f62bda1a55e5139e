// Painting the grid, changing the size of the map, and clearing it.
import { asList, valueAt } from "../../forms/values";
import type { Pair } from "../../types";
import { after, type Chart, type Edit, type Outcome, type Tool } from "./kit";
import { cellName, columnAndRow, edgeName } from "./lattice";
import { takesMany } from "./names";
import { redrawn, runsOf } from "./rivers";
import { allThings, isLone, isPlaced, placePath, settingOf, tableSize } from "./things";
import { turnedOff } from "./Undrawn";

export const paintTool = (chart: Chart) => chart.tools.find(({ kind }) => kind === "paint");

function rowsOf(chart: Chart, tool: Tool): string[][] {
  return asList(valueAt(chart.settings, tool.path)).map((row) => [...String(row)]);
}

function symbolAt(chart: Chart, tool: Tool, cell: string): string | undefined {
  const [column, row] = columnAndRow(cell);
  return String(asList(valueAt(chart.settings, tool.path))[row])[column];
}

export function painted(chart: Chart, tool: Tool, cells: string[], symbol: string): Outcome {
  const changed = cells.filter((cell) => symbolAt(chart, tool, cell) !== symbol);
  const rows = rowsOf(chart, tool);
  for (const [column, row] of changed.map(columnAndRow)) rows[row]?.splice(column, 1, symbol);
  return { edits: changed.length ? [{ path: tool.path, value: rows.map((row) => row.join("")) }] : [], cells };
}

/** A cell, and all of the same terrain that join it. */
export function patchAt(chart: Chart, tool: Tool, start: string): string[] {
  const patch = new Set([start]);
  for (const cell of patch)
    for (const next of chart.lattice.neighbours.get(cell) ?? [])
      if (symbolAt(chart, tool, next) === symbolAt(chart, tool, start)) patch.add(next);
  return [...patch];
}

/** In columns and rows, or in inches. */
export function sizeOf(chart: Chart): Pair {
  const tool = paintTool(chart);
  const rows = tool && rowsOf(chart, tool);
  return rows ? [rows[0]?.length ?? 0, rows.length] : tableSize(chart);
}

const within = (value: number, most: number) => Math.min(Math.max(value, 0), most);

function resizedGrid(chart: Chart, tool: Tool, [columns, rows]: Pair, [east, south]: Pair, symbol: string): Edit[] {
  const old = rowsOf(chart, tool);
  const value = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => old[row - south]?.[column - east] ?? symbol).join(""),
  );
  const shifted = (cell: string) => {
    const [column, row] = columnAndRow(cell);
    const to: Pair = [column + east, row + south];
    const kept: Pair = [within(to[0], columns - 1), within(to[1], rows - 1)];
    return { name: cellName(...kept), cut: String(kept) !== String(to) };
  };
  const things = allThings(chart).filter((thing) => /^\d+$/.test(thing.place));
  return [
    { path: tool.path, value },
    ...things
      .filter(({ place }) => shifted(place).name !== place)
      .map((thing) => ({ path: placePath(thing), value: shifted(thing.place).name })),
    ...redrawn(chart, runsOf(chart), (edge) => {
      const [a, b] = edge.split("-").map(shifted);
      return !a || !b || a.cut || b.cut ? undefined : edgeName(a.name, b.name);
    }),
  ];
}

function resizedTable(chart: Chart, size: Pair, shift: Pair): Edit[] {
  const edits: Edit[] = (chart.size ?? []).map((name, axis) => ({ path: [name], value: size[axis] }));
  for (const thing of allThings(chart).filter(({ at }) => at)) {
    const margin = thing.tool.kind === "pieces" ? Math.max(...(thing.extent ?? [0])) / chart.lattice.side : 0;
    const parts = thing.place.split(",").map((part, axis) => {
      const to = Number(part) + (shift[axis] ?? 0);
      const most = size[axis] ?? 0;
      return Math.round(10 * (to === within(to, most) ? to : margin + within(to - margin, most - 2 * margin))) / 10;
    });
    if (String(parts) !== thing.place) edits.push({ path: placePath(thing), value: String(parts) });
  }
  return edits;
}

/**
 * `shift` is how far everything moves east and south. Rivers are cut at the new edge, and anything else that would
 * fall off is brought back to it. New cells have the terrain of `symbol`.
 */
export function resized(chart: Chart, size: Pair, shift: Pair, symbol: string): Edit[] {
  const tool = paintTool(chart);
  return tool ? resizedGrid(chart, tool, size, shift, symbol) : resizedTable(chart, size, shift);
}

function emptied(chart: Chart, tool: Tool, keepArmies: boolean): boolean {
  if (tool.kind === "mark") return takesMany(chart, tool);
  if (tool.kind === "pieces" && keepArmies) return false;
  return tool.kind === "rivers" || tool.kind === "ways" || (isPlaced(tool) && !isLone(chart, tool));
}

/**
 * Nothing is left to the dice. What is kept has its place written out afresh, since it may have been given by a name
 * that has gone.
 */
export function cleared(chart: Chart, size: Pair, symbol: string, keepArmies: boolean): Outcome {
  const paint = paintTool(chart);
  const tools = chart.tools.filter((tool) => emptied(chart, tool, keepArmies));
  const edits: Edit[] = [
    ...tools.map((tool) => ({ path: tool.path, value: settingOf(chart, tool).type === "named" ? {} : [] })),
    ...chart.undrawn.flatMap(turnedOff),
  ];
  const bare = after(chart, paint ? [...edits, { path: paint.path, value: [] }] : edits);
  const pins = allThings(bare).map((thing) => ({ path: placePath(thing), value: thing.place }));
  return {
    edits: [...edits, ...pins, ...resized(bare, size, [0, 0], symbol)],
    cleared: [...tools, ...(paint ? [paint] : [])]
      .filter(({ kind }) => kind !== "mark")
      .map(({ path }) => path[0] ?? ""),
  };
}
