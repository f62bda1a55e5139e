import { FieldsForm } from "../forms/FieldsForm";
import { asObject, shown } from "../forms/values";
import { useFetch } from "../parts/hooks";
import type { Field, Listed } from "../types";
import { titleOf } from "../words";
import type { TabProps } from "./draft";
import { formMistakes, typingRun } from "./forms";

/** A nested scenario, such as a campaign's rules for battles, can be begun again from another. */
function NestedChoice({ draft, field }: TabProps & { field: Field }) {
  const { name = "", word } = field;
  const listed = useFetch<{ scenarios: Listed[] }>("scenarios").data?.scenarios ?? [];
  const value = draft.values.settings[name];
  return (
    <label class="stacked">
      {titleOf(name)} rules
      <span class="help">
        {field.fields ? `These are the ${shown(asObject(value).rules)} rules, and can be changed below. ` : ""}
        Choosing a scenario here takes all its rules and troops afresh.
      </span>
      <select
        value=""
        onChange={(event) => draft.change([{ path: ["settings", name], value: event.currentTarget.value }])}
      >
        <option value="">Take them from…</option>
        {word && <option value={word}>{titleOf(word)}</option>}
        {listed
          .filter((scenario) => scenario.fights_battles)
          .map((scenario) => (
            <option key={scenario.name} value={scenario.name}>
              {scenario.title}
            </option>
          ))}
      </select>
    </label>
  );
}

export function RulesTab({ draft }: TabProps) {
  return (
    <div class="workshop-form">
      <p class="help">
        Whatever differs from {draft.extends ? `“${draft.inherited.title || draft.extends}”` : "the bare rules"} is
        marked.
      </p>
      <FieldsForm
        fields={draft.fields}
        value={draft.values.settings}
        original={draft.inherited.settings}
        mistakes={formMistakes(draft)}
        onChange={(value) => draft.change([{ path: ["settings"], value }], typingRun())}
        searchable
      />
      {draft.fields.map((field) => field.scenario && <NestedChoice key={field.name} draft={draft} field={field} />)}
    </div>
  );
}
