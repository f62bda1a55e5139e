// What the tabs that are made of forms share.
import type { Mistake } from "../forms/narrowing";
import type { Draft, DraftProblem } from "./draft";

/** It is for someone who edits the text. */
const ADVICE = " This no longer fits your changes, so change it along with them.";

/** The path of the setting at fault, if there is one, and what its own box would say. */
export function pathAndWords({ path = "", message, sentence = message }: DraftProblem): [path: string, words: string] {
  return [path, sentence.replace(ADVICE, "")];
}

export const plainWords = ({ message, words = message }: DraftProblem) => words.replace(ADVICE, "");

export function formMistakes({ problems }: Pick<Draft, "problems">): Mistake[] {
  const mistakes = problems.filter(({ warning, path }) => !warning && path).map(pathAndWords);
  return mistakes.map(([path, sentence]) => ({ path, sentence }));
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
