import { FieldsForm } from "../forms/FieldsForm";
import { asObject, shown } from "../forms/values";
import { SelectBox } from "../parts/Boxes";
import { useFetch } from "../parts/hooks";
import type { Field, Listed } from "../types";
import { titleOf } from "../words";
import { workshopAddress } from "./address";
import type { TabProps } from "./draft";
import { formMistakes, typingRun } from "./forms";
import { editsTo } from "./renames";

/** A nested scenario, such as a campaign's rules for battles, can be begun again from another. */
function NestedChoice({ draft, field }: TabProps & { field: Field }) {
  const { name = "", word } = field;
  const listed = useFetch<{ scenarios: Listed[] }>("scenarios").data?.scenarios ?? [];
  const options = listed.filter((one) => one.fights_battles).map((one) => ({ value: one.name, label: one.title }));
  const { rules } = asObject(draft.values.settings[name]);
  const present = field.fields ? `These are the ${shown(rules)} rules, and can be changed below. ` : "";
  return (
    <SelectBox
      label={`${titleOf(name)} rules`}
      help={`${present}Choosing a scenario here takes all its rules and troops afresh.`}
      prompt="Take them from…"
      value=""
      options={word ? [{ value: word, label: titleOf(word) }, ...options] : options}
      onChange={(value) => draft.change([{ path: ["settings", name], value }])}
    />
  );
}

export function RulesTab({ draft }: TabProps) {
  return (
    <div class="workshop-form">
      <p class="help">
        Whatever differs from {draft.extends ? `“${draft.inherited.title || draft.extends}”` : "the bare rules"} is
        marked. To invent a rule that is not here, write a{" "}
        <a href={workshopAddress({ scenario: draft.name, tab: "cards" })}>house-rule card</a>.
      </p>
      <FieldsForm
        fields={draft.fields}
        value={draft.values.settings}
        original={draft.inherited.settings}
        mistakes={formMistakes(draft)}
        onChange={(value) => draft.change(editsTo(["settings"], draft.values.settings, value), typingRun())}
        searchable
        stocked
      />
      {draft.fields.map((field) => field.scenario && <NestedChoice key={field.name} draft={draft} field={field} />)}
    </div>
  );
}
