// The rulebook of the text on the desk, as sentences.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Problem } from "../parts/Dialog";
import { SentenceEditor } from "../sentences/SentenceEditor";
import { SheetWords } from "../sentences/SheetWords";
import type { Block } from "../sentences/types";
import type { SheetPart } from "../types";
import type { Desk } from "./Desk";
import type { DraftProblem } from "./draft";
import { DuelOdds } from "./swaps/DuelOdds";
import { useSentences } from "./useSentences";

export const RULEBOOK = "rulebook";

/** The panel beside a rule: its wording, and for one that has a part in fighting, the odds. */
function Beside({ desk, block, sheet }: { desk: Desk; block: Block; sheet?: SheetPart[] }) {
  const [list, name] = block.path ?? [];
  return (
    <>
      <SheetWords heading={block.sheet ?? ""} sheet={sheet} />
      {block.odds && (
        <DuelOdds
          name={desk.file.name}
          text={desk.text}
          heading="The odds"
          order={list === "orders" ? name : undefined}
        />
      )}
    </>
  );
}

interface Props {
  desk: Desk;
  /** The one to show. Without it, there is a row of buttons to choose by. */
  section?: string;
  /** Its mistake is brought into view each time that it is a new object. */
  wanted?: DraftProblem;
}

export function RulebookTab({ desk, section: given, wanted }: Props) {
  const { worded, error, editing } = useSentences(desk, "workshop");
  const [chosen, choose] = useState(wanted?.section);
  const sections = worded?.sentences.sections ?? [];
  const section = sections.find(({ id }) => id === (given ?? chosen)) ?? sections[0];
  const page = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (wanted) page.current?.querySelector(".problem")?.scrollIntoView({ block: "center" });
  }, [wanted, section?.id]);
  return (
    <div ref={page} class="sentences-tab">
      <Problem text={error} />
      {!given && section && (
        <>
          <nav class="button-row lab-tabs" aria-label="Parts of its rulebook">
            {sections.map(({ id, label }) => (
              <button
                key={id}
                type="button"
                class="button"
                aria-current={id === section.id ? "page" : undefined}
                onClick={() => choose(id)}
              >
                {label}
              </button>
            ))}
          </nav>
          <p class="help">
            Changes here are for this scenario alone. A value that it sets under Rules takes the place of the one here.
          </p>
        </>
      )}
      {section && (
        <SentenceEditor
          key={section.id}
          blocks={section.blocks}
          beside={(block) => block.sheet && <Beside desk={desk} block={block} sheet={worded?.sheet} />}
          {...editing}
        />
      )}
    </div>
  );
}
