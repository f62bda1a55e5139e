import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./Icon";

interface Props {
  title: string;
  children: ComponentChildren;
  wide?: boolean;
  error?: string;
  /** The buttons at its foot. */
  actions?: ComponentChildren;
  onSubmit?(): void;
  onClose(): void;
}

export function Dialog({ title, children, wide, error, actions, onSubmit, onClose }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => opener instanceof HTMLElement && opener.focus();
  }, []);
  function submit(event: Event): void {
    event.preventDefault();
    onSubmit?.();
  }
  return (
    <dialog ref={dialog} class={wide ? "wide" : ""} aria-labelledby={heading} onClose={onClose}>
      <form onSubmit={submit}>
        <header>
          <h2 id={heading}>{title}</h2>
          <IconButton name="close" label="Close" onClick={onClose} />
        </header>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it */}
        <div class="dialog-body" tabIndex={0}>
          {children}
        </div>
        {(actions || error) && (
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
