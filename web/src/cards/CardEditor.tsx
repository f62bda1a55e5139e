// Writing house-rule cards, in a game or in the workshop.
import { useState } from "preact/hooks";
import { Icon } from "../parts/Icon";
import { SentenceEditor } from "../sentences/SentenceEditor";
import { SheetWords } from "../sentences/SheetWords";
import type { Editing, Worded } from "../sentences/types";
import type { JsonObject } from "../types";
import { type ReadyRule, ReadyRules } from "./ReadyRules";

export interface WordedCards extends Worded {
  cards: JsonObject;
  ready: ReadyRule[];
}

export function CardEditor({ worded, onEdit, onAsk }: Editing & { worded: WordedCards }) {
  const [browsing, setBrowsing] = useState(false);
  return (
    <>
      <div class="card-lead">
        <p class="help">
          A card is a rule of your own. Sandtable throws for it, applies it and prints it with the rules. Tap any
          coloured box in it to change that part.
        </p>
        {worded.ready.length > 0 && (
          <button type="button" onClick={() => setBrowsing(true)}>
            <Icon name="plus" /> Ready rules
          </button>
        )}
      </div>
      <SentenceEditor
        blocks={worded.sentences.sections.flatMap(({ blocks }) => blocks)}
        beside={({ sheet }) => sheet && <SheetWords heading={sheet} sheet={worded.sheet} />}
        onEdit={onEdit}
        onAsk={onAsk}
      />
      {browsing && <ReadyRules rules={worded.ready} onEdit={onEdit} onClose={() => setBrowsing(false)} />}
    </>
  );
}
