// Every single value of a form, however deep it lies, for choosing one of them.
import type { Field, Json, JsonObject } from "../types";
import { capitalise } from "../words";
import { asObject, itemName, recordOf } from "./values";

export interface Dial {
  path: string[];
  label: string;
  help: string;
  field: Field;
  value: Json | undefined;
}

function dialsIn(field: Field, value: Json | undefined, path: string[], names: string[], around: string): Dial[] {
  const help = field.help ?? around;
  const within = (part: Field, inner: Json | undefined, key: string, name: string) =>
    dialsIn(part, inner, [...path, key], [...names, name], help);
  if (field.fields)
    return field.fields.flatMap(({ name = "", ...part }) =>
      part.stock || (part.fixed && part.choices?.length === 1)
        ? []
        : within(part, asObject(value)[name], name, part.label),
    );
  const { item } = field;
  const items = value ?? field.called;
  if (item && Array.isArray(items))
    return items.flatMap((part, index) => within(item, part, String(index + 1), itemName(field, index)));
  if (item)
    return Object.entries(asObject(value)).flatMap(([name, part]) => within(item, part, name, capitalise(name)));
  return field.type === "grid" ? [] : [{ path, label: names.filter(Boolean).join(" / "), help, field, value }];
}

/** Those that lie least deep come first. Without values, a list has only the items that it always has. */
export function dialsOf(fields: Field[], values: JsonObject = {}): Dial[] {
  return dialsIn(recordOf(fields), values, [], [], "").sort((a, b) => a.path.length - b.path.length);
}
