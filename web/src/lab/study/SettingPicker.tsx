// Choosing one setting, however deep it lies, from a list that can be searched.
import { useId, useMemo, useState } from "preact/hooks";
import { asObject, itemName, recordOf, said } from "../../forms/values";
import type { Field, Json, JsonObject } from "../../types";
import { capitalise } from "../../words";

const MOST_LISTED = 100;
const TURNABLE = ["number", "flag", "choice", "reference", "throw"];

export interface Dial {
  path: string[];
  label: string;
  help: string;
  field: Field;
  value: Json | undefined;
}

function dialsIn(field: Field, value: Json | undefined, path: string[], names: string[], around: string): Dial[] {
  const help = field.help ?? around;
  const within = (part: Field, inner: Json | undefined, key: string, name: string) =>
    dialsIn(part, inner, [...path, key], [...names, name], help);
  if (field.fields)
    return field.fields.flatMap(({ name = "", ...part }) =>
      part.fixed && part.choices?.length === 1 ? [] : within(part, asObject(value)[name], name, part.label),
    );
  const { item } = field;
  if (item && Array.isArray(value))
    return value.flatMap((part, index) => within(item, part, String(index + 1), itemName(field, index)));
  if (item)
    return Object.entries(asObject(value)).flatMap(([name, part]) => within(item, part, name, capitalise(name)));
  return TURNABLE.includes(field.type) ? [{ path, label: names.filter(Boolean).join(" / "), help, field, value }] : [];
}

/** Those that lie least deep come first. */
export function useDials(fields: Field[], settings: JsonObject): Dial[] {
  return useMemo(
    () => dialsIn(recordOf(fields), settings, [], [], "").sort((a, b) => a.path.length - b.path.length),
    [settings],
  );
}

export function SettingPicker({
  dials,
  chosen,
  onChoose,
}: {
  dials: Dial[];
  chosen?: Dial;
  onChoose(dial: Dial): void;
}) {
  const [search, setSearch] = useState("");
  const name = useId();
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const found = dials.filter(({ label, help }) =>
    words.every((word) => `${label} ${help}`.toLowerCase().includes(word)),
  );
  return (
    <>
      <input
        type="search"
        aria-label="Find a rule"
        placeholder="Find a rule"
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      <fieldset class="study-scroller study-dials" aria-label="The rule to vary">
        {found.slice(0, MOST_LISTED).map((dial) => (
          <label key={dial.path.join(".")}>
            <input type="radio" name={name} checked={dial === chosen} onChange={() => onChoose(dial)} />
            <span>
              <strong>{dial.label}</strong> <span class="help">{dial.help}</span>
            </span>
            <span>{said(dial.field, dial.value)}</span>
          </label>
        ))}
        {found.length > MOST_LISTED && <p class="help">Search to find the other {found.length - MOST_LISTED}.</p>}
        {found.length === 0 && <p class="help">Nothing matches.</p>}
      </fieldset>
    </>
  );
}
