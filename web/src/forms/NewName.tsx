import { useRef, useState } from "preact/hooks";
import { useFinishing } from "../parts/unsaved";
import { looksAlike } from "../words";

interface Props {
  label: string;
  placeholder: string;
  action: string;
  taken: string[];
  onName(name: string): void;
}

/** A box for a name that is not yet in a list, and the button that uses it. Going on to something else uses it too. */
export function NewName({ label, placeholder, action, taken, onName }: Props) {
  const [typed, setTyped] = useState("");
  const name = typed.trim().replace(/\s+/g, " ");
  const free = name !== "" && !taken.some((old) => looksAlike(old, name));
  const box = useRef<HTMLDivElement>(null);
  useFinishing(box, free, use);
  function use(event?: Event): void {
    event?.preventDefault();
    if (!free) return;
    onName(name);
    setTyped("");
  }
  return (
    <div ref={box} class="row-input">
      <input
        type="text"
        aria-label={label}
        placeholder={placeholder}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && use(event)}
      />
      <button type="button" disabled={!free} onClick={use}>
        {action}
      </button>
      {name !== "" && !free && <p class="help">There is one called {name} already.</p>}
    </div>
  );
}
