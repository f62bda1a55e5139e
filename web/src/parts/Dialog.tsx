import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "./Icon";
import { useUnsaved } from "./unsaved";

interface Props {
  title: string;
  children: ComponentChildren;
  wide?: boolean;
  error?: string;
  /** The buttons at its foot. */
  actions?: ComponentChildren;
  /** It holds work that closing would lose, so the player is asked first. */
  unsaved?: boolean;
  onSubmit?(): void;
  onClose(): void;
}

export function Dialog({ title, children, wide, error, actions, unsaved = false, onSubmit, onClose }: Props) {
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
  function submit(event: Event): void {
    event.preventDefault();
    onSubmit?.();
  }
  return (
    <dialog
      ref={dialog}
      class={wide ? "wide" : ""}
      aria-labelledby={heading}
      onCancel={askBeforeEscaping}
      onClose={onClose}
    >
      <form onSubmit={submit}>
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
        {!asking && (actions || error) && (
          <footer>
            <Problem text={error} />
            {actions}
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
