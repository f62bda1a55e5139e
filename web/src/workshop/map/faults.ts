// Where on the map a problem is.
import { valueAt } from "../../forms/values";
import type { DraftProblem } from "../draft";
import { pathAndWords, plainWords } from "../forms";
import type { Chart, Tool } from "./kit";
import { marksFor } from "./names";
import { runsOf } from "./rivers";
import { allThings, type Thing } from "./things";
import { waysOf } from "./ways";

export interface Fault {
  words: string;
  thing?: Thing;
  edge?: string;
  /** What to put in hand to mend it, and with which tool. */
  path?: string[];
  tool?: Tool;
}

export function faultOf(chart: Chart, problem: DraftProblem): Fault {
  const [at, words] = pathAndWords(problem);
  const isUnder = (path: string[]) => `${at}.`.startsWith(`${path.join(".")}.`);
  const itemOf = (path: string[]) => valueAt(chart.settings, [...path, ...at.split(".").slice(path.length)]);
  const tool = chart.tools.find(({ path }) => isUnder(path));
  const run = runsOf(chart).find(({ path }) => isUnder(path));
  if (run) return { words, edge: String(itemOf(run.path)), path: run.river, tool };
  const way = waysOf(chart).find(({ path }) => isUnder(path));
  if (way) return { words, path: way.path, tool };
  const things = allThings(chart);
  const isNamed = ({ tool, name }: Thing) =>
    marksFor(chart, tool).some(({ path }) => isUnder(path) && itemOf(path) === name);
  const thing = things.find(({ path }) => isUnder(path)) ?? things.find(isNamed);
  if (thing) return { words, thing: thing.at && thing, path: thing.path, tool: thing.tool };
  if (tool?.kind !== "mark") return { words: tool ? words : plainWords(problem), tool };
  return {
    words: `${words} Put one on the map, or tap one there, and tick “${tool.label}”${tool.owner ? ` for ${tool.owner}` : ""}.`,
    tool: chart.tools.find((other) => marksFor(chart, other).includes(tool)),
  };
}
