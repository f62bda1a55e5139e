// The list of all that the umpire's hand can do.
import { useState } from "preact/hooks";
import { ExportButton } from "../home/ExportButton";
import { labAddress } from "../lab/address";
import { ManualLink } from "../manual/ManualLink";
import { Choice } from "../parts/Choice";
import { Dialog } from "../parts/Dialog";
import { useTask } from "../parts/hooks";
import { remember } from "../parts/storage";
import { reportAddress } from "../report/report";
import { pace } from "../table/usePlayback";
import { capitalise } from "../words";
import { workshopAddress } from "../workshop/address";

import type { HandProps, Opened, Plain } from "./opened";

const PACES = [
  { value: "2", label: "Slowly" },
  { value: "1", label: "Steadily" },
  { value: "0.4", label: "Briskly" },
  { value: "0", label: "At once" },
];

interface Props extends HandProps {
  onOpen(opened: Opened): void;
  onHistory(): void;
  onPicking(): void;
}

export function Menu({ game, session, onOpen, onHistory, onPicking, onClose }: Props) {
  const task = useTask();
  const [shownPace, setPace] = useState(pace);
  const extras = game.waiting?.for === "order" ? game.scene.extras.filter((extra) => !extra.at && !extra.fold) : [];
  const groups = [...new Set(extras.flatMap((extra) => extra.group ?? []))];
  const item = (dialog: Plain, label: string) => (
    <button type="button" onClick={() => onOpen({ dialog })}>
      {label}
    </button>
  );
  return (
    <Dialog title="The umpire's hand" error={task.error} onClose={onClose}>
      <div class="menu">
        {item("recap", "The story so far")}
        {game.scene.board !== "none" && item("setting out", "Where everything stands")}
        {game.generals?.secret && item("peek", "Peek at the enemy's plan")}
        {game.generals?.secret === false && item("plan", "The enemy's plan")}
        {item("seating", "Players, dice and real table")}
        {item("settings", "Change a rule")}
        {game.on_rulebook && item("swap", "Swap a part of the rules")}
        <a class="button" href={labAddress({ tab: "compare", game: game.game })}>
          Test a rule in the lab
        </a>
        {item("cards", "House-rule cards")}
        <a class="button" href={workshopAddress({ game: game.game })}>
          Keep these rules as a scenario
        </a>
        {item("share", "Share these rules")}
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
        <ManualLink page="playing" />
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
