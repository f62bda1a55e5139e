// The cards of the scenario on the desk.
import { useLayoutEffect, useRef } from "preact/hooks";
import { NewName } from "../forms/NewName";
import { asObject, shown } from "../forms/values";
import { Problem } from "../parts/Dialog";
import type { JsonObject } from "../types";
import type { Desk } from "../workshop/Desk";
import type { DraftProblem } from "../workshop/draft";
import { useSentences } from "../workshop/useSentences";
import { CardEditor, type WordedCards } from "./CardEditor";

export const CARDS = "cards";

/** Cards may share a tally, so it is renamed here for all of them. */
function Tallies({ desk, cards }: { desk: Desk; cards: JsonObject }) {
  const tallies = [...new Set(Object.values(cards).map((card) => shown(asObject(card).tally)))].filter(Boolean);
  return tallies.map((name) => (
    <NewName
      key={name}
      label={`Another name for the tally ${name}`}
      placeholder="Another name"
      action={`Rename the tally ${name}`}
      taken={tallies}
      onName={(rename) => desk.change([{ path: ["tallies", name], rename }])}
    />
  ));
}

/** The mistake that is `wanted` is brought into view. */
export function CardsTab({ desk, wanted }: { desk: Desk; wanted?: DraftProblem }) {
  const { worded, error, editing } = useSentences<WordedCards>(desk, "workshop/cards");
  const page = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (wanted) page.current?.querySelector(".problem")?.scrollIntoView({ block: "center" });
  }, [wanted, !worded]);
  return (
    <div ref={page} class="sentences-tab">
      <Problem text={error} />
      {worded && <CardEditor worded={worded} {...editing} />}
      {worded && <Tallies desk={desk} cards={worded.cards} />}
    </div>
  );
}
