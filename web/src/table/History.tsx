// Stepping back through a game, and starting another from any point of it.
import { openGame } from "../address";
import { Problem } from "../parts/Dialog";
import { useTask } from "../parts/hooks";
import { IconButton } from "../parts/Icon";
import { request } from "../server";
import type { Game } from "../types";

export function StepSlider({ step, last, onStep }: { step: number; last: number; onStep(step: number): void }) {
  return (
    <div class="history">
      <IconButton name="back" label="The step before" disabled={step <= 1} onClick={() => onStep(step - 1)} />
      <input
        type="range"
        aria-label="Step"
        min={1}
        max={last}
        value={step}
        onInput={(event) => onStep(event.currentTarget.valueAsNumber)}
      />
      <IconButton name="forward" label="The step after" disabled={step >= last} onClick={() => onStep(step + 1)} />
    </div>
  );
}

export function History({ game, revision, onLook }: { game: Game; revision: number; onLook(revision?: number): void }) {
  const task = useTask();
  const branch = () =>
    request<{ game: string }>("POST", `games/${game.game}/branch`, { at: revision }).then((made) =>
      openGame(made.game),
    );
  return (
    <>
      <StepSlider step={revision} last={game.revision} onStep={onLook} />
      <Problem text={task.error} />
      <div class="button-row">
        <button type="button" class="primary" onClick={() => onLook()}>
          Back to the game
        </button>
        <button type="button" onClick={() => task.run(branch)}>
          Branch from here
        </button>
      </div>
      <p class="help">A branch is a new game that carries on from this step. This one stays as it is.</p>
    </>
  );
}
