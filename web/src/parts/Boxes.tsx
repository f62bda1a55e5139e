// A box to type in or to choose from, with its label.
import type { ComponentChildren, InputHTMLAttributes } from "preact";
import { useId } from "preact/hooks";
import type { Option } from "./Choice";

interface Props {
  label: string;
  help?: string;
  value: string;
  onChange(value: string): void;
}

function Labelled({ label, help, children }: { label: string; help?: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is among its children
    <label class="stacked">
      {label} {help && <span class="help">{help}</span>}
      {children}
    </label>
  );
}

export type TextProps = Props & { suggestions?: string[] } & Omit<InputHTMLAttributes<HTMLInputElement>, keyof Props>;
type SelectProps = Props & { options: Option[]; prompt?: string };

/** A line of text, which may be one of any suggestions or anything else. Its other props are the input's. */
export function TextBox({ label, help, suggestions = [], onChange, ...input }: TextProps) {
  const list = useId();
  return (
    <Labelled label={label} help={help}>
      <input
        type="text"
        list={suggestions.length > 0 ? list : undefined}
        {...(input as object)}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <datalist id={list}>
        {[...new Set(suggestions)].sort().map((each) => (
          <option key={each} value={each} />
        ))}
      </datalist>
    </Labelled>
  );
}

/** Any `prompt` is the first option, whose value is empty. */
export function SelectBox({ label, help, prompt, value, options, onChange }: SelectProps) {
  return (
    <Labelled label={label} help={help}>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {prompt && <option value="">{prompt}</option>}
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </Labelled>
  );
}

export function CheckBox({
  label,
  checked,
  onChange,
}: {
  label: string;
  checked: boolean;
  onChange(on: boolean): void;
}) {
  return (
    <label>
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} /> {label}
    </label>
  );
}

/** Enter does nothing in it, so that it can stand in a form. */
export function SearchBox({ label, value, onChange }: { label: string; value: string; onChange(text: string): void }) {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      value={value}
      onInput={(event) => onChange(event.currentTarget.value)}
      onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
    />
  );
}
