import { useId } from "preact/hooks";

export interface Option {
  value: string;
  label: string;
  about?: string;
}

/** One of a few, as a row of large buttons, with a line about the one chosen. */
export function Choice(props: { legend: string; options: Option[]; value: string; onChange(value: string): void }) {
  const name = useId();
  const about = props.options.find((option) => option.value === props.value)?.about;
  return (
    <fieldset class="choice">
      <legend>{props.legend}</legend>
      <div class="segments">
        {props.options.map((option) => (
          <label key={option.value}>
            <input
              type="radio"
              name={name}
              checked={option.value === props.value}
              onChange={() => props.onChange(option.value)}
            />
            <span>{option.label}</span>
          </label>
        ))}
      </div>
      {about && <p class="help">{about}</p>}
    </fieldset>
  );
}
