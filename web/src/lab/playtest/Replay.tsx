// Stepping through one game of a playtest. It is saved only if the player keeps it.

import { useEffect, useState } from "preact/hooks";
import { openGame } from "../../address";
import { Layer } from "../../board/Layer";
import { Traces } from "../../board/Marks";
import { Dialog } from "../../parts/Dialog";
import { useTask } from "../../parts/hooks";
import { completeScene, messageOf, request } from "../../server";
import { StepSlider } from "../../table/History";
import { Rows } from "../../table/Panels";
import { Telling } from "../../table/Telling";
import type { GameEvent, Scene } from "../../types";
import type { Example } from "./report";

/** The next positions are asked for this many steps before they are needed. */
const LOOK_AHEAD = 6;

interface Stretch {
  from: number;
  events: GameEvent[][];
  scenes: Scene[];
}

/** Asks for one stretch at a time, so a slider that is dragged does not swamp the server. */
function useReplay(body: object, step: number) {
  const [known, setKnown] = useState<{ events: GameEvent[][]; scenes: Record<number, Scene>; error?: string }>({
    events: [],
    scenes: {},
  });
  const [asking, setAsking] = useState(false);
  const wanted = Array.from({ length: LOOK_AHEAD }, (_, ahead) => step + ahead).find(
    (each) => !known.scenes[each] && each <= Math.max(known.events.length, 1),
  );
  useEffect(() => {
    if (!wanted || asking || known.error) return;
    setAsking(true);
    // Going backward, the steps before are the ones that will be wanted.
    const from = known.scenes[wanted + 1] ? Math.max(wanted - 2 * LOOK_AHEAD, 1) : wanted;
    request<Stretch>("POST", "lab/replay", { ...body, from })
      .then(({ events, scenes }) => {
        scenes.forEach(completeScene);
        const more = Object.fromEntries(scenes.map((scene, index) => [from + index, scene]));
        setKnown({ events, scenes: { ...known.scenes, ...more } });
      })
      .catch((error) => setKnown({ ...known, error: messageOf(error) }))
      .finally(() => setAsking(false));
  }, [wanted, asking]);
  return known;
}

function Position({ scene }: { scene: Scene }) {
  if (scene.board === "none") return <Rows rows={scene.panels.flatMap(({ rows }) => rows)} />;
  return (
    <svg viewBox={scene.ground.view_box} role="img" aria-label="The board">
      <g dangerouslySetInnerHTML={{ __html: scene.ground.svg }} />
      <g class="marks">
        <Traces scene={scene} />
      </g>
      <Layer scene={scene} />
    </svg>
  );
}

export function Replay({ asked, example, onClose }: { asked: object; example: Example; onClose(): void }) {
  const body = { ...asked, number: example.number };
  const [step, setStep] = useState(1);
  const [scene, setScene] = useState<Scene>();
  const { events, scenes, error } = useReplay(body, step);
  const task = useTask();
  // The last position stays in sight until the next has come.
  useEffect(() => setScene((last) => scenes[step] ?? last), [scenes, step]);
  const last = events.length;
  const nextTurn = events.findIndex((told, index) => index >= step && told.some(({ heading }) => heading)) + 1;
  const keep = () => request<{ game: string }>("POST", "lab/replay/keep", body).then(({ game }) => openGame(game));
  return (
    <Dialog
      title={example.title}
      wide
      error={task.error ?? error}
      onClose={onClose}
      actions={
        last > 0 && (
          <>
            <StepSlider step={step} last={last} onStep={setStep} />
            <button type="button" disabled={step === last} onClick={() => setStep(nextTurn || last)}>
              {nextTurn ? "Next turn" : "To the end"}
            </button>
            <button type="button" disabled={task.busy} onClick={() => task.run(keep)}>
              Keep this game
            </button>
          </>
        )
      }
    >
      <div class="playtest-replay" aria-busy={!scenes[step]}>
        {scene ? <Position scene={scene} /> : <p>Playing it again…</p>}
        {scene && (
          <div aria-live="polite">
            <h3>{scene.status}</h3>
            <p class="help">
              Step {step} of {last}. {step === 1 && example.about}
            </p>
            <Telling events={events[step - 1] ?? []} />
            {step === last && <strong>{example.about}</strong>}
          </div>
        )}
      </div>
    </Dialog>
  );
}
