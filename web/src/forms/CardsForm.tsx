// Writing house-rule cards, in a game or in the workshop.
import { useState } from "preact/hooks";
import { Fold } from "../parts/Fold";
import type { Field, JsonObject } from "../types";
import { type Dial, dialsOf } from "./dials";
import { FieldsForm } from "./FieldsForm";
import { NewName } from "./NewName";
import { type Mistake, mistakesIn } from "./narrowing";
import { asObject, blank, withValue } from "./values";

/** What a card may name. */
export interface Targets {
  settings: Field[];
  /** Of the settings. */
  values: JsonObject;
  /** Of the pieces, and of the position. */
  fields: Field[];
  pieces: string[];
}

/** One of these, or none. A card holds its path, and the player sees its label. */
function offering(field: Field, dials: Dial[]): Field {
  const byPath = new Map([...dials].reverse().map((dial) => [dial.path.join("."), dial]));
  const each = (pick: (dial: Dial) => string) =>
    Object.fromEntries([...byPath].map(([path, dial]) => [path, pick(dial)]));
  return {
    ...field,
    type: "choice",
    choices: ["", ...dials.map(({ path }) => path.join("."))],
    said: { ...each(({ label }) => label), "": "None" },
    meanings: each(({ help }) => help),
  };
}

/** A card names settings, pieces and fields. This offers those that there are, and the table first. */
function withSuggestions(card: Field, targets: Targets): Field[] {
  const settings = dialsOf(
    targets.settings.filter(({ fixed }) => !fixed),
    targets.values,
  ).filter(({ field }) => !field.fixed);
  const suggest = (part: Field): Field => {
    if (part.name === "setting") return offering(part, settings);
    if (part.name === "field") return offering(part, dialsOf(targets.fields));
    if (part.name === "piece") return { ...part, choices: ["in the battle", "any", "all", ...new Set(targets.pieces)] };
    return part.item ? { ...part, item: { ...part.item, fields: part.item.fields?.map(suggest) } } : part;
  };
  const aboutTally = (part: Field) => Number(part.name?.includes("tally"));
  return (card.fields ?? []).map(suggest).sort((a, b) => aboutTally(a) - aboutTally(b));
}

interface Props {
  /** The field table of `{cards}`. */
  fields: Field[];
  targets: Targets;
  cards: JsonObject;
  original: JsonObject;
  /** As for a FieldsForm, from the name of a card on. */
  mistakes?: Mistake[];
  onChange(cards: JsonObject): void;
}

export function CardsForm({ fields, targets, cards, original, mistakes, onChange }: Props) {
  const [newest, setNewest] = useState<string>();
  const item = fields[0]?.item as Field;
  const put = (name: string, card: JsonObject | undefined) => onChange(asObject(withValue(cards, [name], card)));
  function add(name: string): void {
    put(name, asObject(blank(item)));
    setNewest(name);
  }
  function rename(old: string, name: string): void {
    onChange(Object.fromEntries(Object.entries(cards).map(([key, card]) => [key === old ? name : key, card])));
    setNewest(name);
  }
  return (
    <>
      <p class="help">
        Make up a rule in your own words, and say when it comes into play. The game will stop and show it to you. Give
        it a table, and the game will throw for it too, and can make the change itself.
      </p>
      {Object.entries(cards).map(([name, card]) => {
        const own = mistakesIn(mistakes, name);
        return (
          <Fold key={name} title={name} open={name === newest || own.length > 0} wrong={own.length > 0}>
            <FieldsForm
              fields={withSuggestions(item, targets)}
              value={asObject(card)}
              original={asObject(original[name])}
              mistakes={own}
              onChange={(changed) => put(name, changed)}
            />
            <div class="entry-actions">
              <NewName
                label={`Another name for ${name}`}
                placeholder="Another name"
                action="Rename"
                taken={Object.keys(cards)}
                onName={(to) => rename(name, to)}
              />
              <button type="button" onClick={() => put(name, undefined)}>
                Tear up this card
              </button>
            </div>
          </Fold>
        );
      })}
      <NewName
        label="A name for a new card"
        placeholder="A name for a new card"
        action="Write a card"
        taken={Object.keys(cards)}
        onName={add}
      />
    </>
  );
}
