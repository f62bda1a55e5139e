// A battle under the player's own book: the general's orders in large type, and the means to say what differs.
import { useState } from "preact/hooks";
import { Dialog } from "../parts/Dialog";
import type { Session } from "../table/useGame";
import type { Game, Ledger } from "../types";
import { ChanceDialog, MarkerDialog, Results } from "./Dialogs";
import { Orders } from "./Orders";
import { turnOf } from "./turn";
import { UnitPad } from "./UnitPad";
import type { Sketch } from "./useSketch";

interface Props {
  game: Game;
  ledger: Ledger;
  session: Session;
  sketch: Sketch;
  /** Each shows any refusal. */
  give(line: string): void;
  attempt(change: Promise<void>): void;
  onSettingOut(): void;
}

function Waiting({ game, ledger, give }: Props) {
  const waiting = game.scene.pieces.filter(({ number }) => ledger.units[number]?.awaits_order);
  if (waiting.length === 0) return null;
  return (
    <fieldset class="button-row" aria-label="Units that have had no order">
      <button type="button" class="primary" onClick={() => give("ask")}>
        His next unit
      </button>
      {waiting.map(({ label, name }) => (
        <button type="button" class="small" key={label} onClick={() => give(`ask ${label}`)}>
          {label} {name}
        </button>
      ))}
    </fieldset>
  );
}

const HELP: Partial<Record<Ledger["stage"], string>> = {
  setting_out:
    "Put the figures where the board has them. Or set out your own as you like, and drag them roughly there.",
  own_turn:
    "Drag each unit roughly to where it went, or onto an enemy that it charged. Tap one for its hits and markers.",
};

const GO_ON: Partial<Record<Ledger["stage"], string>> = {
  setting_out: "Start the battle",
  own_turn: "End my turn",
  orders: "Carried out",
};

export function Clerk(props: Props) {
  const { game, ledger, session, sketch, give, attempt, onSettingOut } = props;
  const [dialog, setDialog] = useState<"marker" | "chance" | "result">();
  const { stage } = ledger;
  const { orders, news, answer } = turnOf(game);
  const shared = { game, session, onClose: () => setDialog(undefined) };
  const mayGoOn = game.scene.extras.some(({ order }) => order === "continue");
  const button = (words: string, onClick: () => void) => (
    <button type="button" onClick={onClick}>
      {words}
    </button>
  );
  return (
    <>
      {stage !== "result" &&
        news.map(({ text }, index) => (
          <p class="table-news" key={index}>
            {text}
          </p>
        ))}
      {HELP[stage] && <p>{HELP[stage]}</p>}
      {stage === "orders" && <Waiting {...props} />}
      {stage === "orders" && (
        <Orders game={game} sketch={sketch} orders={ledger.one_at_a_time ? [...orders].reverse() : orders} />
      )}
      {stage === "result" && <Results game={game} session={session} onDone={attempt} />}
      <div class="clerk-foot">
        {answer && (
          <p class="general-answer" role="status">
            {answer.text}
          </p>
        )}
        {sketch.chosen && <UnitPad {...props} piece={sketch.chosen} onNewMarker={() => setDialog("marker")} />}
        <div class="button-row">
          {stage === "setting_out" && button("Where everything stands", onSettingOut)}
          {(stage === "own_turn" || (stage === "orders" && ledger.one_at_a_time)) &&
            button("The rest went straight ahead", () => give("advance"))}
          {stage !== "setting_out" && button("Yes or no?", () => setDialog("chance"))}
          {(stage === "own_turn" || stage === "orders") && button("It is over…", () => setDialog("result"))}
          {mayGoOn && button("Not yet: fight on", () => give("continue"))}
          {GO_ON[stage] && (
            <button type="button" class="primary go-on" onClick={() => give("done")}>
              {GO_ON[stage]}
            </button>
          )}
        </div>
      </div>
      {dialog === "marker" && sketch.chosen && <MarkerDialog {...shared} piece={sketch.chosen} />}
      {dialog === "chance" && <ChanceDialog {...shared} />}
      {dialog === "result" && (
        <Dialog title="By your book, who has won?" onClose={shared.onClose}>
          <Results game={game} session={session} onDone={(ending) => attempt(ending.finally(shared.onClose))} />
        </Dialog>
      )}
    </>
  );
}
