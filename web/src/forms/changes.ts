// What the player has changed in a form: as a list for the server, or carried over onto other values.
import { useRef, useState } from "preact/hooks";
import type { Json, JsonObject } from "../types";
import { asObject, same, withValue } from "./values";

/** As docs/programmers/routes.md gives it. With no value, it is a removal. */
export interface Change {
  path: string[];
  value?: Json;
}

type Value = Json | undefined;

const isObject = (value: Value): value is JsonObject => asObject(value) === value;

function changesOfList(before: Json[], after: Json[], path: string[]): Change[] {
  let kept = after.length;
  const lost = Math.max(before.length - kept, 0);
  while (lost > 0 && kept > 0 && same(after[kept - 1], before[kept - 1 + lost])) kept--;
  return [
    ...after.slice(0, kept).flatMap((item, index) => changesBetween(before[index], item, [...path, `${index + 1}`])),
    ...Array.from({ length: lost }, () => ({ path: [...path, `${kept + 1}`] })),
  ];
}

/** Order matters in a named list, so names that have moved are removed and added again. */
function changesOfObject(before: JsonObject, after: JsonObject, path: string[]): Change[] {
  const names = Object.keys(after);
  const staying = Object.keys(before).filter((name) => Object.hasOwn(after, name));
  const firstMoved = staying.findIndex((name, index) => name !== names[index]);
  const inPlace = new Set(firstMoved < 0 ? staying : staying.slice(0, firstMoved));
  return [
    ...Object.keys(before).flatMap((name) => (inPlace.has(name) ? [] : { path: [...path, name] })),
    ...names.flatMap((name) =>
      changesBetween(inPlace.has(name) ? before[name] : undefined, after[name], [...path, name]),
    ),
  ];
}

export function changesBetween(before: Value, after: Value, path: string[] = []): Change[] {
  if (same(before, after)) return [];
  if (Array.isArray(before) && Array.isArray(after)) return changesOfList(before, after, path);
  return isObject(before) && isObject(after) ? changesOfObject(before, after, path) : [{ path, value: after }];
}

/** The parts of an object that differ, for a route that leaves alone whatever is not mentioned. */
export function onlyChanged(before: Value, after: Value): JsonObject {
  const parts = changesBetween(before, after);
  return asObject(parts.reduce<Value>((all, { path, value }) => withValue(all ?? {}, path, value), {}));
}

interface Carrying {
  /** Whether a list that both have changed, and whose items cannot be matched, is left as it now is. */
  cautious: boolean;
  /** Gains the place of each change that could not be carried over. */
  lost: string[];
}

/** A list's items by their tags, if each has its own. */
function byTag(list: Json[]): Map<string, Json> | undefined {
  const tagged = new Map(list.map((item) => [String(asObject(item).id ?? ""), item]));
  return tagged.size === list.length && !tagged.has("") ? tagged : undefined;
}

function carryParts([before, mine, now]: (Map<string, Json> | undefined)[], place: string, how: Carrying) {
  return [...new Set([...(mine?.keys() ?? []), ...(now?.keys() ?? [])])].flatMap((name): [string, Json][] => {
    const value = carry(before?.get(name), mine?.get(name), now?.get(name), `${place} ${name}`.trim(), how);
    return value === undefined ? [] : [[name, value]];
  });
}

function carry(before: Value, mine: Value, now: Value, place: string, how: Carrying): Value {
  if (same(before, mine) || same(mine, now)) return now;
  if (same(before, now)) return mine;
  if (isObject(before) && isObject(mine) && isObject(now)) {
    const parts = [before, mine, now].map((object) => new Map(Object.entries(object)));
    return Object.fromEntries(carryParts(parts, place, how));
  }
  const lists = Array.isArray(before) && Array.isArray(mine) && Array.isArray(now);
  if (lists) {
    const tagged = [before, mine, now].map(byTag);
    if (tagged.every(Boolean)) return carryParts(tagged, place, how).map(([, item]) => item);
    if (before.length === mine.length && before.length === now.length)
      return now.map((item, index) => carry(before[index], mine[index], item, `${place} ${index + 1}`, how) ?? null);
  }
  if (before !== undefined && now !== undefined && !(lists && how.cautious)) return mine;
  how.lost.push(place);
  return now;
}

export interface Edited {
  /** The values with the player's changes, or undefined while there are none. */
  value?: JsonObject;
  /** Says which changes no longer fit, if any do not. */
  loss?: string;
  set(value: JsonObject | undefined): void;
}

export interface Edit {
  about?: string;
  /** What `mine` were changed from, if not the values that the form is first given. */
  before?: JsonObject;
  mine?: JsonObject;
}

interface Options {
  /** Made before the form was opened. */
  initial?: Edit;
  /** When this changes, the player's changes are about something else, and are put aside. */
  about?: string;
  /** The values are a position, in which the enemy's doings must never be reversed. */
  cautious?: boolean;
}

/** The player's changes to `now`. They stay when it becomes another variant's, or a later step's. */
export function useEdited(now: JsonObject | undefined, { initial, about, cautious = false }: Options = {}): Edited {
  const first = useRef(now);
  first.current ??= now;
  const [edit, setEdit] = useState<Edit>(initial ?? {});
  const set = (mine: JsonObject | undefined) => setEdit({ about, before: now, mine });
  if (!edit.mine || edit.about !== about) return { set };
  if (!now) return { value: edit.mine, set };
  const lost: string[] = [];
  const value = asObject(carry(edit.before ?? first.current, edit.mine, now, "", { cautious, lost }));
  return {
    value: same(value, now) ? undefined : value,
    loss: lost.length > 0 ? `What you changed in ${lost.join(", ").replace(/_/g, " ")} no longer fits.` : undefined,
    set,
  };
}
