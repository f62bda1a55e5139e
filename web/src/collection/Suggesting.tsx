import { useId } from "preact/hooks";

interface Props {
  label: string;
  help?: string;
  value: string;
  suggestions?: string[];
  autofocus?: boolean;
  onChange(value: string): void;
}

/** A line of text, which may be one of the suggestions or anything else. */
export function Suggesting({ label, help, value, suggestions = [], autofocus, onChange }: Props) {
  const list = useId();
  return (
    <label class="stacked">
      {label} {help && <span class="help">{help}</span>}
      <input
        type="text"
        list={suggestions.length > 0 ? list : undefined}
        autofocus={autofocus}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <datalist id={list}>
        {[...new Set(suggestions)].sort().map((each) => (
          <option key={each} value={each} />
        ))}
      </datalist>
    </label>
  );
}
