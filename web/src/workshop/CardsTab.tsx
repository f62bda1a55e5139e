import { CardsForm } from "../forms/CardsForm";
import { NewName } from "../forms/NewName";
import { mistakesIn } from "../forms/narrowing";
import { asObject, shown } from "../forms/values";
import type { Field } from "../types";
import type { TabProps } from "./draft";
import { formMistakes, typingRun } from "./forms";
import { editsTo } from "./renames";

function everyField(field: Field): Field[] {
  return field.item ? everyField(field.item) : (field.fields?.flatMap(everyField) ?? (field.name ? [field] : []));
}

/** Cards may share a tally, so it is renamed here for all of them. */
function Tallies({ draft }: TabProps) {
  const keepers = Object.entries(draft.values.cards).map(([card, value]) => ({
    card,
    tally: shown(asObject(value).tally),
  }));
  const tallies = [...new Set(keepers.map(({ tally }) => tally).filter(Boolean))];
  const references = (name: string) =>
    keepers.filter(({ tally }) => tally === name).map(({ card }) => ["cards", card, "tally"]);
  return tallies.map((name) => (
    <NewName
      key={name}
      label={`Another name for the tally ${name}`}
      placeholder={`Another name for ${name}`}
      action="Rename the tally"
      taken={tallies}
      onName={(rename) => draft.change([{ path: ["tallies", name], rename, references: references(name) }])}
    />
  ));
}

export function CardsTab({ draft }: TabProps) {
  return (
    <div class="workshop-form">
      <CardsForm
        fields={draft.card_fields}
        targets={{
          settings: draft.fields,
          values: draft.values.settings,
          fields: draft.position_fields.flatMap(everyField),
          pieces: [],
        }}
        cards={draft.values.cards}
        original={draft.inherited.cards}
        mistakes={mistakesIn(formMistakes(draft), "cards")}
        onChange={(value) => draft.change(editsTo(["cards"], draft.values.cards, value), typingRun())}
      />
      <Tallies draft={draft} />
    </div>
  );
}
