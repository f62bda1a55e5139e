// Settings and positions as plain JSON, guided by their field tables.
import type { Field, Json, JsonObject } from "../types";

/** What is typed into a form is text until the server has read it, so 7 and "7" are the same. */
export function same(a: Json | undefined, b: Json | undefined): boolean {
  const plain = (_: string, value: unknown) => (typeof value === "number" ? String(value) : value);
  return JSON.stringify(a, plain) === JSON.stringify(b, plain);
}

export function asObject(value: Json | undefined): JsonObject {
  return value && typeof value === "object" && !Array.isArray(value) ? value : {};
}

export function asList(value: Json | undefined): Json[] {
  return Array.isArray(value) ? value : [];
}

export function isScalar(field: Field): boolean {
  return !["record", "list", "named", "grid"].includes(field.type);
}

export function shown(value: Json | undefined): string {
  if (Array.isArray(value)) return value.map(shown).join(", ") || "empty";
  return value === true ? "yes" : value === false ? "no" : String(value ?? "");
}

/** A value in the server's words. */
export function said(field: Field, value: Json | undefined): string {
  if (Array.isArray(value)) return value.map((item) => said(field.item ?? field, item)).join(", ") || "empty";
  return field.said?.[shown(value)] ?? shown(value);
}

/** What an item of a list is called: "Week 2". */
export function itemName({ called, item }: Field, index: number): string {
  return called?.[index] ?? `${item?.label} ${index + 1}`;
}

/** A table of fields as one field. */
export const recordOf = (fields: Field[]): Field => ({ type: "record", label: "", fields });

/** A single value's default, without any quotes round it. */
export function defaultOf(field: Field): string | undefined {
  return field.default?.replace(/^(["'])(.*)\1$/, "$2");
}

/** A value to start a new item from, where there is none to copy. */
export function blank(field: Field): Json {
  if (field.fields) return Object.fromEntries(field.fields.map((part) => [part.name, blank(part)]));
  if (field.type === "named") return {};
  if (field.item) return Array.from({ length: field.least ?? 0 }, () => blank(field.item as Field));
  if (field.type === "flag") return field.default === "yes";
  return defaultOf(field) ?? field.choices?.[0] ?? "";
}

// A path is as `edit` takes it, with lists counted from 1: "units.3".

export function valueAt(root: Json, path: string[]): Json | undefined {
  return path.reduce<Json | undefined>(
    (value, key) => (Array.isArray(value) ? value[Number(key) - 1] : asObject(value)[key]),
    root,
  );
}

export function fieldAt(fields: Field[], path: string[]): Field | undefined {
  return path.reduce<Field | undefined>(
    (field, key) => field?.item ?? field?.fields?.find((part) => part.name === key),
    recordOf(fields),
  );
}

/** A copy with one value changed or, given undefined, taken out. */
export function withValue(root: Json, [key, ...rest]: string[], value: Json | undefined): Json | undefined {
  if (key === undefined) return value;
  const changed = withValue(valueAt(root, [key]) ?? null, rest, value);
  const kept = changed === undefined ? [] : [changed];
  if (Array.isArray(root)) return [...root.slice(0, Number(key) - 1), ...kept, ...root.slice(Number(key))];
  if (changed !== undefined) return { ...asObject(root), [key]: changed };
  return Object.fromEntries(Object.entries(asObject(root)).filter(([name]) => name !== key));
}
