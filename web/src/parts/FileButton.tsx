import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";

interface Props {
  class?: string;
  disabled?: boolean;
  accept?: string;
  capture?: "environment";
  multiple?: boolean;
  onFiles(first: File, ...others: File[]): void;
  children: ComponentChildren;
}

/** Opens the browser's file picker. The same file can be picked twice running. */
export function FileButton({ onFiles, accept, capture, multiple, ...button }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  function take({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const [first, ...others] = Array.from(input.files ?? []);
    input.value = "";
    if (first) onFiles(first, ...others);
  }
  return (
    <>
      <button type="button" {...button} onClick={() => picker.current?.click()} />
      <input ref={picker} type="file" hidden accept={accept} capture={capture} multiple={multiple} onChange={take} />
    </>
  );
}
