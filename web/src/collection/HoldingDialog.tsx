// Adding a type of unit, or changing one.
import { useState } from "preact/hooks";
import { onlyChanged } from "../forms/changes";
import { SelectBox, TextBox } from "../parts/Boxes";
import { Dialog } from "../parts/Dialog";
import { useTask } from "../parts/hooks";
import { capitalise } from "../words";
import { Counter } from "./Counter";
import { type Holding, isTerrain, KINDS, type Owned, QUALITIES } from "./types";
import type { Keeper } from "./useCollection";

const PIECES = ["woods", "hills", "villages", "fields", "rough ground", "marsh", "roads", "river", "bridges"];
const RATINGS = KINDS.flatMap((kind) =>
  QUALITIES.map((quality) => (quality === "average" ? kind : `${quality} ${kind}`)),
);

export function findHolding({ units }: Owned, { army, type }: Pick<Holding, "army" | "type">): Holding | undefined {
  const same = (a: string, b: string) => a.trim().localeCompare(b.trim(), "en", { sensitivity: "base" }) === 0;
  return units.find((held) => same(held.army, army) && same(held.type, type));
}

/** Leaves out what is as it was, which another device may have changed meanwhile. */
function changeOf(was: Holding, now: Holding): object {
  return { army: now.army, type: now.type, ...onlyChanged({ ...was }, { ...now }), was };
}

interface Props {
  owned: Owned;
  keeper: Keeper;
  /** One of the collection's, or else how a new one starts. */
  initial: Holding;
  onClose(): void;
}

export function HoldingDialog({ owned, keeper, initial, onClose }: Props) {
  const [was] = useState(() => findHolding(owned, initial));
  const [holding, setHolding] = useState(was ?? initial);
  const task = useTask();
  const set = (change: Partial<Holding>) => setHolding({ ...holding, ...change });
  const send = (body: object) => task.run(() => keeper.send("collection", body).then(onClose));
  const needs = owned.scenarios.flatMap(({ needs }) => needs);
  const own = needs.filter(({ army }) => army.toLowerCase() === holding.army.trim().toLowerCase());
  const terrain = isTerrain(holding);
  const listed = !was && !task.busy && findHolding(owned, holding);
  return (
    <Dialog
      title={terrain ? (was ? "Change this terrain" : "Add terrain") : was ? "Change these units" : "Add units"}
      error={task.error}
      onClose={onClose}
      onSubmit={() =>
        send(
          listed
            ? changeOf(listed, {
                ...listed,
                painted: listed.painted + holding.painted,
                unpainted: listed.unpainted + holding.unpainted,
                notes: [listed.notes, holding.notes].filter(Boolean).join("; "),
              })
            : was
              ? changeOf(was, holding)
              : holding,
        )
      }
      actions={
        was && (
          <button type="button" onClick={() => send({ ...was, remove: true })}>
            Remove
          </button>
        )
      }
      submit={was ? "Save" : "Add"}
    >
      <TextBox
        label="Army"
        help="The side that they play. Put / between several, or leave it empty for any."
        value={holding.army}
        suggestions={[...needs, ...owned.units].map(({ army }) => army).filter(Boolean)}
        autofocus={!was}
        onChange={(army) => set({ army })}
      />
      <TextBox
        label="Type"
        help={terrain ? "Once any terrain is listed, a game tonight uses no other." : "Call them what you like."}
        value={holding.type}
        suggestions={terrain ? PIECES : (own.length > 0 ? own : needs).map(({ type }) => type)}
        onChange={(type) => set({ type })}
      />
      <div class="collection-counts">
        <div>
          <strong>{terrain ? "Pieces" : "Units painted"}</strong>
          <Counter label="Units painted" value={holding.painted} onChange={(painted) => set({ painted })} />
        </div>
        <div>
          <strong>Unpainted</strong>
          <Counter label="Units unpainted" value={holding.unpainted} onChange={(unpainted) => set({ unpainted })} />
        </div>
      </div>
      {listed && <p>These will be added to the {listed.painted + listed.unpainted} that you have listed already.</p>}
      {!terrain && (
        <SelectBox
          label="In a game tonight, they fight as"
          prompt="Their name suggests"
          value={holding.fights_as ?? ""}
          options={RATINGS.map((value) => ({ value, label: capitalise(value) }))}
          onChange={(fights_as) => set({ fights_as })}
        />
      )}
      <TextBox label="Notes" value={holding.notes} onChange={(notes) => set({ notes })} />
    </Dialog>
  );
}
