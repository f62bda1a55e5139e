// "What did this change do?": the button, and the lab's answer.
import { useState } from "preact/hooks";
import { Figures } from "../../lab/study/Compare";
import { JobProgress } from "../../lab/useJob";
import { Dialog } from "../../parts/Dialog";
import { Icon } from "../../parts/Icon";
import { capitalise } from "../../words";
import { Changes } from "./Changes";
import { useTrial } from "./useTrial";
import { called, ORIGINAL, type Pair } from "./versions";

const QUESTION = "What did this change do?";
const MOST_GAMES = 10_000_000;

export function TrialDialog({ name, pair, onClose }: { name: string; pair: Pair; onClose(): void }) {
  const trial = useTrial(name, pair);
  const { result, running } = trial;
  const { before = ORIGINAL, after = ORIGINAL, on, original_differs } = result?.versions ?? {};
  const answered = result && !running;
  return (
    <Dialog
      title={QUESTION}
      wide
      onClose={onClose}
      actions={
        answered && (
          <>
            {original_differs && (
              <button type="button" onClick={() => trial.start({ before: ORIGINAL, after })}>
                Compare with the original
              </button>
            )}
            {4 * result.games <= MOST_GAMES && (
              <button type="button" onClick={() => trial.start({ before, after, games: 4 * result.games })}>
                Try four times the games
              </button>
            )}
          </>
        )
      }
    >
      <div class="version-trial">
        {result && (
          <p class="help">
            {capitalise(called(after))} against {called(before)}
            {on && `, on ${on}`}. {trial.kept && `The verdict is kept with ${called(after)}.`}
          </p>
        )}
        <JobProgress job={trial} />
        <div class="study-verdict" role="status" hidden={!answered}>
          {answered && [result.verdict, ...result.notes].map((sentence) => <p key={sentence}>{sentence}</p>)}
        </div>
        {result && <Changes changes={result.changes} />}
        {answered && <Figures report={result} />}
      </div>
    </Dialog>
  );
}

/** `whenSaved` saves what is on the screen, and then calls back with its file's name, unless it has a mistake. */
export function WhatChanged({ whenSaved }: { whenSaved(then: (name: string) => void): void }) {
  const [name, setName] = useState<string>();
  return (
    <>
      <button type="button" onClick={() => whenSaved(setName)}>
        <Icon name="lab" /> {QUESTION}
      </button>
      {name && <TrialDialog name={name} pair={{}} onClose={() => setName(undefined)} />}
    </>
  );
}
