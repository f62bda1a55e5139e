import { ManualLink } from "../manual/ManualLink";
import { Dialog } from "../parts/Dialog";
import { useFetch } from "../parts/hooks";
import { TextTable } from "../parts/TextTable";
import type { RulesSheet, SheetPart } from "../types";
import type { HandProps } from "./opened";

export function Sheet({ parts }: { parts: SheetPart[] }) {
  return (
    <div class="sheet">
      {parts.map(({ heading, paragraph, table }, index) =>
        table ? (
          <TextTable key={index} rows={table} />
        ) : heading ? (
          <h3 key={index}>{heading}</h3>
        ) : (
          <p key={index}>{paragraph}</p>
        ),
      )}
    </div>
  );
}

export function RulesDialog({ game, onClose, onPrint }: HandProps & { onPrint(): void }) {
  const { data: sheet, error } = useFetch<RulesSheet>(`games/${game.game}/rules`);
  return (
    <Dialog
      title="Rules"
      wide
      error={error}
      actions={
        <>
          {sheet && !sheet.own_rules && <ManualLink page={`rules/${sheet.rules}`}>In the manual</ManualLink>}
          <button type="button" onClick={onPrint}>
            Print…
          </button>
        </>
      }
      onClose={onClose}
    >
      {sheet && (
        <>
          <p class="lead">{sheet.about}</p>
          <Sheet parts={sheet.parts} />
          <p class="help">{sheet.credit}</p>
        </>
      )}
    </Dialog>
  );
}
