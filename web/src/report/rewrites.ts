// The words in a report's open boxes. They are saved before the report is taken away or left.
import { useEffect, useRef, useState } from "preact/hooks";
import { useUnsaved } from "../parts/unsaved";
import { request } from "../server";
import type { Block, Report } from "./report";

export interface Rewrites {
  /** What is in a block's box, if that is open. */
  wordsOf(block: Block): string | undefined;
  /** Opens the box too; without words, closes it. */
  write(block: Block, words: string | undefined): void;
  /** Saves one block, and closes its box. */
  save(block: Block, words: string, leftOut: boolean): Promise<void>;
  saveAll(): Promise<unknown>;
  /** The report as it will be once all are saved. */
  inserted(report: Report): Report;
}

export function useRewrites(game: string, onSaved: () => void): Rewrites {
  const open = useRef(new Map<string, { block: Block; words: string }>()).current;
  const [, setWrites] = useState(0);
  const changed = () => [...open.values()].filter(({ block, words }) => words !== block.text);
  useUnsaved(changed().length > 0);

  function write(block: Block, words: string | undefined): void {
    if (words === undefined) open.delete(block.id);
    else open.set(block.id, { block, words });
    setWrites((count) => count + 1);
  }

  async function save(block: Block, words: string, left_out: boolean): Promise<void> {
    const typed = open.get(block.id);
    const text = words === (block.original ?? block.text) ? null : words;
    await request("POST", `games/${game}/report/edit`, { id: block.id, stamp: block.stamp, text, left_out });
    if (open.get(block.id) === typed) write(block, undefined);
    onSaved();
  }

  const saveAll = () => Promise.all(changed().map(({ block, words }) => save(block, words, Boolean(block.left_out))));
  useEffect(() => () => void saveAll().catch(() => {}), []);

  const wordsOf = (block: Block) => open.get(block.id)?.words;
  const inserted = (report: Report) => ({
    ...report,
    blocks: report.blocks.map((block) => ({ ...block, text: wordsOf(block) ?? block.text })),
  });
  return { wordsOf, write, save, saveAll, inserted };
}
