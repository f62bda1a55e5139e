// Which scenarios the collection can field, and what each still needs.
import { useState } from "preact/hooks";
import { NewGame } from "../home/NewGame";
import { Dialog } from "../parts/Dialog";
import { useTask } from "../parts/hooks";
import { TONIGHT } from "../tonight/types";
import { capitalise, titleOf } from "../words";
import { findHolding, HoldingDialog } from "./HoldingDialog";
import type { Fielding, Holding, Need, Owned } from "./types";
import type { Keeper } from "./useCollection";

const keyOf = ({ scenario, variant }: Fielding) => `${scenario} ${variant}`;
const nameOf = ({ title, variant }: Fielding) => (variant ? `${title}: ${titleOf(variant)}` : title);
const groupOf = ({ lacking, to_paint }: Fielding) => (lacking ? 2 : to_paint ? 1 : 0);
const GROUPS = ["Ready to play", "Once they are painted", "With more figures"];

function Meter({ units, to_paint, lacking }: Fielding) {
  return (
    <svg class="collection-meter" viewBox={`0 0 ${units} 1`} preserveAspectRatio="none" aria-hidden="true">
      <rect class="collection-unpainted" width={units - lacking} height="1" />
      <rect class="collection-painted" width={units - lacking - to_paint} height="1" />
    </svg>
  );
}

function NeedsTable({ army, needs, onEdit }: { army: string; needs: Need[]; onEdit(need: Need): void }) {
  return (
    <table class="collection-needs">
      <thead>
        <tr>
          <th>{army}</th>
          <th>Needs</th>
          <th>Painted</th>
          <th>To paint</th>
          <th>To get</th>
        </tr>
      </thead>
      <tbody>
        {needs.map((need) => (
          <tr key={need.type}>
            <th scope="row">
              <button type="button" class="collection-name" onClick={() => onEdit(need)}>
                {capitalise(need.type)}
              </button>
            </th>
            <td>{need.least < need.most ? `${need.least} to ${need.most}` : need.most}</td>
            <td>{need.painted}</td>
            <td>{need.to_paint > 0 && <span class="badge">{need.to_paint}</span>}</td>
            <td>{need.lacking > 0 && <strong>{need.lacking}</strong>}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface NeedsProps {
  fielding: Fielding;
  owned: Owned;
  keeper: Keeper;
  onPlay(): void;
  onClose(): void;
}

function Needs({ fielding, owned, keeper, onPlay, onClose }: NeedsProps) {
  const [editing, setEditing] = useState<Holding>();
  const task = useTask();
  const { needs } = fielding;
  const lacking = needs.filter((need) => need.lacking > 0);
  const addRest = (key: "painted" | "unpainted") =>
    task.run(() =>
      Promise.all(
        lacking.map(({ army, type, lacking }) =>
          keeper.send("collection", { army, type, [key]: (findHolding(owned, { army, type })?.[key] ?? 0) + lacking }),
        ),
      ),
    );
  return (
    <>
      <Dialog
        title={nameOf(fielding)}
        wide
        error={task.error}
        onClose={onClose}
        onSubmit={onPlay}
        actions={
          lacking.length > 0 &&
          (["painted", "unpainted"] as const).map((key) => (
            <button key={key} type="button" disabled={task.busy} onClick={() => addRest(key)}>
              I have the rest, {key}
            </button>
          ))
        }
        submit="Play it"
      >
        <p>
          <strong role="status">{fielding.summary}</strong>{" "}
          {fielding.diced && "That is for the smallest armies. The tables have all that they can be made from. "}
          Tap a type to say how many you have.
        </p>
        {[...new Set(needs.map(({ army }) => army))].map((army) => (
          <NeedsTable
            key={army}
            army={army}
            needs={needs.filter((need) => need.army === army)}
            onEdit={({ type, lacking }) => setEditing({ army, type, painted: lacking, unpainted: 0, notes: "" })}
          />
        ))}
      </Dialog>
      {editing && (
        <HoldingDialog owned={owned} keeper={keeper} initial={editing} onClose={() => setEditing(undefined)} />
      )}
    </>
  );
}

export function Scenarios({ owned, keeper }: { owned: Owned; keeper: Keeper }) {
  const [open, setOpen] = useState<string>();
  const [playing, setPlaying] = useState(false);
  const chosen = owned.scenarios.find((each) => keyOf(each) === open);
  const nearest = [...owned.scenarios].sort(
    (a, b) => a.lacking / a.units - b.lacking / b.units || a.to_paint - b.to_paint,
  );
  return (
    <>
      <p>
        These are the ready-made scenarios. <a href={TONIGHT}>A game tonight</a> takes any two armies, whatever they are
        called.
      </p>
      {GROUPS.map((heading, group) => {
        const members = nearest.filter((each) => groupOf(each) === group);
        return (
          members.length > 0 && (
            <section key={heading} class="lab-card">
              <h2>{heading}</h2>
              <div class="collection-scenarios">
                {members.map((each) => (
                  <button key={keyOf(each)} type="button" onClick={() => setOpen(keyOf(each))}>
                    {nameOf(each)}
                    <span class="help">{each.summary}</span>
                    <Meter {...each} />
                  </button>
                ))}
              </div>
            </section>
          )
        );
      })}
      {chosen &&
        (playing ? (
          <NewGame
            listed={{ name: chosen.scenario, title: chosen.title, about: "" }}
            rules={{ variant: chosen.variant ?? undefined }}
            onClose={() => setPlaying(false)}
          />
        ) : (
          <Needs
            fielding={chosen}
            owned={owned}
            keeper={keeper}
            onPlay={() => setPlaying(true)}
            onClose={() => setOpen(undefined)}
          />
        ))}
    </>
  );
}
