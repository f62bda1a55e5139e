import { Problem } from "../../parts/Dialog";
import { request } from "../../server";
import { PartList } from "./PartList";
import { type DraftText, type Parts, useAsked } from "./parts";

/** Swaps one part of a draft's rules at a tap. `onText` takes the new text, as one step of undo. */
export function SwapParts({ name, text, onText }: DraftText & { onText(text: string): void }) {
  const { data, error, stale } = useAsked<Parts>("workshop/parts", { name, text });
  async function swap(part: string, answer: string): Promise<void> {
    onText((await request<DraftText>("POST", "workshop/swap", { name, text, part, answer })).text);
  }
  return (
    <>
      <Problem text={error} />
      <PartList parts={data} stale={stale} onSwap={swap} />
    </>
  );
}
