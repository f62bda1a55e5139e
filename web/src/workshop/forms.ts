// What the tabs that are made of forms share.
import type { Mistake } from "../forms/narrowing";
import type { Draft } from "./draft";

export function formMistakes({ problems }: Pick<Draft, "problems">): Mistake[] {
  const inForms = problems.filter(({ message, warning }) => !warning && !message.includes("(In the variant "));
  return inForms.flatMap(({ path, sentence }) => (path && sentence ? [{ path, sentence }] : []));
}

let typedIn: Element | null = null;
let runs = 0;

/** Names a run of changes for as long as they are typed into one box. */
export function typingRun(): string | undefined {
  const box = document.activeElement;
  runs += Number(box !== typedIn);
  typedIn = box;
  return isTextBox(box) ? `box ${runs}` : undefined;
}

export function isTextBox(element: EventTarget | null): boolean {
  return element instanceof Element && element.matches("textarea, input[type=text], input[type=search]");
}
