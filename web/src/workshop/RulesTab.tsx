import { FieldsForm } from "../forms/FieldsForm";
import type { TabProps } from "./draft";

export function RulesTab({ draft }: TabProps) {
  return (
    <div class="workshop-form">
      <FieldsForm
        fields={draft.fields}
        value={draft.values.settings}
        original={draft.inherited.settings}
        onChange={(value) => draft.change([{ path: ["settings"], value }])}
        searchable
      />
    </div>
  );
}
