// The umpire's hand: all that can be done to a game besides playing it.

import { useState } from "preact/hooks";
import { BriefingDialog } from "../campaign/Briefing";
import { onlyChanged, useEdited } from "../forms/changes";
import { ExportButton } from "../home/ExportButton";
import { labAddress } from "../lab/address";
import { AskText, Confirm } from "../parts/Ask";
import { Choice } from "../parts/Choice";
import { Dialog } from "../parts/Dialog";
import { useTask } from "../parts/hooks";
import { OpponentChoice, SeatingOptions, SideChoice, TableChoice } from "../parts/SeatingForm";
import { remember } from "../parts/storage";
import { NoteDialog } from "../photos/NoteDialog";
import { PrintDialog } from "../print/PrintDialog";
import { reportAddress } from "../report/report";
import type { Session } from "../table/useGame";
import { pace } from "../table/usePlayback";
import type { Game, Piece, SceneOrder, Seating } from "../types";
import { capitalise } from "../words";
import { workshopAddress } from "../workshop/address";
import { CardsDialog } from "./Cards";
import { DiceTallyDialog } from "./DiceTally";
import { PositionDialog, SettingsDialog } from "./Editing";
import { isMidOrder, type Opening, useOpening } from "./opened";
import { PieceDialog } from "./PieceDialog";
import { RulesDialog } from "./Rules";

type Plain =
  | "menu"
  | "undo"
  | "rules"
  | "print"
  | "seating"
  | "settings"
  | "cards"
  | "position"
  | "note"
  | "rename"
  | "typed"
  | "dice"
  | "briefing"
  | "unseen";
export type Opened = { dialog: Plain } | { dialog: "piece"; piece: Piece } | { dialog: "extra"; order: SceneOrder };

/** A piece that is waiting for a place on the board. */
export interface Placing {
  name: string;
  put(place: string): Promise<void>;
}

export interface HandProps {
  game: Game;
  session: Session;
  onClose(): void;
}

export type FormProps = Opening & { onClose(): void };

/** These change nothing, and may be opened while looking back. */
const LOOKS = ["menu", "rules", "print", "dice"];

/** Whether a dialog is about the present, so that the board must show that too. */
export const isAboutPresent = ({ dialog }: Opened) => !LOOKS.includes(dialog);

interface Props {
  game: Game;
  session: Session;
  opened: Opened;
  onOpen(opened: Opened | undefined): void;
  placing?: Placing;
  onPlacing(placing: Placing | undefined): void;
  onHistory(): void;
  onPicking(): void;
}

const PACES = [
  { value: "2", label: "Slowly" },
  { value: "1", label: "Steadily" },
  { value: "0.4", label: "Briskly" },
  { value: "0", label: "At once" },
];

function Menu({ game, session, onOpen, onHistory, onPicking, onClose }: Props & HandProps) {
  const task = useTask();
  const [shownPace, setPace] = useState(pace);
  const extras = game.waiting?.for === "order" ? game.scene.extras.filter((extra) => !extra.at) : [];
  const groups = [...new Set(extras.flatMap((extra) => extra.group ?? []))];
  const item = (dialog: Plain, label: string) => (
    <button type="button" onClick={() => onOpen({ dialog })}>
      {label}
    </button>
  );
  return (
    <Dialog title="The umpire's hand" error={task.error} onClose={onClose}>
      <div class="menu">
        {item("seating", "Players, dice and real table")}
        {item("settings", "Change a rule")}
        <a class="button" href={labAddress({ tab: "compare", game: game.game })}>
          Test a rule in the lab
        </a>
        {item("cards", "House-rule cards")}
        <a class="button" href={workshopAddress({ game: game.game })}>
          Keep these rules as a scenario
        </a>
        {game.scene.pieces.length > 0 && (
          <button
            type="button"
            onClick={() => {
              onClose();
              onPicking();
            }}
          >
            Move or change a piece
          </button>
        )}
        {item("position", "Change anything else")}
        {game.battle && item("briefing", "The battle's briefing")}
        {game.battle && item("unseen", "Settle this battle quickly")}
        {item("note", "Add a note or photos")}
        <button
          type="button"
          onClick={() => {
            onClose();
            onHistory();
          }}
        >
          Look back, or branch
        </button>
        <a class="button" href={reportAddress(game.game)}>
          Write a report
        </a>
        {item("dice", "Are the dice fair?")}
        {item("rename", "Rename")}
        {item("print", "Print rules, map and counters")}
        <ExportButton game={game.game} />
        {game.waiting?.for === "order" && item("typed", "Type an order")}
        {extras
          .filter((extra) => !extra.group)
          .map((order) => (
            <button type="button" key={order.order} onClick={() => onOpen({ dialog: "extra", order })}>
              {capitalise(order.caption)}
            </button>
          ))}
      </div>
      <Choice
        legend="The enemy's turn is shown"
        options={PACES}
        value={String(shownPace)}
        onChange={(value) => {
          remember("pace", Number(value));
          setPace(Number(value));
        }}
      />
      {groups.map((group) => {
        const choices = extras.filter((extra) => extra.group === group);
        return (
          <Choice
            key={group}
            legend={group}
            value={choices.find((extra) => extra.chosen)?.order ?? ""}
            options={choices.map((extra) => ({
              value: extra.order,
              label: capitalise(extra.caption.split(" ")[0] ?? ""),
              about: capitalise(extra.hint),
            }))}
            onChange={(line) => task.run(() => session.change("answer", { line }))}
          />
        );
      })}
    </Dialog>
  );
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
            Take back “{undo.order}”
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
  const task = useTask();
  return (
    <Dialog
      title="Players, dice and real table"
      error={task.error}
      onClose={onClose}
      onSubmit={() => task.run(() => change("seating", onlyChanged(game.seating, seating)).then(onClose))}
      actions={
        <button type="submit" class="primary">
          Carry on like this
        </button>
      }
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
    case "position":
      return <PositionDialog {...form} />;
    case "piece":
      return <PieceDialog {...form} piece={opened.piece} placing={props.placing} onPlacing={props.onPlacing} />;
    case "cards":
      return <CardsDialog {...form} />;
    case "print":
      return <PrintDialog game={game.game} onClose={onClose} />;
    case "briefing":
      return <BriefingDialog {...hand} />;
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
      return <DiceTallyDialog {...hand} />;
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
          question={`This is to ${hint}.`}
          action={capitalise(caption)}
          onClose={onClose}
          onAnswer={() => change("answer", { line })}
        />
      );
    }
  }
}
