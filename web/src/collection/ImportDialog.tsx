// Importing a spreadsheet: what was understood and what would change are shown first, and it can be undone.
import { useEffect, useState } from "preact/hooks";
import { Choice } from "../parts/Choice";
import { Dialog, Problem } from "../parts/Dialog";
import { messageOf, query, request } from "../server";
import { capitalise } from "../words";
import type { Holding, LastImport, NearMiss, Owned, Reading } from "./types";
import type { Keeper } from "./useCollection";

const WAYS = [
  { value: "", label: "Update my list", about: "Types and columns that the file lacks stay as they are." },
  { value: "yes", label: "Replace my list", about: "Types that the file lacks are removed." },
];

const BLANKS = [
  { value: "above", label: "The army above", about: "As when the army's cells were merged in the spreadsheet." },
  { value: "any", label: "Any army", about: "Those units may serve whichever side needs them." },
];

const MOST_CHANGES_SHOWN = 200;

const counts = (held: Holding | null) => (held ? `${held.painted} painted, ${held.unpainted} not` : "Not listed");

function Changes({ changes }: Pick<Reading, "changes">) {
  if (changes.length === 0) return <p>Your list already says all of this, so nothing would change.</p>;
  return (
    <table class="collection-changes">
      <caption>
        {changes.length} {changes.length === 1 ? "line" : "lines"} would change
        {changes.length > MOST_CHANGES_SHOWN && `. These are the first ${MOST_CHANGES_SHOWN}.`}
      </caption>
      <thead>
        <tr>
          <th>Units</th>
          <th>Now</th>
          <th>Afterwards</th>
        </tr>
      </thead>
      <tbody>
        {changes.slice(0, MOST_CHANGES_SHOWN).map(({ before, after }) => {
          const { army = "", type = "" } = after ?? before ?? {};
          const noted = before?.notes !== after?.notes;
          return (
            <tr key={`${army}\n${type}`}>
              <th>
                {capitalise(type)} <span class="help">{army || "Any army"}</span>
              </th>
              {[before, after].map((held, index) => (
                <td key={index}>
                  {index === 1 && !held ? "Removed" : counts(held)} {noted && <span class="help">{held?.notes}</span>}
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

interface Preview {
  /** The choices that it was read with. */
  choices?: string;
  reading?: Reading;
  error?: string;
  /** A name is no longer a near miss once it has been taken for its type, but stays on offer. */
  offers: NearMiss[];
}

function usePreview(file: File, choices: string): Preview {
  const [preview, setPreview] = useState<Preview>({ offers: [] });
  useEffect(() => {
    let wanted = true;
    request<Reading>("POST", `collection/import${choices}&preview=yes`, file).then(
      (reading) =>
        wanted &&
        setPreview(({ offers }) => ({
          choices,
          reading,
          offers: [...offers, ...reading.near_misses.filter(({ type }) => !offers.some((old) => old.type === type))],
        })),
      (error) => wanted && setPreview((last) => ({ ...last, choices: undefined, error: messageOf(error) })),
    );
    return () => {
      wanted = false;
    };
  }, [file, choices]);
  return preview;
}

interface Props {
  file: File;
  keeper: Keeper;
  onImported(done: LastImport): void;
  onClose(): void;
}

export function ImportDialog({ file, keeper, onImported, onClose }: Props) {
  const [replace, setReplace] = useState("");
  const [blank, setBlank] = useState<string>();
  const [taken, setTaken] = useState<NearMiss[]>([]);
  const as = JSON.stringify(Object.fromEntries(taken.map(({ type, like }) => [type, like])));
  const choose = (blank_army?: string | null) =>
    query({ replace: replace || undefined, blank_army: blank_army ?? undefined, as });
  const { choices, reading, error, offers } = usePreview(file, choose(blank));

  async function save(): Promise<void> {
    const done = await keeper.send<Owned & Reading>(`collection/import${choose(reading?.blank_army)}`, file);
    if (done.changes.length > 0) onImported({ file: file.name, before: done.before, after: done.units });
    onClose();
  }

  return (
    <Dialog
      title={`Import ${file.name}`}
      wide
      onClose={onClose}
      onSubmit={save}
      actions={
        <button type="button" onClick={onClose}>
          Cancel
        </button>
      }
      submit="Import"
      disabled={choices !== choose(blank)}
    >
      <Problem text={error} />
      {!reading && !error && <p>Reading it…</p>}
      {reading && (
        <>
          <p>
            It lists {reading.imported} {reading.imported === 1 ? "type" : "types"} of unit. Nothing is changed until
            you tap Import.
          </p>
          <ul class="collection-understood" aria-label="What was understood">
            {[...reading.understood, ...reading.warnings].map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
          {reading.blank_army && (
            <Choice
              legend="A row with no army belongs to"
              options={BLANKS}
              value={blank ?? reading.blank_army}
              onChange={setBlank}
            />
          )}
          {offers.length > 0 && (
            <fieldset class="choice">
              <legend>No scenario uses these names</legend>
              {offers.map((offer) => (
                <label key={offer.type} class="collection-offer">
                  <input
                    type="checkbox"
                    checked={taken.includes(offer)}
                    onChange={() =>
                      setTaken(taken.includes(offer) ? taken.filter((other) => other !== offer) : [...taken, offer])
                    }
                  />
                  Count “{offer.type}” as {offer.like}
                </label>
              ))}
            </fieldset>
          )}
          {reading.before.length > 0 && <Choice legend="How" options={WAYS} value={replace} onChange={setReplace} />}
          <Changes changes={reading.changes} />
        </>
      )}
    </Dialog>
  );
}
