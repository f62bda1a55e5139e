// Blocks of sentences, and the chooser that a tap on them opens. It knows nothing of what they are about.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Problem } from "../parts/Dialog";
import { messageOf } from "../server";
import { ChooserDialog } from "./ChooserDialog";
import { SentenceView, Taps } from "./SentenceView";
import type { Block, Chooser, Editing, TreeEdit } from "./types";

interface Props extends Editing {
  blocks: Block[];
  /** What goes in the panel beside a block, or below it on a narrow screen. */
  beside?(block: Block): ComponentChildren;
}

function BlockView({ block, beside }: { block: Block } & Pick<Props, "beside">) {
  const panel = beside?.(block);
  return (
    <div class="block-body">
      <div>
        {block.help && <p class="help">{block.help}</p>}
        <SentenceView sentence={block.sentence} />
      </div>
      {panel && <div class="beside">{panel}</div>}
    </div>
  );
}

/** Of the blocks that fold, one is open: that which was chosen, or has just appeared, or has the mistake. */
function useUnfolded(blocks: Block[]) {
  const folding = blocks.filter(({ path }) => path);
  const wrong = folding.find((block) => block.wrong)?.id;
  const [open, setOpen] = useState(wrong);
  const known = useRef(folding);
  useLayoutEffect(() => {
    const fresh = folding.find(({ id }) => !known.current.some((block) => block.id === id));
    if (fresh) setOpen(fresh.id);
    known.current = folding;
  }, [blocks]);
  return [open, setOpen] as const;
}

export function SentenceEditor({ blocks, beside, onEdit, onAsk }: Props) {
  const [asked, setAsked] = useState<{ id: string; chooser: Chooser; fresh?: boolean }>();
  const [error, setError] = useState<string>();
  const [unfolded, unfold] = useUnfolded(blocks);
  async function ask(id: string, fresh?: boolean): Promise<void> {
    const chooser = await onAsk(id);
    // A list that takes only one kind of thing needs no menu.
    const [only, ...others] = chooser.offers;
    if (only?.opens && others.length === 0 && !chooser.typing) await choose(only.edits, only.opens);
    else setAsked({ id, chooser, fresh });
  }
  function attempt(task: Promise<unknown>): void {
    task.then(
      () => setError(undefined),
      (failure) => setError(messageOf(failure)),
    );
  }
  async function choose(edits: TreeEdit[], opens?: string): Promise<void> {
    if (edits.length > 0) await onEdit(edits);
    if (opens) await ask(opens, true);
    else setAsked(undefined);
  }
  return (
    <Taps.Provider value={{ open: (id) => attempt(ask(id)), edit: (edits) => attempt(onEdit(edits)) }}>
      <div class="sentences">
        <Problem text={error} />
        {blocks.map((block) => (
          <section key={block.id} class={block.title ? "block" : ""} aria-label={block.title}>
            {block.title && (
              <h2>
                {block.path ? (
                  <button
                    type="button"
                    class={block.wrong ? "wrong" : ""}
                    aria-expanded={block.id === unfolded}
                    onClick={() => unfold(block.id === unfolded ? undefined : block.id)}
                  >
                    {block.title}
                  </button>
                ) : (
                  block.title
                )}
              </h2>
            )}
            {(!block.path || block.id === unfolded) && <BlockView block={block} beside={beside} />}
          </section>
        ))}
      </div>
      {asked && (
        <ChooserDialog
          key={asked.id}
          chooser={asked.chooser}
          fresh={asked.fresh}
          onChoose={choose}
          onClose={() => setAsked(undefined)}
        />
      )}
    </Taps.Provider>
  );
}
