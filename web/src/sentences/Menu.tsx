// Things to choose from, under the headings of their groups.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { SearchBox } from "../parts/Boxes";
import { hasWords } from "../words";

export function inGroups<Item extends { group?: string }>(items: Item[]): [string, Item[]][] {
  const groups = [...new Set(items.map(({ group = "" }) => group))];
  return groups.map((name) => [name, items.filter(({ group = "" }) => group === name)]);
}

const LONG_LIST = 16;

/** A box to search a list by, if it has more than `longest`; and those that are found. */
export function useSeeking<Item extends { words: string; group?: string }>(items: Item[], longest = LONG_LIST) {
  const [sought, setSought] = useState("");
  const found = items.filter(({ words, group = "" }) => hasWords(`${words} ${group}`, sought));
  const box = items.length > longest && <SearchBox label="Find" value={sought} onChange={setSought} />;
  return { box, found };
}

export function Menu<Item extends { group?: string }>(props: { items: Item[]; show(item: Item): ComponentChildren }) {
  return (
    <>
      {inGroups(props.items).map(([name, items]) => (
        <fieldset key={name} class="choice">
          {name && <legend>{name}</legend>}
          <div class="offers">{items.map(props.show)}</div>
        </fieldset>
      ))}
    </>
  );
}
