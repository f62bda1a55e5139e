// The buttons that open a draft's swappable parts, and its odds.
import { useState } from "preact/hooks";
import { Dialog } from "../../parts/Dialog";
import { Icon } from "../../parts/Icon";
import type { Desk } from "../Desk";
import { DuelOdds } from "./DuelOdds";
import { SwapParts } from "./SwapParts";

export function RuleTools({ desk }: { desk: Desk }) {
  const [open, setOpen] = useState<"swap" | "odds">();
  const onClose = () => setOpen(undefined);
  const draft = { name: desk.file.name, text: desk.text };
  return (
    <>
      <button type="button" disabled={desk.behind} onClick={() => setOpen("swap")}>
        <Icon name="redo" /> Swap a part
      </button>
      <button type="button" disabled={desk.behind} onClick={() => setOpen("odds")}>
        <Icon name="advice" /> Odds for two units
      </button>
      {open === "swap" && (
        <Dialog title="Swap a part of the rules" wide onClose={onClose} onSubmit={onClose} submit="Done">
          <SwapParts {...draft} onText={desk.type} />
        </Dialog>
      )}
      {open === "odds" && (
        <Dialog title="Odds for two units" wide onClose={onClose}>
          <DuelOdds {...draft} />
        </Dialog>
      )}
    </>
  );
}
