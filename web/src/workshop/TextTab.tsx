import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Problem } from "../parts/Dialog";
import { useChunk } from "../parts/hooks";
import type { TextEditor } from "./codeMirror";
import type { Desk } from "./Desk";
import type { DraftProblem } from "./draft";

/** The cursor goes to `wanted` each time that it is a new object. */
export function TextTab({ desk, wanted }: { desk: Desk; wanted?: DraftProblem }) {
  const { chunk, error } = useChunk(() => import("./codeMirror"));
  const holder = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<TextEditor>();
  useEffect(() => {
    const opened = chunk?.openEditor(
      holder.current as HTMLElement,
      desk.text,
      desk.rulebook ? "rulebook" : "scenario",
      (text) => desk.type(text, "text"),
    );
    setEditor(opened);
    return () => opened?.destroy();
  }, [chunk]);
  useLayoutEffect(() => editor?.setText(desk.text), [editor, desk.text]);
  useLayoutEffect(() => {
    if (desk.checked) editor?.mark(desk.problems);
  }, [editor, desk.problems, desk.checked]);
  useEffect(() => {
    if (wanted?.line) editor?.goTo(wanted);
  }, [editor, wanted]);
  return error ? (
    <Problem text={error} />
  ) : (
    <div ref={holder} class="workshop-text" hidden={desk.behind && !desk.checked} />
  );
}
