// House-rule cards: rules that the player makes up in the middle of a game.
import { useState } from "preact/hooks";
import { FieldsForm } from "../forms/FieldsForm";
import { asObject, blank, fieldAt, isScalar, withValue } from "../forms/values";
import { Dialog } from "../parts/Dialog";
import { Fold } from "../parts/Fold";
import { useFetch, useTask } from "../parts/hooks";
import type { Field, Game, GameFields, JsonObject } from "../types";
import type { HandProps } from "./Dialogs";

interface Cards {
  cards: JsonObject;
  tallies: Record<string, number>;
  fields: Field[];
}

const offering = (field: Field, named: Field[]): Field => ({
  ...field,
  choices: named.map(({ name = "" }) => name),
  meanings: Object.fromEntries(named.map(({ name, help }) => [name, help])),
});

/** A card names settings, pieces and fields in free text. This offers those that the game has, and the table first. */
function withSuggestions(card: Field, game: Game, known: GameFields | undefined): Field {
  if (!known) return card;
  const pieces = game.scene.pieces.flatMap(
    ({ path = "" }) => fieldAt(known.position_fields, path.split("."))?.fields ?? [],
  );
  const fields = [
    ...new Map([...pieces, ...known.position_fields].filter(isScalar).map((field) => [field.name, field])).values(),
  ];
  const suggest = (part: Field): Field => {
    if (part.name === "setting")
      return offering(
        part,
        known.settings_fields.filter((field) => isScalar(field) && !field.fixed),
      );
    if (part.name === "field") return offering(part, fields);
    if (part.name === "piece")
      return { ...part, choices: ["in the battle", "any", ...new Set(game.scene.pieces.map(({ label }) => label))] };
    return part.item ? { ...part, item: { ...part.item, fields: part.item.fields?.map(suggest) } } : part;
  };
  const aboutTally = (part: Field) => Number(part.name?.includes("tally"));
  return { ...card, fields: card.fields?.map(suggest).sort((a, b) => aboutTally(a) - aboutTally(b)) };
}

export function CardsDialog({ game, session, onClose }: HandProps) {
  const { data, error } = useFetch<Cards>(`games/${game.game}/cards`);
  const [changedCards, setCards] = useState<JsonObject>();
  const [tallies, setTallies] = useState<Record<string, number>>();
  const [name, setName] = useState("");
  const task = useTask();
  const cards = changedCards ?? data?.cards ?? {};
  const known = useFetch<GameFields>(`games/${game.game}/fields`).data;
  const plain = data?.fields[0]?.item;
  const item = plain && withSuggestions(plain, game, known);
  const put = (key: string, card: JsonObject | undefined) => setCards(asObject(withValue(cards, [key], card)));

  function add(): void {
    if (item) put(name.trim(), asObject(blank(item)));
    setName("");
  }

  return (
    <Dialog
      title="House-rule cards"
      wide
      error={task.error ?? error}
      onClose={onClose}
      onSubmit={() =>
        task.run(() =>
          (changedCards ? session.change("cards", { cards }) : session.change("tallies", { tallies })).then(onClose),
        )
      }
      actions={
        <button type="submit" class="primary" disabled={!changedCards && !tallies}>
          Play on with these
        </button>
      }
    >
      <p class="help">
        Make up a rule in your own words, and say when it comes into play. The game will stop and show it to you. Give
        it a table, and the game will throw for it too, and can make the change itself.
      </p>
      {item &&
        Object.entries(cards).map(([key, card]) => {
          const original = data?.cards[key];
          return (
            <Fold key={key} title={key} open={original === undefined}>
              <FieldsForm
                fields={item.fields ?? []}
                value={asObject(card)}
                original={asObject(original)}
                onChange={(changed) => put(key, changed)}
              />
              <button type="button" onClick={() => put(key, undefined)}>
                Tear up this card
              </button>
            </Fold>
          );
        })}
      <div class="row-input">
        <input
          type="text"
          aria-label="A name for a new card"
          placeholder="A name for a new card"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <button type="button" disabled={!name.trim() || name.trim() in cards} onClick={add}>
          Write a card
        </button>
      </div>
      {!changedCards &&
        Object.entries({ ...data?.tallies, ...tallies }).map(([tally, count]) => (
          <label class="setting" key={tally}>
            <strong>Tally: {tally}</strong>
            <input
              type="number"
              defaultValue={count}
              onInput={(event) => setTallies({ ...tallies, [tally]: event.currentTarget.valueAsNumber })}
            />
          </label>
        ))}
    </Dialog>
  );
}
