// Choosing one setting, however deep it lies, from a list that can be searched.
import { useId, useMemo, useState } from "preact/hooks";
import { asObject, shown } from "../../forms/values";
import type { Field, Json, JsonObject } from "../../types";
import { titleOf } from "../../words";

const MOST_LISTED = 100;
const TURNABLE = ["number", "flag", "choice", "reference", "throw"];

export interface Dial {
  path: string[];
  label: string;
  help: string;
  field: Field;
  value: Json | undefined;
}

function dialsIn(field: Field, value: Json | undefined, path: string[], around: string): Dial[] {
  const help = field.help ?? around;
  if (field.fields)
    return field.fields.flatMap(({ name = "", ...part }) =>
      part.fixed && part.choices?.length === 1 ? [] : dialsIn(part, asObject(value)[name], [...path, name], help),
    );
  const { item } = field;
  if (item && Array.isArray(value))
    return value.flatMap((part, index) => dialsIn(item, part, [...path, String(index + 1)], help));
  if (item)
    return Object.entries(asObject(value)).flatMap(([name, part]) => dialsIn(item, part, [...path, name], help));
  const label = path
    .filter((key) => key !== "settings")
    .map(titleOf)
    .join(" / ");
  return TURNABLE.includes(field.type) ? [{ path, label, help, field, value }] : [];
}

/** Those that lie least deep come first. */
export function useDials(fields: Field[], settings: JsonObject): Dial[] {
  return useMemo(
    () => dialsIn({ type: "record", fields }, settings, [], "").sort((a, b) => a.path.length - b.path.length),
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
            <span>{shown(dial.value).replace(/_/g, " ")}</span>
          </label>
        ))}
        {found.length > MOST_LISTED && <p class="help">Search to find the other {found.length - MOST_LISTED}.</p>}
        {found.length === 0 && <p class="help">Nothing matches.</p>}
      </fieldset>
    </>
  );
}
