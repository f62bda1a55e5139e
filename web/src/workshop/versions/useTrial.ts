// Having the lab play two versions against each other, and keep its verdict.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Comparison } from "../../lab/study/reports";
import { followJob, type Job, type JobState } from "../../lab/useJob";
import { messageOf, request } from "../../server";
import { fileRoute, type Pair, verdictsKept } from "./versions";

export interface Trial extends Comparison {
  versions: Required<Pair> & { on: string; original_differs: boolean };
}

export type Question = Pair & { games?: number };

/** It starts at once, and stops when it is no longer on the screen. */
export function useTrial(name: string, first: Question): Job<Trial> & { kept?: boolean } {
  const [asked, start] = useState(first);
  const [run, setRun] = useState<{ asked?: Question; now?: JobState<Trial>; error?: string; kept?: boolean }>({});
  const stopped = useRef<Question | undefined>(undefined);
  useEffect(() => {
    let shown = true;
    const learn = (news: typeof run) =>
      shown && setRun((known) => ({ ...(known.asked === asked && known), asked, ...news }));
    async function play(): Promise<void> {
      const begun = await request<JobState<Trial>>("POST", `${fileRoute(name)}/trial`, asked);
      const { job, state } = await followJob(
        begun,
        (now) => learn({ now }),
        () => shown && stopped.current !== asked,
      );
      if (state !== "done") return;
      await request("POST", `${fileRoute(name)}/verdicts`, { job });
      learn({ kept: true });
      verdictsKept.value++;
    }
    play().catch((error) => learn({ error: messageOf(error) }));
    return () => {
      shown = false;
    };
  }, [name, asked]);
  const { now, error, kept } = run.asked === asked ? run : ({} as typeof run);
  return {
    now,
    error,
    kept,
    result: now?.result ?? undefined,
    running: !error && (now?.state ?? "running") === "running",
    start,
    stop() {
      stopped.current = asked;
    },
  };
}
