// Where in the editor a problem is to be seen, and mended.
import { mistakesIn } from "../forms/narrowing";
import { asList, fieldAt, shown, valueAt } from "../forms/values";
import type { Draft, DraftProblem } from "./draft";
import { formMistakes, pathAndWords } from "./forms";

export const TEXT = "text";

/** No tool can mend rows of different lengths, or take a mark off something that has gone. */
function isDrawn({ drawn, fields, values }: Draft, problem: DraftProblem): boolean {
  const [path] = pathAndWords(problem);
  const grid = fields.find(({ name, type }) => type === "grid" && path.startsWith(`${name}.`));
  if (new Set(asList(values.settings[grid?.name ?? ""]).map((row) => String(row).length)).size > 1) return false;
  const keys = path.split(".");
  const marks = fieldAt(fields, keys.slice(0, -1))?.item;
  if (marks?.type === "reference" && !marks.choices?.includes(shown(valueAt(values.settings, keys)))) return false;
  return drawn.some((pattern) => RegExp(`^${pattern.replaceAll(".", "\\.").replaceAll("*", ".+")}(\\.|$)`).test(path));
}

/** The tab in which a problem can be seen where it is, and mended. */
export function tabFor(problem: DraftProblem, draft: Draft | undefined): string {
  if (!draft) return TEXT;
  if (problem.variant) return "about";
  const mistakes = formMistakes({ problems: [problem] });
  if (mistakesIn(mistakes, "cards").length > 0) return "cards";
  if (isDrawn(draft, problem)) return "map";
  return draft.fields.some(({ name = "" }) => mistakesIn(mistakes, name).length > 0) ? "rules" : TEXT;
}

/** Brings the one mistake that a form shows into view, with the cursor in its box. */
export function goToMistake(main: HTMLElement): void {
  const mistake = main.querySelector(".workshop-form :is(.problem, .wanted)");
  const number = Number(mistake?.getAttribute("data-item") ?? 1);
  const boxes = mistake?.parentElement?.querySelectorAll<HTMLElement>(
    mistake.closest(".setting") ? "input, select" : ":scope > :is(input, select, textarea)",
  );
  (boxes?.[number - 1] ?? boxes?.[0])?.focus({ preventScroll: true });
  mistake?.scrollIntoView({ block: "center" });
}
