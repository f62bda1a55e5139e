// The list of what the player owns, army by army.

import { useState } from "preact/hooks";
import { Choice } from "../parts/Choice";
import { Dialog } from "../parts/Dialog";
import { FileButton } from "../parts/FileButton";
import { useTask } from "../parts/hooks";
import { Icon } from "../parts/Icon";
import { capitalise } from "../words";
import { Counter } from "./Counter";
import { HoldingDialog } from "./HoldingDialog";
import type { Holding, Owned } from "./types";
import type { Keeper } from "./useCollection";

type Imported = Owned & { imported: number; warnings: string[] };

const WAYS = [
  { value: "", label: "Update my list", about: "The file's numbers are taken, and types that it lacks are kept." },
  { value: "?replace=yes", label: "Replace my list", about: "Types that the file lacks are removed." },
];

function ImportDialog({ file, keeper, onClose }: { file: File; keeper: Keeper; onClose(): void }) {
  const [way, setWay] = useState("");
  const [done, setDone] = useState<Imported>();
  const task = useTask();
  return (
    <Dialog
      title="Import a spreadsheet"
      error={task.error}
      onClose={onClose}
      onSubmit={() =>
        done ? onClose() : task.run(() => keeper.send<Imported>(`collection/import${way}`, file).then(setDone))
      }
      actions={
        <button type="submit" class="primary" autofocus>
          {done ? "Done" : "Import"}
        </button>
      }
    >
      {done ? (
        <div role="status">
          <p>
            Read {done.imported} {done.imported === 1 ? "type" : "types"} of unit from {file.name}.
          </p>
          {done.warnings.map((warning) => (
            <p key={warning} class="help">
              {warning}
            </p>
          ))}
        </div>
      ) : (
        <>
          <p>
            {file.name} should be saved as CSV, with headings for Type and Painted. Army, Unpainted and Notes are read
            too.
          </p>
          {keeper.owned?.units.length !== 0 && <Choice legend="How" options={WAYS} value={way} onChange={setWay} />}
        </>
      )}
    </Dialog>
  );
}

function progressOf(units: Holding[]): string {
  const painted = units.reduce((sum, held) => sum + held.painted, 0);
  const all = units.reduce((sum, held) => sum + held.unpainted, painted);
  return `${painted} of ${all} ${all === 1 ? "unit" : "units"} painted`;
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

export function Figures({ owned, keeper }: { owned: Owned; keeper: Keeper }) {
  const [editing, setEditing] = useState<Holding>();
  const [file, setFile] = useState<File>();
  const { units } = owned;
  return (
    <>
      <div class="button-row">
        <button
          type="button"
          class="primary"
          onClick={() => setEditing({ army: units.at(-1)?.army ?? "", type: "", painted: 1, unpainted: 0, notes: "" })}
        >
          <Icon name="plus" /> Add units
        </button>
        <FileButton onFiles={setFile}>
          <Icon name="upload" /> Import a spreadsheet
        </FileButton>
        <a class="button" href="/api/collection/export" download>
          Export as CSV
        </a>
      </div>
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
      {file && <ImportDialog file={file} keeper={keeper} onClose={() => setFile(undefined)} />}
    </>
  );
}
