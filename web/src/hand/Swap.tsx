import { Dialog } from "../parts/Dialog";
import { PartList } from "../workshop/swaps/PartList";
import type { Parts } from "../workshop/swaps/parts";
import { type FormProps, useGameData } from "./opened";

export function SwapDialog({ game, change, onClose }: FormProps) {
  const { data, error, stale } = useGameData<Parts>(game, "parts");
  return (
    <Dialog title="Swap a part of the rules" wide error={error} onClose={onClose}>
      <p>The armies stay as they stand, and the rest of this turn goes by the new rule. Undo takes it back.</p>
      <PartList parts={data} stale={stale} onSwap={(part, answer) => change("swap", { part, answer }).then(onClose)} />
    </Dialog>
  );
}
