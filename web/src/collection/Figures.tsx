// The list of what the player owns, army by army.

import { useState } from "preact/hooks";
import { Problem } from "../parts/Dialog";
import { download } from "../parts/download";
import { FileButton } from "../parts/FileButton";
import { useTask } from "../parts/hooks";
import { Icon } from "../parts/Icon";
import { forget, recall, remember } from "../parts/storage";
import { requestFile } from "../server";
import { capitalise } from "../words";
import { Counter } from "./Counter";
import { HoldingDialog } from "./HoldingDialog";
import { ImportDialog } from "./ImportDialog";
import { type Holding, isTerrain, type LastImport, type Owned, TERRAIN } from "./types";
import type { Keeper } from "./useCollection";

const exportCsv = async () => download("collection.csv", await requestFile("collection/export"));

function progressOf(holdings: Holding[]): string {
  const units = holdings.every(isTerrain) ? holdings : holdings.filter((held) => !isTerrain(held));
  const painted = units.reduce((sum, held) => sum + held.painted, 0);
  const all = units.reduce((sum, held) => sum + held.unpainted, painted);
  return `${painted} of ${all} ${units.some(isTerrain) ? "piece" : "unit"}${all === 1 ? "" : "s"} painted`;
}

function Row({ held, keeper, onEdit }: { held: Holding; keeper: Keeper; onEdit(): void }) {
  const { army, type, painted, unpainted, notes } = held;
  const name = `${army} ${type}`.trim();
  const count = (counts: Partial<Holding>) => keeper.count({ army, type, ...counts });
  return (
    <li class="collection-row">
      <button type="button" class="collection-name" onClick={onEdit}>
        {capitalise(type)} <span class="help">{notes}</span>
      </button>
      <div>
        <span class="help">Painted</span>
        <Counter label={`${name} painted`} value={painted} onChange={(painted) => count({ painted })} />
      </div>
      <div>
        <span class="help">Unpainted</span>
        <Counter label={`${name} unpainted`} value={unpainted} onChange={(unpainted) => count({ unpainted })} />
      </div>
      <button
        type="button"
        aria-label={`Painted one: ${name}`}
        disabled={unpainted === 0}
        onClick={() => count({ painted: painted + 1, unpainted: unpainted - 1 })}
      >
        <Icon name="brush" /> Painted one
      </button>
    </li>
  );
}

/** The last import can be undone until the next, even after the page has been closed. */
function useLastImport(): [LastImport | undefined, (last?: LastImport) => void] {
  const key = "last import";
  const [last, setLast] = useState(() => recall<LastImport>(key));
  return [
    last,
    (next) => {
      if (next) remember(key, next);
      else forget(key);
      setLast(next);
    },
  ];
}

export function Figures({ owned, keeper }: { owned: Owned; keeper: Keeper }) {
  const exporting = useTask();
  const [editing, setEditing] = useState<Holding>();
  const [file, setFile] = useState<File>();
  const [last, setLast] = useLastImport();
  const undoing = useTask();
  const { units } = owned;
  return (
    <>
      <div class="button-row">
        <button
          type="button"
          class="primary"
          onClick={() =>
            setEditing({
              army: units.filter((held) => !isTerrain(held)).at(-1)?.army ?? "",
              type: "",
              painted: 1,
              unpainted: 0,
              notes: "",
            })
          }
        >
          <Icon name="plus" /> Add units
        </button>
        <button
          type="button"
          onClick={() => setEditing({ army: TERRAIN, type: "", painted: 1, unpainted: 0, notes: "" })}
        >
          <Icon name="plus" /> Add terrain
        </button>
        <FileButton onFiles={setFile}>
          <Icon name="upload" /> Import a spreadsheet
        </FileButton>
        <button type="button" onClick={() => exporting.run(exportCsv)}>
          Export as CSV
        </button>
      </div>
      <Problem text={exporting.error} />
      {last && (
        <div class="lab-card collection-heading" role="status">
          <span>You imported {last.file}.</span>
          <div class="button-row">
            <button
              type="button"
              onClick={() => undoing.run(() => keeper.send("collection/undo", last).then(() => setLast()))}
            >
              <Icon name="undo" /> Undo the import
            </button>
            <button type="button" onClick={() => setLast()}>
              Keep it
            </button>
          </div>
          <Problem text={undoing.error} />
        </div>
      )}
      {units.length === 0 && (
        <section class="lab-card">
          <h2>Nothing is listed yet</h2>
          <p>
            List your figures in units, such as 3 of English archers. The quickest start is to open a scenario under{" "}
            <a href="#/collection/scenarios">What I can field</a>, and mark what you have.
          </p>
        </section>
      )}
      {[...new Set(units.map(({ army }) => army))].map((army) => {
        const own = units.filter((held) => held.army === army);
        return (
          <section key={army} class="lab-card">
            <header class="collection-heading">
              <h2>{army || "For any army"}</h2>
              <span class="help">{progressOf(own)}</span>
            </header>
            <ul>
              {own.map((held) => (
                <Row key={held.type} held={held} keeper={keeper} onEdit={() => setEditing(held)} />
              ))}
            </ul>
          </section>
        );
      })}
      {editing && (
        <HoldingDialog owned={owned} keeper={keeper} initial={editing} onClose={() => setEditing(undefined)} />
      )}
      {file && <ImportDialog file={file} keeper={keeper} onImported={setLast} onClose={() => setFile(undefined)} />}
    </>
  );
}
