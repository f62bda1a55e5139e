import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

interface Props {
  title: string;
  changed?: boolean;
  wrong?: boolean;
  /** Unfolds it whenever this becomes true. Only the player folds it up again. */
  open?: boolean;
  children: ComponentChildren;
}

/** What is inside is not made until it is opened: a scenario can have thousands of values. */
export function Fold(props: Props) {
  const [open, setOpen] = useState(props.open ?? false);
  useLayoutEffect(() => {
    if (props.open) setOpen(true);
  }, [props.open]);
  return (
    <details class="fold" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {props.title} {props.changed && <span class="badge">changed</span>}{" "}
        {props.wrong && <span class="badge wrong">mistake</span>}
      </summary>
      {open && <div class="fold-body">{props.children}</div>}
    </details>
  );
}
