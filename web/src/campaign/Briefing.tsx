// What to lay out on a real table. It prints as it stands.
import { useState } from "preact/hooks";
import { onlyChanged, useEdited } from "../forms/changes";
import { type HandProps, isMidOrder, useGameData, useOpening } from "../hand/opened";
import { Sheet } from "../hand/Rules";
import { Dialog } from "../parts/Dialog";
import { IconButton } from "../parts/Icon";
import type { Armies, Briefing, Side } from "../types";
import { capitalise, counted } from "../words";

function ArmyForm({ side, armies, onChange }: { side: Side; armies: Armies; onChange(armies: Armies): void }) {
  const army = armies[side.id] ?? {};
  const set = (type: string, count: number) => onChange({ ...armies, [side.id]: { ...army, [type]: count } });
  return (
    <fieldset class="army">
      <legend>
        {side.name}:{" "}
        {counted(
          Object.values(army).reduce((a, b) => a + b, 0),
          "unit",
        )}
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

function ArmiesDialog({ game: latest, session, onClose }: HandProps) {
  const { game, change } = useOpening(latest, session);
  const { data, error, stale } = useGameData<Briefing>(game, "briefing");
  const edited = useEdited(data?.armies);
  const armies = (edited.value as Armies | undefined) ?? data?.armies;
  const save = () => change("armies", { armies: onlyChanged(data?.armies, armies) });
  return (
    <Dialog
      title="Change the armies"
      wide
      error={error}
      unsaved={Boolean(edited.value)}
      onClose={onClose}
      onSubmit={() => save().then(onClose)}
      actions={
        <button type="button" onClick={onClose}>
          Cancel
        </button>
      }
      submit="Field these armies"
      disabled={stale}
    >
      <div class="armies">
        {armies &&
          game.sides.map((side) => <ArmyForm key={side.id} side={side} armies={armies} onChange={edited.set} />)}
      </div>
    </Dialog>
  );
}

export function BriefingDialog({ game, session, onClose }: HandProps) {
  const { data, error } = useGameData<Briefing>(game, "briefing");
  const [changing, setChanging] = useState(false);
  if (changing) return <ArmiesDialog game={game} session={session} onClose={() => setChanging(false)} />;
  const actions = (
    <>
      {data && !game.battle?.joined && !isMidOrder(game) && game.waiting?.for !== "house_rule" && (
        <button type="button" onClick={() => setChanging(true)}>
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
    <Dialog title={data?.title ?? "The briefing"} wide error={error} actions={actions} onClose={onClose}>
      {data && (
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
