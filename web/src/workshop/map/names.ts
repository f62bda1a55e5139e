// Entries of named lists, and what refers to them.
import { asList, asObject, fieldAt, valueAt } from "../../forms/values";
import type { Json } from "../../types";
import { looksAlike } from "../../words";
import type { Chart, Edit, Tool } from "./kit";

function isTaken(name: string, list: Json | undefined, own?: string): boolean {
  return Object.keys(asObject(list)).some((key) => key !== own && looksAlike(key, name));
}

/** Why an entry of a list, which may be called `own` at present, cannot have a name. */
export function nameProblem(name: string, list: Json | undefined, own?: string): string | undefined {
  if (!name.trim()) return "Give it a name.";
  if (/^[\d\s]+$/.test(name)) return "A name needs a letter, or it could be taken for a number.";
  return isTaken(name, list, own) ? `Another is already called ${name.trim()}.` : undefined;
}

export function freshName(stem: string, list: Json | undefined): string {
  for (let number = 1; ; number++) if (!isTaken(`${stem} ${number}`, list)) return `${stem} ${number}`;
}

function pathsMatching(root: Json | undefined, [key, ...rest]: string[]): string[][] {
  if (root === undefined) return [];
  if (key === undefined) return [[]];
  const all = Array.isArray(root) ? root.map((_, index) => `${index + 1}`) : Object.keys(asObject(root));
  return (key === "*" ? all : [key]).flatMap((each) =>
    pathsMatching(valueAt(root, [each]), rest).map((path) => [each, ...path]),
  );
}

/** Every setting that gives the name of the entry at this path. */
export function referencesTo({ links, settings }: Chart, entry: string[]): string[][] {
  return Object.entries(links)
    .filter(([, list]) => entry.length === 2 && list === entry[0])
    .flatMap(([pattern]) => pathsMatching(settings, pattern.split(".")))
    .filter((path) => valueAt(settings, path) === entry[1]);
}

export function renamed(chart: Chart, entry: string[], name: string): Edit[] {
  return [{ path: entry, rename: name, references: referencesTo(chart, entry) }];
}

// Marks

/** Those that the entries of a tool's list can have. */
export function marksFor({ tools, links }: Chart, tool: Tool): Tool[] {
  const fits = (pattern: string[], path: string[]) =>
    path.every((key, index) => [key, "*"].includes(pattern[index] ?? ""));
  const patterns = Object.keys(links).filter((pattern) => links[pattern] === tool.path.join("."));
  return tools.filter(({ kind, path }) => kind === "mark" && patterns.some((each) => fits(each.split("."), path)));
}

export const takesMany = (chart: Chart, mark: Tool) => !!fieldAt(chart.fields, mark.path)?.item;

export function hasMark({ settings }: Chart, mark: Tool, name: string): boolean {
  return [valueAt(settings, mark.path)].flat().includes(name);
}

/** A mark that only one thing can have is taken away only by giving it to another. */
export function marked(chart: Chart, mark: Tool, name: string, on: boolean): Edit[] {
  if (on === hasMark(chart, mark, name)) return [];
  if (!takesMany(chart, mark)) return on ? [{ path: mark.path, value: name }] : [];
  const others = asList(valueAt(chart.settings, mark.path)).filter((other) => other !== name);
  return [{ path: mark.path, value: on ? [...others, name] : others }];
}

/** The usual ones, any that one thing must have and none does, and a goal that all the others are part of. */
export function marksForNew(chart: Chart, tool: Tool, name: string): Edit[] {
  const names = Object.keys(asObject(valueAt(chart.settings, tool.path)));
  const isGeneral = (mark: Tool) =>
    mark.objective && names.length > 1 && names.every((other) => hasMark(chart, mark, other));
  return marksFor(chart, tool)
    .filter(
      (mark) =>
        mark.usual ||
        (takesMany(chart, mark) && isGeneral(mark)) ||
        (!takesMany(chart, mark) && !names.some((other) => hasMark(chart, mark, other))),
    )
    .flatMap((mark) => marked(chart, mark, name, true));
}

/** Takes out an entry of a tool's list, and its marks. */
export function withoutName(chart: Chart, entry: string[]): Edit[] {
  const tool = chart.tools.find(({ path }) => String(path) === String(entry.slice(0, -1)));
  const marks = tool ? marksFor(chart, tool) : [];
  return [...marks.flatMap((mark) => marked(chart, mark, entry.at(-1) ?? "", false)), { path: entry }];
}
