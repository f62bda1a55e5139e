// What a file must say to turn the value that it inherits into another. docs/scenarios.md gives the rules of merging.
import { asList, asObject, defaultOf, isScalar, same, shown } from "../../forms/values";
import type { Field, Json } from "../../types";
import { fold } from "./parts";
import { oneLine, quoted, type Written } from "./write";

/** What is inherited: undefined if only the fields' own defaults are, and null if that cannot be known. */
export type Under = Json | undefined;

export const REMOVE: Written = { raw: "remove" };
export const THE_REST = "everything else";

const startsEmpty = (field: Field) => /^(|\[\]|\{\}|none)$/.test(field.default ?? "");

export function known(field: Field, under: Under): Under {
  return under === undefined && !isScalar(field) && !startsEmpty(field) ? null : under;
}

export function underName(under: Under, name: string): Under {
  if (under === null) return null;
  return Object.entries(asObject(under)).find(([key]) => fold(key) === fold(name))?.[1];
}

function isDefault(field: Field, value: Json): boolean {
  if (field.default === undefined) return false;
  if (isScalar(field)) return shown(value) === defaultOf(field);
  return !field.fields && startsEmpty(field) && Object.keys(value ?? {}).length === 0;
}

/** Whether changing, removing and adding names, with the new ones last, leaves them in the right order. */
export function keepsOrder(before: string[], now: string[]): boolean {
  const added = now.filter((name) => !before.some((old) => fold(old) === fold(name)));
  return same([...before.filter((name) => now.includes(name)), ...added], now);
}

function named(field: Field, now: Json, under: Under): Written {
  const item = field.item as Field;
  const entries = Object.entries(asObject(now));
  const names = entries.map(([name]) => name);
  const inherited = Object.keys(asObject(under));
  const gone = inherited.filter((name) => !names.includes(name));
  if (entries.length === 0) return { raw: "none" };
  const afresh = under === null || !keepsOrder(inherited, names) || gone.length > names.length || same(now, under);
  const pairs = entries
    .filter(([name, value]) => afresh || !same(value, underName(under, name)))
    .map(([name, value]): [string, Written] => [name, overlay(item, value, underName(under, name), true)]);
  return { pairs: [...pairs, ...(afresh ? [THE_REST] : gone).map((name): [string, Written] => [name, REMOVE])] };
}

export const mapRow = (row: Json, spaced: boolean) => (spaced ? [...shown(row)].join(" ") : oneLine(shown(row)));

/** Whether nothing need be written. */
export function goesWithoutSaying(field: Field, now: Json, under: Under): boolean {
  return under === undefined ? isDefault(field, now) : same(now, under);
}

export function overlay(field: Field, now: Json, inherited: Under, brief = false): Written {
  const under = known(field, inherited);
  if (field.type === "named") return named(field, now, under);
  if (field.type === "grid") return { items: asList(now).map((row) => ({ raw: quoted(mapRow(row, false)) })) };
  if (field.item) return { items: asList(now).map((item) => overlay(field.item as Field, item, undefined, true)) };
  if (!field.fields || typeof now !== "object") return shown(now);
  const pairs = field.fields.flatMap((part): [string, Written][] => {
    const name = part.name ?? "";
    const value = asObject(now)[name];
    if (value === undefined || goesWithoutSaying(part, value, underName(under, name))) return [];
    const written = overlay(part, value, underName(under, name));
    return part.fields && same(written as Json, { pairs: [], brief: false }) ? [] : [[name, written]];
  });
  return { pairs, brief };
}
