// House-rule cards: rules that the player makes up in the middle of a game.

import { CardsForm, type Targets } from "../forms/CardsForm";
import { changesBetween, onlyChanged, useEdited } from "../forms/changes";
import { mistakesIn } from "../forms/narrowing";
import { useMistakes } from "../forms/useMistakes";
import { fieldAt } from "../forms/values";
import { Dialog, Problem } from "../parts/Dialog";
import type { Field, Game, GameFields, JsonObject } from "../types";
import { type FormProps, useGameData } from "./opened";

interface Cards {
  cards: JsonObject;
  tallies: Record<string, number>;
  fields: Field[];
}

function targetsIn({ scene: { pieces } }: Game, known: GameFields | undefined): Targets {
  const position = known?.position_fields ?? [];
  return {
    settings: known?.settings_fields ?? [],
    values: known?.settings ?? {},
    fields: [...pieces.flatMap(({ path = "" }) => fieldAt(position, path.split("."))?.fields ?? []), ...position],
    pieces: pieces.map(({ label }) => label),
  };
}

export function CardsDialog({ game, change, onClose }: FormProps) {
  const { data, error, stale } = useGameData<Cards>(game, "cards");
  const known = useGameData<GameFields>(game, "fields").data;
  const [edited, counted] = [useEdited(data?.cards), useEdited(data?.tallies)];
  const cards = edited.value ?? data?.cards ?? {};
  const tallies = counted.value ?? data?.tallies ?? {};
  const unsaved = Boolean(edited.value ?? counted.value);
  const { mistakes, watch } = useMistakes();
  const save = () =>
    watch(
      change("cards", { changes: changesBetween(data?.cards, cards), tallies: onlyChanged(data?.tallies, tallies) }),
    );

  return (
    <Dialog
      title="House-rule cards"
      wide
      error={error}
      unsaved={unsaved}
      onClose={onClose}
      onSubmit={() => save().then(onClose)}
      submit="Play on with these"
      disabled={!unsaved || stale}
    >
      <Problem text={edited.loss ?? counted.loss} />
      {data && (
        <CardsForm
          fields={data.fields}
          targets={targetsIn(game, known)}
          cards={cards}
          original={data.cards}
          mistakes={mistakesIn(mistakes, "cards")}
          onChange={edited.set}
        />
      )}
      {Object.entries(tallies).map(([tally, count]) => (
        <label class="setting" key={`${tally} ${data?.tallies[tally]}`}>
          <strong>Tally: {tally}</strong>
          <input
            type="number"
            required
            defaultValue={Number(count)}
            onInput={(event) => counted.set({ ...tallies, [tally]: event.currentTarget.valueAsNumber })}
          />
        </label>
      ))}
    </Dialog>
  );
}
