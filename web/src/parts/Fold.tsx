import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

/** What is inside is not made until it is opened: a scenario can have thousands of values. */
export function Fold(props: { title: string; changed?: boolean; open?: boolean; children: ComponentChildren }) {
  const [open, setOpen] = useState(props.open ?? false);
  return (
    <details class="fold" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {props.title} {props.changed && <span class="badge">changed</span>}
      </summary>
      {open && <div class="fold-body">{props.children}</div>}
    </details>
  );
}
