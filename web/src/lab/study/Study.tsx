// The frame of a study: the question on one side, and on the other its progress, its verdict and its figures.
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type Job, JobProgress } from "../useJob";
import type { Report } from "./reports";

const MOST_GAMES = 10_000_000;

interface Props {
  title: string;
  form: ComponentChildren;
  /** The request that the form stands for, once it is complete. */
  question?: object;
  action: string;
  /** Shown until something is asked. */
  invitation: string;
  job: Job<Report>;
  /** The `games` that the result answers to, for asking again with more. */
  games?: number;
  /** Buttons to go under the verdict. */
  offers?: ComponentChildren;
  children: ComponentChildren;
}

export function Study({ title, form, question, action, invitation, job, games = 0, offers, children }: Props) {
  const answer = useRef<HTMLElement>(null);
  const { asked, result, running } = job;
  const gist = (request?: object) => JSON.stringify({ ...request, games: undefined });
  useEffect(() => {
    const top = answer.current?.getBoundingClientRect().top ?? 0;
    if (asked && (top < 0 || top > innerHeight / 2)) answer.current?.scrollIntoView();
  }, [asked]);
  function submit(event: Event): void {
    event.preventDefault();
    if (question) job.start(question);
  }
  return (
    <div class="lab-columns">
      <form class="lab-card" onSubmit={submit}>
        <h2>{title}</h2>
        {form}
        <button type="submit" class="primary" disabled={!question}>
          {action}
        </button>
      </form>
      <section class={`lab-card ${asked ? "study-answer" : ""}`} ref={answer}>
        <h2>
          The answer {result && gist(asked) !== gist(question) && <span class="badge">to your last question</span>}
        </h2>
        {!asked && <p class="help">{invitation}</p>}
        <JobProgress job={job} />
        {/* Figures that are watched until they please would mislead, so the verdict waits for the end. */}
        <div class="study-verdict" role="status" hidden={!result || running}>
          {result && !running && [result.verdict, ...result.notes].map((sentence) => <p key={sentence}>{sentence}</p>)}
        </div>
        {result && !running && (
          <div class="button-row">
            {offers}
            {games > 0 && 4 * games <= MOST_GAMES && (
              <button type="button" onClick={() => job.start({ ...asked, games: 4 * games })}>
                Try four times the games
              </button>
            )}
          </div>
        )}
        {children}
      </section>
    </div>
  );
}
