// Where on the map a problem is.
import { valueAt } from "../../forms/values";
import type { DraftProblem } from "../draft";
import type { Chart } from "./kit";
import { marksFor } from "./names";
import { runsOf } from "./rivers";
import { allThings, type Thing } from "./things";

export interface Fault {
  words: string;
  thing?: Thing;
  edge?: string;
  /** What to put in hand, to mend it. */
  path?: string[];
}

/** It is for someone who edits the text. */
const ADVICE = " This no longer fits your changes, so change it along with them.";

export function faultOf(chart: Chart, problem: DraftProblem): Fault {
  const at = problem.path ?? "";
  const words = (problem.sentence ?? problem.message).replace(ADVICE, "");
  const isUnder = (path: string[]) => `${at}.`.startsWith(`${path.join(".")}.`);
  const itemOf = (path: string[]) => valueAt(chart.settings, [...path, ...at.split(".").slice(path.length)]);
  const run = runsOf(chart).find(({ path }) => isUnder(path));
  if (run) return { words, edge: String(itemOf(run.path)), path: run.river };
  const things = allThings(chart);
  const isNamed = ({ tool, name }: Thing) =>
    marksFor(chart, tool).some(({ path }) => isUnder(path) && itemOf(path) === name);
  const thing = things.find(({ path }) => isUnder(path)) ?? things.find(isNamed);
  if (thing?.at) return { words, thing, path: thing.path };
  return { words: problem.words?.replace(ADVICE, "") ?? words, path: thing?.path };
}
