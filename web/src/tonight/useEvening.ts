// The game that has been diced. It is shown at once, and again when the lab has evened it up.
import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../parts/storage";
import { messageOf, request } from "../server";
import { addUnder, fileNameFor } from "../workshop/files";
import type { Evening, Wishes } from "./types";

const LOOK_EVERY_MS = 250;
const KEY = "tonight's game";

interface Diced {
  evening: Evening;
  wishes: Wishes;
  /** The name of its file, once it has one. */
  saved?: string;
}

export function useEvening() {
  const [diced, setDiced] = useState(() => recall<Diced>(KEY));
  const [error, setError] = useState<string>();
  const job = diced?.evening.job;

  function keep(next: Diced): void {
    setDiced(next);
    if (!next.evening.job) remember(KEY, next);
  }

  useEffect(() => {
    if (!job || !diced) return;
    let timer: number | undefined;
    let wanted = true;
    async function look(wishes: Wishes): Promise<void> {
      const { result } = await request<{ result?: (Evening & { error?: string }) | null }>("GET", `lab/jobs/${job}`);
      if (!wanted) return;
      if (result?.error) throw new Error(result.error);
      wanted = !result;
      if (result) keep({ evening: result, wishes });
      else timer = setTimeout(() => look(wishes).catch(fail), LOOK_EVERY_MS);
    }
    function fail(problem: unknown): void {
      if (wanted) setError(`It could not be evened up. ${messageOf(problem)}`);
    }
    look(diced.wishes).catch(fail);
    return () => {
      clearTimeout(timer);
      if (wanted) request("DELETE", `lab/jobs/${job}`).catch(() => {});
      wanted = false;
    };
  }, [job]);

  async function dice(wishes: Wishes, kept: string[]): Promise<void> {
    const evening = await request<Evening>("POST", "tonight", { ...wishes, keep: kept, recipe: diced?.evening.recipe });
    setError(undefined);
    keep({ evening, wishes });
  }

  /** Makes it one of the player's scenarios, once, and gives its name. */
  async function save(): Promise<string> {
    if (!diced) throw new Error("Dice a game first.");
    const { text, title } = diced.evening;
    const earlier =
      diced.saved &&
      (await request<{ text: string }>("GET", `workshop/files/${encodeURIComponent(diced.saved)}`).catch(() => {}));
    const name = earlier && diced.saved ? diced.saved : (await addUnder(fileNameFor(title), text)).name;
    keep({ ...diced, saved: name });
    return name;
  }

  return { ...diced, error, dice, save };
}
