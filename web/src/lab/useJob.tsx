// Running one of the server's jobs, and watching its figures come in.
import { useContext } from "preact/hooks";
import { Problem } from "../parts/Dialog";
import { useWatched } from "../parts/watched";
import { messageOf, request } from "../server";
import { AtBench, isLatest, useSlot } from "./bench";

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

interface Run<Result> {
  asked: object;
  stopping?: boolean;
  now?: JobState<Result>;
  error?: string;
}

/** Watches a job to its end, which it is asked to make once it is no longer wanted. */
export async function followJob<Result>(
  now: JobState<Result>,
  show: (now: JobState<Result>) => void,
  isWanted: () => boolean,
): Promise<JobState<Result>> {
  for (show(now); now.state === "running"; show(now)) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
    now = await request(isWanted() ? "GET" : "DELETE", `lab/jobs/${now.job}`);
  }
  return now;
}

/** A job goes on when the player leaves the lab, and stops when they turn to another subject. */
export function useJob<Result>(): Job<Result> {
  const { bench } = useContext(AtBench);
  const slot = useSlot<Run<Result> | undefined>("job", undefined);
  const run = useWatched(slot);

  function learn(asked: object, news: Partial<Run<Result>>): void {
    if (slot.value?.asked === asked) slot.value = { ...slot.value, ...news };
  }

  async function watch(asked: object): Promise<void> {
    await followJob(
      await request<JobState<Result>>("POST", "lab/jobs", asked),
      (now) => learn(asked, { now }),
      () => slot.value?.asked === asked && !slot.value.stopping && isLatest(bench),
    );
  }

  return {
    ...run,
    result: run?.now?.result ?? undefined,
    running: !!run && !run.error && (run.now?.state ?? "running") === "running",
    start(question) {
      // A copy, so that it differs from the last even if the question does not.
      const asked = { ...question };
      slot.value = { asked };
      watch(asked).catch((error) => learn(asked, { error: messageOf(error) }));
    },
    stop: () => run && learn(run.asked, { stopping: true }),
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
