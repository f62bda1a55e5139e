// What each level of a form is told about a search, and about mistakes, by the level above.
import type { Field, Json } from "../types";
import { asObject, shown } from "./values";

/** What the server has said of one value. Its path starts from the part of the form that is given it: "2.hex". */
export interface Mistake {
  path: string;
  sentence: string;
}

export interface Narrowing {
  /** Words searched for that no level above has matched. */
  words?: string[];
  /** The search is for this very part, by its name. */
  named?: boolean;
  onlyChanged?: boolean;
  /** This level alone starts unfolded. */
  unfolded?: boolean;
  mistakes?: Mistake[];
}

/** Those within one part, which may be several levels down: "units.3". */
export function mistakesIn(mistakes: Mistake[] = [], key: string | number): Mistake[] {
  return mistakes
    .filter(({ path }) => `${path}.`.startsWith(`${key}.`))
    .map(({ path, sentence }) => ({ path: path.slice(`${key}.`.length), sentence }));
}

const plain = (text: string) => text.toLowerCase().replace(/_/g, " ");

export const wordsOf = (search: string) => plain(search).split(/\s+/).filter(Boolean);

function allText(field: Field, value: Json | undefined): string {
  const { name = "", label, help = "", fields, item } = field;
  const inside = fields
    ? fields.map((part) => allText(part, asObject(value)[part.name ?? ""]))
    : item
      ? Object.entries(value ?? {}).map(([key, part]) => `${Array.isArray(value) ? "" : key} ${allText(item, part)}`)
      : [shown(value)];
  return [name, label, help, ...inside].join(" ");
}

/** For one part of a form, or undefined if the search hides it. */
export function narrowTo(above: Narrowing, key: string, field: Field, value: Json | undefined): Narrowing | undefined {
  const own = plain(`${key} ${field.name ? field.label : ""} ${field.help ?? ""}`);
  const words = above.words?.filter((word) => !own.includes(word)) ?? [];
  const all = words.length > 0 ? plain(allText(field, value)) : "";
  if (!words.every((word) => all.includes(word))) return undefined;
  const named = [key, field.label].some((name) => above.words?.join(" ") === plain(name));
  return { words, named, onlyChanged: above.onlyChanged, mistakes: mistakesIn(above.mistakes, key) };
}

/** Whether what the player is after is inside, so that it should be unfolded. */
export function leadsIn({ words = [], named, onlyChanged, mistakes = [] }: Narrowing): boolean {
  return words.some((word) => word.length > 2) || named || onlyChanged || mistakes.length > 0;
}
