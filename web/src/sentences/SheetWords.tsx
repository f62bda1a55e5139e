// What the rules sheet says of one block of sentences.
import { Sheet } from "../hand/Rules";
import type { SheetPart } from "../types";

function partsUnder(sheet: SheetPart[], wanted: string): SheetPart[] {
  const rest = sheet.slice(
    sheet.findIndex(({ heading }) => heading?.toLowerCase() === wanted.toLowerCase()) + 1 || sheet.length,
  );
  const end = rest.findIndex(({ heading }) => heading);
  return end < 0 ? rest : rest.slice(0, end);
}

/** There is no `sheet` while the rules have a mistake. */
export function SheetWords({ heading, sheet }: { heading: string; sheet?: SheetPart[] }) {
  const parts = sheet && partsUnder(sheet, heading);
  return (
    <>
      <h3>On the rules sheet</h3>
      {parts?.length ? (
        <Sheet parts={parts} />
      ) : (
        <p class="help">{parts ? "It has nothing to say of this." : "It is written once the mistake is mended."}</p>
      )}
    </>
  );
}
