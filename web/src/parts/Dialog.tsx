import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useTask } from "./hooks";
import { IconButton } from "./Icon";
import { useUnsaved } from "./unsaved";

interface Props {
  title: string;
  children: ComponentChildren;
  wide?: boolean;
  error?: string;
  /** The buttons at its foot, before any that submits it. */
  actions?: ComponentChildren;
  /** The words on the button that submits it, which may be `disabled`. */
  submit?: string;
  disabled?: boolean;
  /** It holds work that closing would lose, so the player is asked first. */
  unsaved?: boolean;
  /** It is run once at a time, and its failure is shown. */
  onSubmit?(): unknown;
  onClose(): void;
}

export function Dialog({ title, children, wide, actions, submit, unsaved = false, onClose, ...props }: Props) {
  const task = useTask();
  const error = task.error ?? props.error;
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => opener instanceof HTMLElement && opener.focus();
  }, []);
  const [closing, setClosing] = useState(false);
  const asking = closing && unsaved;
  useUnsaved(unsaved);
  function askBeforeEscaping(event: Event): void {
    if (!unsaved || asking || event.target !== dialog.current) return;
    event.preventDefault();
    setClosing(true);
  }
  function run(event: Event): void {
    event.preventDefault();
    // One dialog may be inside another.
    event.stopPropagation();
    task.run(async () => props.onSubmit?.());
  }
  return (
    <dialog
      ref={dialog}
      class={wide ? "wide" : ""}
      aria-labelledby={heading}
      onCancel={askBeforeEscaping}
      onClose={onClose}
    >
      <form onSubmit={run}>
        <header>
          <h2 id={heading}>{title}</h2>
          <IconButton name="close" label="Close" onClick={() => (unsaved ? setClosing(true) : onClose())} />
        </header>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it */}
        <div class="dialog-body" tabIndex={0}>
          {children}
        </div>
        {asking && (
          <footer>
            <Problem text="What you have changed here is not saved." />
            <button type="button" onClick={onClose}>
              Throw it away
            </button>
            <button type="button" class="primary" onClick={() => setClosing(false)}>
              Go back to it
            </button>
          </footer>
        )}
        {!asking && (actions || submit || error) && (
          <footer>
            <Problem text={error} />
            {actions}
            {submit && (
              <button type="submit" class="primary" disabled={props.disabled}>
                {submit}
              </button>
            )}
          </footer>
        )}
      </form>
    </dialog>
  );
}

export function Problem({ text }: { text?: string }) {
  return text ? (
    <p class="problem" role="alert">
      {text}
    </p>
  ) : null;
}
