// A block of a report, with the means to write over it or to leave it out.
import { useLayoutEffect, useRef } from "preact/hooks";
import { Problem } from "../parts/Dialog";
import { useTask } from "../parts/hooks";
import { IconButton } from "../parts/Icon";
import { Part } from "./Part";
import type { Block } from "./report";
import type { Rewrites } from "./rewrites";

interface Props {
  block: Block;
  rewrites: Rewrites;
}

function labelOf(block: Block): string {
  const words = block.text || block.rows?.[0]?.join(" ") || "";
  return block.number ? `picture ${block.number}` : `“${words.trim().split(/\s+/).slice(0, 6).join(" ")}”`;
}

function Rewriting({ block, rewrites, text }: Props & { text: string }) {
  const box = useRef<HTMLTextAreaElement>(null);
  const task = useTask();
  const own = block.original ?? block.text;
  useLayoutEffect(() => box.current?.focus(), []);
  const save = (words: string, leftOut: boolean) => task.run(() => rewrites.save(block, words, leftOut));
  return (
    <div class="rewriting">
      {block.route || block.rows ? <Part block={block} /> : null}
      {!block.rows && (
        <textarea
          ref={box}
          class="prose"
          aria-label={block.route ? "Caption" : "Your words"}
          rows={Math.min(text.split("\n").length + Math.ceil(text.length / 70), 16)}
          value={text}
          onInput={(event) => rewrites.write(block, event.currentTarget.value)}
        />
      )}
      {block.outdated && <p class="help">Sandtable would now say: {own}</p>}
      <Problem text={task.error} />
      <div class="button-row">
        {(!block.rows || block.left_out) && (
          <button type="button" class="primary" onClick={() => save(text, false)}>
            {block.left_out ? "Put it back" : "Save"}
          </button>
        )}
        {!block.left_out && (
          <button type="button" onClick={() => save(text, true)}>
            Leave it out
          </button>
        )}
        {block.original !== undefined && (
          <button type="button" onClick={() => save(own, false)}>
            Use Sandtable's words
          </button>
        )}
        <button type="button" onClick={() => rewrites.write(block, undefined)}>
          Cancel
        </button>
      </div>
    </div>
  );
}

export function Passage(props: Props) {
  const { block, rewrites } = props;
  const text = rewrites.wordsOf(block);
  if (text !== undefined) return <Rewriting {...props} text={text} />;
  return (
    <div class={`passage ${block.left_out ? "left-out" : ""}`}>
      <div>
        <Part block={block} />
        {block.left_out && <p class="badge">Left out</p>}
        {block.outdated && !block.left_out && <p class="badge">More has happened since you wrote this</p>}
      </div>
      <IconButton name="pencil" label={`Change ${labelOf(block)}`} onClick={() => rewrites.write(block, block.text)} />
    </div>
  );
}
