// What the tabs that are made of forms share.
import { mistakesOf } from "../forms/narrowing";
import { titleOf } from "../words";
import type { Draft, DraftProblem } from "./draft";

export function formMistakes({ problems }: Pick<Draft, "problems">): string[] {
  return mistakesOf(problems.filter(({ warning }) => !warning).map(({ message }) => message));
}

/** It is for someone who edits the text. */
const ADVICE = " This no longer fits your changes, so change it along with them.";

/** A problem begins with the path of the setting at fault, if there is one. */
export function pathAndWords({ message }: DraftProblem): [path: string, words: string] {
  const [, path = "", words = message] =
    /^\.([a-z_]+(?:\..*?)?): (.*)$/.exec(mistakesOf([message.replace(ADVICE, "")])[0] ?? "") ?? [];
  return [path, words];
}

export function plainWords(problem: DraftProblem): string {
  const [path, words] = pathAndWords(problem);
  return path ? `${path.split(".").map(titleOf).join(", ")}: ${words}` : words;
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
