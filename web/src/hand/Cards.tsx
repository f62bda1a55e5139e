// House-rule cards: rules that the player makes up in the middle of a game.
import { useState } from "preact/hooks";
import { CardsForm, type Targets } from "../forms/CardsForm";
import { fieldAt } from "../forms/values";
import { Dialog } from "../parts/Dialog";
import { useFetch, useTask } from "../parts/hooks";
import type { Field, Game, GameFields, JsonObject } from "../types";
import type { HandProps } from "./Dialogs";

interface Cards {
  cards: JsonObject;
  tallies: Record<string, number>;
  fields: Field[];
}

function targetsIn({ scene: { pieces } }: Game, known: GameFields | undefined): Targets {
  const position = known?.position_fields ?? [];
  return {
    settings: known?.settings_fields ?? [],
    fields: [...pieces.flatMap(({ path = "" }) => fieldAt(position, path.split("."))?.fields ?? []), ...position],
    pieces: pieces.map(({ label }) => label),
  };
}

export function CardsDialog({ game, session, onClose }: HandProps) {
  const { data, error } = useFetch<Cards>(`games/${game.game}/cards`);
  const [changedCards, setCards] = useState<JsonObject>();
  const [tallies, setTallies] = useState<Record<string, number>>();
  const task = useTask();
  const cards = changedCards ?? data?.cards ?? {};
  const known = useFetch<GameFields>(`games/${game.game}/fields`).data;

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
      {data && (
        <CardsForm
          fields={data.fields}
          targets={targetsIn(game, known)}
          cards={cards}
          original={data.cards}
          onChange={setCards}
        />
      )}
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
