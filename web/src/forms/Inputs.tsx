// The inputs for single values, and for short lists of them.
import { useId } from "preact/hooks";
import { useTyping } from "../parts/hooks";
import { IconButton } from "../parts/Icon";
import type { Field, Json } from "../types";
import { asList, blank, said, same, shown } from "./values";

export interface InputProps {
  field: Field;
  label: string;
  value: Json | undefined;
  original: Json | undefined;
  onChange(value: Json): void;
}

export function ScalarInput({ field, label, value, original, onChange }: InputProps) {
  const suggestions = useId();
  const text = shown(value);
  const typing = useTyping(text, onChange);
  const common = { "aria-label": label, class: original === undefined || same(value, original) ? "" : "differs" };
  if (field.type === "flag")
    return (
      <input
        {...common}
        type="checkbox"
        checked={value === true}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    );
  const choices = [...(field.word ? [field.word] : []), ...(field.choices ?? [])];
  if (field.type === "choice" || field.type === "reference")
    return (
      <select {...common} value={text} onChange={(event) => onChange(event.currentTarget.value)}>
        {[...new Set([...choices, text])].map((choice) => (
          <option key={choice} value={choice}>
            {said(field, choice)}
          </option>
        ))}
      </select>
    );
  if (field.name === "about")
    return (
      <textarea
        {...common}
        {...typing}
        class={`prose ${common.class}`}
        rows={Math.max(Math.ceil(typing.value.length / 36), 2)}
      />
    );
  // A tablet's number pad has no minus sign and no letters.
  const digitsOnly = field.type === "number" && !field.word && !field.range?.startsWith("-");
  return (
    <>
      <input
        {...common}
        type="text"
        size={field.type === "name" ? 24 : Math.max(typing.value.length + 1, 3)}
        {...typing}
        inputMode={digitsOnly ? "decimal" : "text"}
        autocapitalize="off"
        list={choices.length ? suggestions : undefined}
      />
      {choices.length > 0 && (
        <datalist id={suggestions}>
          {choices.map((choice) => (
            <option key={choice} value={choice} label={field.said?.[choice]} />
          ))}
        </datalist>
      )}
    </>
  );
}

/** Lengthens a list with a copy of its last item, or shortens it. */
export function ListButtons({ field, label, value, onChange }: InputProps) {
  const items = asList(value);
  return (
    <span class="list-buttons">
      <IconButton
        name="minus"
        label={`Take the last from ${label}`}
        disabled={items.length <= (field.least ?? 0)}
        onClick={() => onChange(items.slice(0, -1))}
      />
      <IconButton
        name="plus"
        label={`Add to ${label}`}
        disabled={items.length >= (field.most ?? 0)}
        onClick={() => onChange([...items, items.at(-1) ?? blank(field.item as Field)])}
      />
    </span>
  );
}

/** The props of one item of a list. */
export function itemProps({ field, label, value, original, onChange }: InputProps, index: number): InputProps {
  const items = asList(value);
  return {
    field: field.item as Field,
    label: `${label} ${index + 1}`,
    value: items[index],
    original: asList(original)[index],
    onChange: (item) => onChange(items.map((old, place) => (place === index ? item : old))),
  };
}

export function RowInput(props: InputProps) {
  return (
    <div class="row-input">
      {asList(props.value).map((_, index) => (
        <ScalarInput key={index} {...itemProps(props, index)} />
      ))}
      <ListButtons {...props} />
    </div>
  );
}

export function GridInput({ label, value, onChange }: InputProps) {
  const typing = useTyping(asList(value).join("\n"), (text) => onChange(text.split("\n").filter((row) => row.trim())));
  return (
    <textarea
      aria-label={label}
      rows={Math.max(typing.value.split("\n").length, 3)}
      spellcheck={false}
      autocapitalize="off"
      wrap="off"
      {...typing}
    />
  );
}
