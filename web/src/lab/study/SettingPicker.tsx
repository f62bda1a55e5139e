// Choosing one setting, however deep it lies, from a list that can be searched.

import { useId, useMemo, useState } from "preact/hooks";
import { type Dial, dialsOf } from "../../forms/dials";
import { said } from "../../forms/values";
import { SearchBox } from "../../parts/Boxes";
import type { Field, JsonObject } from "../../types";
import { hasWords } from "../../words";

const MOST_LISTED = 100;
const TURNABLE = ["number", "flag", "choice", "reference", "throw"];

export function useDials(fields: Field[], settings: JsonObject): Dial[] {
  return useMemo(() => dialsOf(fields, settings).filter(({ field }) => TURNABLE.includes(field.type)), [settings]);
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
  const found = dials.filter(({ label, help }) => hasWords(`${label} ${help}`, search));
  return (
    <>
      <SearchBox label="Find a rule" value={search} onChange={setSearch} />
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
