import { CardsForm } from "../forms/CardsForm";
import { mistakesIn } from "../forms/narrowing";
import type { Field } from "../types";
import type { TabProps } from "./draft";
import { formMistakes, typingRun } from "./forms";

function everyField(field: Field): Field[] {
  return field.item ? everyField(field.item) : (field.fields?.flatMap(everyField) ?? (field.name ? [field] : []));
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
        onChange={(value) => draft.change([{ path: ["cards"], value }], typingRun())}
      />
    </div>
  );
}
