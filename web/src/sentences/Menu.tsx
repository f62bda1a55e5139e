// Things to choose from, under the headings of their groups.
import type { ComponentChildren } from "preact";

export function inGroups<Item extends { group?: string }>(items: Item[]): [string, Item[]][] {
  const groups = [...new Set(items.map(({ group = "" }) => group))];
  return groups.map((name) => [name, items.filter(({ group = "" }) => group === name)]);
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
