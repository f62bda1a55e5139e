// The umpire's hand: all that can be done to a game besides playing it.

import { useState } from "preact/hooks";
import { BriefingDialog } from "../campaign/Briefing";
import { CardsDialog } from "../cards/CardsDialog";
import { onlyChanged, useEdited } from "../forms/changes";
import { PeekDialog, PlanDialog } from "../generals/Plans";
import { AskText, Confirm } from "../parts/Ask";
import { Dialog } from "../parts/Dialog";
import { useTask } from "../parts/hooks";
import { OpponentChoice, SeatingOptions, SideChoice, TableChoice } from "../parts/SeatingForm";
import { NoteDialog } from "../photos/NoteDialog";
import { PrintDialog } from "../print/PrintDialog";
import { request } from "../server";
import { Share } from "../share/Share";
import { RecapDialog } from "../table/Recap";
import { SettingOutDialog } from "../table/SettingOut";
import type { Session } from "../table/useGame";
import type { Game, Seating } from "../types";
import { capitalise } from "../words";
import { PositionDialog, SettingsDialog } from "./Editing";
import { FairnessDialog } from "./Fairness";
import { Menu } from "./Menu";
import { type FormProps, isMidOrder, type Opened, type Placing, useOpening } from "./opened";
import { PieceDialog } from "./PieceDialog";
import { RulesDialog } from "./Rules";
import { SwapDialog } from "./Swap";

/** These change nothing, and may be opened while looking back. */
const LOOKS = ["menu", "rules", "print", "dice", "setting out"];

/** Whether a dialog is about the present, so that the board must show that too. */
export const isAboutPresent = ({ dialog }: Opened) => !LOOKS.includes(dialog);

interface Props {
  game: Game;
  session: Session;
  opened: Opened;
  /** The step that the board shows, which is as far as a real table has got. */
  shown: number;
  onOpen(opened: Opened | undefined): void;
  placing?: Placing;
  onPlacing(placing: Placing | undefined): void;
  onHistory(): void;
  onPicking(): void;
}

function Undo({ game: { undo }, change, onClose }: FormProps) {
  const task = useTask();
  const back = (body: object) => task.run(() => change("undo", body).then(onClose));
  return (
    <Dialog title="Take it back?" error={task.error} onClose={onClose}>
      <p>
        Dice have been thrown or a card drawn since, so the log will show a take-back. The same order will meet the same
        throws from Sandtable.
      </p>
      <div class="menu">
        {undo.order !== null && (
          <button type="button" class="primary" onClick={() => back({})}>
            Take back {undo.words}
          </button>
        )}
        {undo.throw && (
          <button type="button" onClick={() => back({ throw: true })}>
            Only my last throw
          </button>
        )}
      </div>
    </Dialog>
  );
}

function SeatingDialog({ game, change, onClose }: FormProps) {
  const edited = useEdited(game.seating);
  const seating = (edited.value as Seating | undefined) ?? game.seating;
  const form = { sides: game.sides, campaign: game.has_battles, seating, onChange: edited.set };
  return (
    <Dialog
      title="Players, dice and real table"
      onClose={onClose}
      onSubmit={() => change("seating", onlyChanged(game.seating, seating)).then(onClose)}
      submit="Carry on like this"
    >
      <SideChoice {...form} />
      <OpponentChoice {...form} />
      <TableChoice {...form} />
      <SeatingOptions {...form} />
    </Dialog>
  );
}

function FinishFirst({ onClose }: { onClose(): void }) {
  return (
    <Dialog title="An order is under way" onClose={onClose}>
      <p>Finish this throw first, or undo the order. Until then, the position and the rules must stay as they are.</p>
    </Dialog>
  );
}

export function Dialogs(props: Props) {
  const { session, opened } = props;
  const onClose = () => props.onOpen(undefined);
  const hand = { game: props.game, session, onClose };
  const form = { ...useOpening(props.game, session), onClose };
  const { game, change } = form;
  const [midOrder] = useState(isMidOrder(game) && !session.busy);
  if (midOrder && ["settings", "position", "piece"].includes(opened.dialog)) return <FinishFirst onClose={onClose} />;
  switch (opened.dialog) {
    case "menu":
      return <Menu {...props} onClose={onClose} />;
    case "undo":
      return <Undo {...form} />;
    case "rules":
      return <RulesDialog {...hand} onPrint={() => props.onOpen({ dialog: "print" })} />;
    case "seating":
      return <SeatingDialog {...form} />;
    case "settings":
      return <SettingsDialog {...form} />;
    case "swap":
      return <SwapDialog {...form} />;
    case "position":
      return <PositionDialog {...form} />;
    case "piece":
      return <PieceDialog {...form} piece={opened.piece} placing={props.placing} onPlacing={props.onPlacing} />;
    case "cards":
      return <CardsDialog {...form} />;
    case "print":
      return <PrintDialog game={game.game} onClose={onClose} />;
    case "share":
      return <Share pack={() => request("GET", `games/${game.game}/share`)} onClose={onClose} />;
    case "briefing":
      return <BriefingDialog {...hand} />;
    case "plan":
      return <PlanDialog game={game} field={game.generals?.field} onClose={onClose} />;
    case "peek":
      return <PeekDialog {...hand} />;
    case "recap":
      return <RecapDialog {...hand} />;
    case "setting out":
      return <SettingOutDialog {...hand} revision={props.shown} />;
    case "unseen":
      return (
        <Confirm
          title="Settle it quickly?"
          question="Sandtable will fight the rest of this battle for both sides, and give the campaign its result."
          action="Settle it"
          onClose={onClose}
          onAnswer={() => change("answer", { line: "quick" })}
        />
      );
    case "dice":
      return <FairnessDialog {...hand} />;
    case "note":
      return <NoteDialog {...form} />;
    case "rename":
      return (
        <AskText
          title="Rename"
          label="Name"
          action="Rename"
          initial={game.title}
          onClose={onClose}
          onAnswer={(name) => change("name", { name })}
        />
      );
    case "typed":
      return (
        <AskText
          title="Type an order"
          label={`Such as “${game.scene.orders[0]?.order}”`}
          action="Give it"
          onClose={onClose}
          onAnswer={(line) => change("answer", { line })}
        />
      );
    case "extra": {
      const { caption, hint, order: line } = opened.order;
      return (
        <Confirm
          title={`${capitalise(caption)}?`}
          question={`${capitalise(hint)}.${game.battle ? " The campaign goes on from that result, with any losses and retreat that it brings." : ""}`}
          action={capitalise(caption)}
          onClose={onClose}
          onAnswer={() => change("answer", { line })}
        />
      );
    }
  }
}
