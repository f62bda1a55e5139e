// One script serves for every worker. Its first message says which it is.
import type { ToWorker } from "../messages";
import { joinCrew } from "./crew";
import { giveUp } from "./page";
import { Table } from "./table";

let table: Table | undefined;

addEventListener("messageerror", () => giveUp("This browser could not pass on one of its messages."));
addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if (data.kind === "table") table = new Table(data.program, data.cores);
  else if (data.kind === "member") joinCrew(data.program, data.table).catch(giveUp);
  else if (data.kind === "hidden") table?.setHidden(data.hidden);
  else table?.ask(data);
});
