// Running one of the server's jobs, and watching its figures come in.
import { useEffect, useState } from "preact/hooks";
import { Problem } from "../parts/Dialog";
import { messageOf, request } from "../server";

const POLL_MILLISECONDS = 200;

export interface JobState<Result> {
  job: string;
  state: "running" | "done" | "stopped";
  done: number;
  total: number;
  result: Result | null;
}

export interface Job<Result> {
  /** The request that it answers. */
  asked?: object;
  now?: JobState<Result>;
  result?: Result;
  running: boolean;
  error?: string;
  /** Takes the place of any job that is running. */
  start(body: object): void;
  /** Keeps the figures so far. */
  stop(): void;
}

export function useJob<Result>(): Job<Result> {
  const [run, setRun] = useState<{ asked: object; stopping: boolean }>();
  const [seen, setSeen] = useState<{ now?: JobState<Result>; error?: string }>({});
  useEffect(() => {
    if (!run) return;
    let wanted = true;
    async function watch({ asked }: { asked: object }): Promise<void> {
      let now = await request<JobState<Result>>("POST", "lab/jobs", asked);
      while (wanted) {
        setSeen({ now });
        if (now.state !== "running") return;
        await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
        now = await request(run?.stopping ? "DELETE" : "GET", `lab/jobs/${now.job}`);
      }
      await request("DELETE", `lab/jobs/${now.job}`);
    }
    watch(run).catch((error) => wanted && setSeen((last) => ({ ...last, error: messageOf(error) })));
    return () => {
      wanted = false;
    };
  }, [run]);
  return {
    ...seen,
    asked: run?.asked,
    result: seen.now?.result ?? undefined,
    running: !!run && !seen.error && (seen.now?.state ?? "running") === "running",
    start(asked) {
      setSeen({});
      setRun({ asked, stopping: false });
    },
    stop() {
      if (run) run.stopping = true;
    },
  };
}

export function JobProgress({ job }: { job: Job<unknown> }) {
  const { done = 0, total = 1, state } = job.now ?? {};
  if (!job.running)
    return job.error ? (
      <Problem text={job.error} />
    ) : state === "stopped" ? (
      <p class="help">Stopped early. These figures are from the games played so far.</p>
    ) : null;
  return (
    <div class="lab-progress">
      <progress aria-label="Games played" value={done} max={total} />
      <span>{done.toLocaleString("en")} games</span>
      <button type="button" onClick={job.stop}>
        Stop
      </button>
    </div>
  );
}
