// Changes of name. The server carries each through to all that refers to it; the page only shows it at once.
import { asObject, same, valueAt, withValue } from "../forms/values";
import type { Json } from "../types";
import type { Edit } from "./draft";

/** Something that is renamed keeps its place in its list. */
export function withEdit(root: Json, { path, value, rename, references = [] }: Edit): Json {
  if (rename === undefined) return withValue(root, path, value) ?? {};
  const list = path.slice(0, -1);
  const entries = Object.entries(asObject(valueAt(root, list)));
  const renamed = Object.fromEntries(entries.map(([key, entry]) => [key === path.at(-1) ? rename : key, entry]));
  return references.reduce<Json>(
    (all, reference) => withValue(all, reference, rename) ?? {},
    entries.length > 0 ? (withValue(root, list, renamed) ?? {}) : root,
  );
}

function renamesBetween(before: Json | undefined, after: Json | undefined, path: string[]): Edit[] {
  const [was, now] = [asObject(before), asObject(after)];
  const names = Object.keys(now);
  return Object.keys(was).flatMap((old, index) => {
    if (Object.hasOwn(now, old)) return was[old] === now[old] ? [] : renamesBetween(was[old], now[old], [...path, old]);
    const rename = names[index] ?? "";
    const moved = names.length === Object.keys(was).length && !Object.hasOwn(was, rename);
    return moved && same(was[old], now[rename]) ? [{ path: [...path, old], rename }] : [];
  });
}

/** For a form that gives only its new value: an entry that is the same but for its name has been renamed. */
export function editsTo(path: string[], before: Json | undefined, value: Json): Edit[] {
  return [...renamesBetween(before, value, path), { path, value }];
}

/** What leads from one history of renames to another, which undo may have cut short. */
export function renamesFrom(saved: Edit[], now: Edit[]): Edit[] {
  const parting = saved.findIndex((edit, index) => edit !== now[index]);
  const shared = parting < 0 ? saved.length : parting;
  const undone = saved
    .slice(shared)
    .map(({ path, rename = "" }) => ({ path: [...path.slice(0, -1), rename], rename: path.at(-1) }));
  return [...undone.reverse(), ...now.slice(shared)];
}
