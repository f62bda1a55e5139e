// The enemy general's character, for a new land battle. It follows the enemy if the player changes sides.
import { asObject, shown, valueAt, withValue } from "../forms/values";
import { Choice } from "../parts/Choice";
import type { JsonObject, Seating, Side } from "../types";
import { capitalise } from "../words";

const DICED = "diced";

interface Battle {
  sides: Side[];
  seating: Seating;
  settings: JsonObject;
}

/** Where the settings have the character of each general that an opponent brings. */
function pathsIn({ sides, seating, settings }: Battle): string[][] {
  return sides
    .filter(({ id }) => seating.players[id] !== "you" && seating.players[id] !== "random")
    .map(({ name }) => ["armies", name, "character"])
    .filter((path) => valueAt(settings, path) !== undefined);
}

/** The settings with a character that has been chosen; or undefined, if they have no use for it. */
export function withGeneral(battle: Battle, character?: string): JsonObject | undefined {
  const paths = pathsIn(battle);
  if (!character || paths.length === 0 || !isOffered(battle, character)) return undefined;
  return paths.reduce((settings, path) => asObject(withValue(settings, path, character)), battle.settings);
}

const isOffered = ({ settings }: Battle, name: string) =>
  name === DICED || Object.hasOwn(asObject(settings.characters), name);

export function GeneralChoice(props: Battle & { value?: string; onChange(character: string): void }) {
  const paths = pathsIn(props);
  if (!paths[0]) return null;
  const characters = Object.entries(asObject(props.settings.characters));
  return (
    <Choice
      legend={paths.length > 1 ? "Both generals" : "Enemy general"}
      value={shown(valueAt(withGeneral(props, props.value) ?? props.settings, paths[0]))}
      onChange={props.onChange}
      options={[
        { value: DICED, label: "Diced in secret", about: "You learn his character when the battle is over." },
        ...characters.map(([name, one]) => ({
          value: name,
          label: capitalise(name),
          about: shown(asObject(one).about),
        })),
      ]}
    />
  );
}
