// The rulebook of the text on the desk, as sentences.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Sheet } from "../hand/Rules";
import { Problem } from "../parts/Dialog";
import { SentenceEditor } from "../sentences/SentenceEditor";
import type { Block, Chooser, Editing, Sentences } from "../sentences/types";
import { messageOf, request } from "../server";
import type { SheetPart } from "../types";
import type { Desk } from "./Desk";
import type { DraftProblem } from "./draft";

export const RULEBOOK = "rulebook";

interface Worded {
  text: string;
  sentences: Sentences;
  /** Absent if it cannot be played. */
  sheet?: SheetPart[];
}

function useSentences(desk: Desk): Editing & { worded?: Worded; error?: string } {
  const [state, setState] = useState<{ worded?: Worded; error?: string }>({});
  const post = <Answer,>(route: string, body: object) =>
    request<Answer>("POST", `workshop/${route}`, { name: desk.file.name, ...body });
  useEffect(() => {
    if (desk.behind || state.worded?.text === desk.text) return;
    let wanted = true;
    post<Worded>("sentences", { text: desk.text }).then(
      (worded) => wanted && setState({ worded }),
      (error) => wanted && setState({ error: messageOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [desk.text, desk.behind, desk.checked]);
  return {
    ...state,
    onAsk: async (id) => post<Chooser>("chooser", { text: await desk.written(), id }),
    onEdit: (edits) =>
      desk.rewrite(async (text) => {
        const worded = await post<Worded>("sentences", { text, edits });
        setState({ worded });
        return worded.text;
      }),
  };
}

function partsUnder(sheet: SheetPart[], wanted: string): SheetPart[] {
  const rest = sheet.slice(
    sheet.findIndex(({ heading }) => heading?.toLowerCase() === wanted.toLowerCase()) + 1 || sheet.length,
  );
  const end = rest.findIndex(({ heading }) => heading);
  return end < 0 ? rest : rest.slice(0, end);
}

/** The panel beside a rule. An order's block has the path ["orders", NAME]. */
function Beside({ block, sheet }: { block: Block; sheet?: SheetPart[] }) {
  const parts = sheet && partsUnder(sheet, block.sheet ?? "");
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

interface Props {
  desk: Desk;
  /** The one to show. Without it, there is a row of buttons to choose by. */
  section?: string;
  /** Its mistake is brought into view each time that it is a new object. */
  wanted?: DraftProblem;
}

export function RulebookTab({ desk, section: given, wanted }: Props) {
  const { worded, error, onEdit, onAsk } = useSentences(desk);
  const [chosen, choose] = useState(wanted?.section);
  const sections = worded?.sentences.sections ?? [];
  const section = sections.find(({ id }) => id === (given ?? chosen)) ?? sections[0];
  const page = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (wanted) page.current?.querySelector(".problem")?.scrollIntoView({ block: "center" });
  }, [wanted, section?.id]);
  return (
    <div ref={page} class="rulebook-tab">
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
          beside={(block) => block.sheet && <Beside block={block} sheet={worded?.sheet} />}
          onEdit={onEdit}
          onAsk={onAsk}
        />
      )}
    </div>
  );
}
