import { Sheet } from "../hand/Rules";
import type { RulebookReading } from "./draft";

export const SHEET = "sheet";

export function SheetTab({ rulebook: { about, credit, sheet } }: { rulebook: RulebookReading }) {
  return (
    <div class="workshop-form">
      {about && <p class="lead">{about}</p>}
      {sheet ? <Sheet parts={sheet} /> : <p>The sheet is written from the text, once its mistake is mended.</p>}
      {credit && <p class="help">{credit}</p>}
    </div>
  );
}
