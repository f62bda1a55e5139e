// What each level of a form is told about a search, and about mistakes, by the level above.
import type { Field, Json } from "../types";
import { asObject, shown } from "./values";

export interface Narrowing {
  /** Words searched for that no level above has matched. */
  words?: string[];
  /** The search is for this very part, by its name. */
  named?: boolean;
  onlyChanged?: boolean;
  /** This level alone starts unfolded. */
  unfolded?: boolean;
  /** Messages, each after the rest of its path: ".2.hex: That is in the sea." */
  mistakes?: string[];
}

/** The server's messages, for a form whose paths start where theirs do. */
export function mistakesOf(messages: string[]): string[] {
  return messages.map((message) =>
    `.${message}`.replace(/^(?:\.|(.+?): )"(\w+)" is missing\. Add it\..*/, "$1.$2: This is needed."),
  );
}

export function mistakesIn(mistakes: string[] = [], key: string | number): string[] {
  return mistakes
    .filter((mistake) => [".", ":"].some((mark) => mistake.startsWith(`.${key}${mark}`)))
    .map((mistake) => mistake.slice(`.${key}`.length));
}

const plain = (text: string) => text.toLowerCase().replace(/_/g, " ");

export const wordsOf = (search: string) => plain(search).split(/\s+/).filter(Boolean);

function allText(field: Field, value: Json | undefined): string {
  const { name = "", help = "", fields, item } = field;
  const inside = fields
    ? fields.map((part) => allText(part, asObject(value)[part.name ?? ""]))
    : item
      ? Object.entries(value ?? {}).map(([key, part]) => `${Array.isArray(value) ? "" : key} ${allText(item, part)}`)
      : [shown(value)];
  return [name, help, ...inside].join(" ");
}

/** For one part of a form, or undefined if the search hides it. */
export function narrowTo(above: Narrowing, key: string, field: Field, value: Json | undefined): Narrowing | undefined {
  const own = plain(`${key} ${field.help ?? ""}`);
  const words = above.words?.filter((word) => !own.includes(word)) ?? [];
  const all = words.length > 0 ? plain(allText(field, value)) : "";
  if (!words.every((word) => all.includes(word))) return undefined;
  const named = above.words?.join(" ") === plain(key);
  return { words, named, onlyChanged: above.onlyChanged, mistakes: mistakesIn(above.mistakes, key) };
}

/** Whether what the player is after is inside, so that it should be unfolded. */
export function leadsIn({ words = [], named, onlyChanged, mistakes = [] }: Narrowing): boolean {
  return words.some((word) => word.length > 2) || named || onlyChanged || mistakes.length > 0;
}
