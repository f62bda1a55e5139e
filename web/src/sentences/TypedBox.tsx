// Where a name, a number, some scores or some words are typed.
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../parts/Icon";
import type { Typing } from "./types";

interface Props {
  typing: Pick<Typing, "kind" | "blanks">;
  label: string;
  value: string;
  /** It begins with all its text selected. A name always does. */
  selected?: boolean;
  onChange(value: string): void;
}

/** Any sign after it stays, as in 4+ and 50%. */
function stepped(value: string, by: number): string {
  const [, plus = "", number = "0", rest = ""] = /^(\+?)(-?\d+)(.*)$/.exec(value.trim()) ?? [];
  const next = Number(number) + by;
  return `${next >= 0 && (plus || Number(number) < 0) ? "+" : ""}${next}${rest}`;
}

export function NumberBox({ label, value, onChange }: Omit<Props, "typing">) {
  return (
    <div class="stepped">
      <IconButton name="minus" label="Less" onClick={() => onChange(stepped(value, -1))} />
      <input type="text" aria-label={label} value={value} onInput={(event) => onChange(event.currentTarget.value)} />
      <IconButton name="plus" label="More" onClick={() => onChange(stepped(value, 1))} />
    </div>
  );
}

export function TypedBox({ typing: { kind, blanks }, label, value, selected, onChange }: Props) {
  const box = useRef<HTMLTextAreaElement & HTMLInputElement>(null);
  const onInput = ({ currentTarget }: { currentTarget: { value: string } }) => onChange(currentTarget.value);
  useLayoutEffect(() => {
    if (selected || kind === "name") box.current?.select();
  }, []);
  function insert(text: string): void {
    const at = box.current?.selectionEnd ?? value.length;
    onChange(value.slice(0, at) + text + value.slice(at));
    box.current?.focus();
  }
  if (kind === "number") return <NumberBox label={label} value={value} onChange={onChange} />;
  if (kind !== "text")
    return (
      <>
        <input
          ref={box}
          type="text"
          aria-label={label}
          autofocus
          autocapitalize="none"
          value={value}
          onInput={onInput}
        />
        {kind === "scores" && <p class="help">Such as 6, 1 to 2, 5 or more, or 3 or less.</p>}
      </>
    );
  return (
    <>
      <textarea ref={box} class="prose" rows={3} aria-label={label} autofocus value={value} onInput={onInput} />
      {blanks && (
        <fieldset class="choice">
          <legend>Put in a blank, to be filled in during play</legend>
          <div class="offers">
            {blanks.map(({ text, words }) => (
              <button key={text} type="button" onClick={() => insert(text)}>
                {words}
              </button>
            ))}
          </div>
        </fieldset>
      )}
    </>
  );
}
