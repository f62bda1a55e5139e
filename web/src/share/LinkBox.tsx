import { useRef, useState } from "preact/hooks";

/** A link, with Copy. It copies a selection because a tablet's page, which is plain HTTP, has no `navigator.clipboard`. */
export function LinkBox({ link }: { link: string }) {
  const box = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean>();
  function select(): void {
    box.current?.focus();
    box.current?.setSelectionRange(0, link.length);
  }
  function copy(): void {
    select();
    setCopied(document.execCommand("copy"));
  }
  return (
    <div class="link-box">
      <input ref={box} type="text" aria-label="The link" readOnly value={link} onClick={select} />
      <button type="button" onClick={copy}>
        Copy the link
      </button>
      <p class="help" role="status">
        {copied !== undefined &&
          (copied ? "Copied." : "This browser would not copy it. It is selected for you to copy.")}
      </p>
    </div>
  );
}
