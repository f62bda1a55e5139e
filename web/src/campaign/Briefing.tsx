// What to lay out on a real table. It prints as it stands.
import { useState } from "preact/hooks";
import type { HandProps } from "../hand/Dialogs";
import { Sheet } from "../hand/Rules";
import { Dialog } from "../parts/Dialog";
import { useFetch, useTask } from "../parts/hooks";
import { IconButton } from "../parts/Icon";
import type { Armies, Briefing, Side } from "../types";
import { capitalise } from "../words";

function ArmyForm({ side, armies, onChange }: { side: Side; armies: Armies; onChange(armies: Armies): void }) {
  const army = armies[side.id] ?? {};
  const set = (type: string, count: number) => onChange({ ...armies, [side.id]: { ...army, [type]: count } });
  return (
    <fieldset class="army">
      <legend>
        {side.name}: {Object.values(army).reduce((a, b) => a + b, 0)} units
      </legend>
      {Object.entries(army).map(([type, count]) => (
        <div key={type}>
          <span>{capitalise(type)}</span>
          <IconButton
            name="minus"
            label={`Fewer ${type}`}
            disabled={count === 0}
            onClick={() => set(type, count - 1)}
          />
          <output>{count}</output>
          <IconButton name="plus" label={`More ${type}`} onClick={() => set(type, count + 1)} />
        </div>
      ))}
    </fieldset>
  );
}

export function BriefingDialog({ game, session, onClose }: HandProps) {
  const { data, error } = useFetch<Briefing>(`games/${game.game}/briefing?at=${game.revision}`);
  const [armies, setArmies] = useState<Armies>();
  const task = useTask();
  const save = () => task.run(() => session.change("armies", { armies }).then(() => setArmies(undefined)));
  const actions = armies ? (
    <>
      <button type="button" onClick={() => setArmies(undefined)}>
        Cancel
      </button>
      <button type="button" class="primary" onClick={save}>
        Field these armies
      </button>
    </>
  ) : (
    <>
      {data && !game.battle?.joined && (
        <button type="button" onClick={() => setArmies(data.armies)}>
          Change the armies
        </button>
      )}
      <button type="button" onClick={() => print()}>
        Print
      </button>
      <button type="button" class="primary" onClick={onClose}>
        {game.waiting?.for === "battle" && game.waiting.battle.way === "table" ? "Give the result" : "Back"}
      </button>
    </>
  );
  return (
    <Dialog title={data?.title ?? "The briefing"} wide error={task.error ?? error} actions={actions} onClose={onClose}>
      {armies && (
        <div class="armies">
          {game.sides.map((side) => (
            <ArmyForm key={side.id} side={side} armies={armies} onChange={setArmies} />
          ))}
        </div>
      )}
      {!armies && data && (
        <>
          {data.scene.board !== "none" && (
            <svg
              class="plan"
              viewBox={data.scene.ground.view_box}
              role="img"
              aria-label="The table, as the text below describes it"
              dangerouslySetInnerHTML={{ __html: data.scene.ground.svg + data.scene.layer }}
            />
          )}
          <Sheet parts={data.parts} />
        </>
      )}
    </Dialog>
  );
}
