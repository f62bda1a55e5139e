// The few things in a battle under the player's own book that take more than a tap.
import { useState } from "preact/hooks";
import { CheckBox, TextBox } from "../parts/Boxes";
import { Choice } from "../parts/Choice";
import { Dialog } from "../parts/Dialog";
import type { Change, Session } from "../table/useGame";
import type { Game, Piece } from "../types";
import { capitalise } from "../words";
import { turnOf } from "./turn";

interface Props {
  game: Game;
  session: Session;
  onClose(): void;
}

export function MarkerDialog({ session, piece, onClose }: Props & { piece: Piece }) {
  const [marker, setMarker] = useState("");
  const [halts, setHalts] = useState(false);
  const add = () =>
    session.changeInTurn([
      ["markers", { marker, halts }],
      ["answer", { line: `mark ${piece.label} ${marker}` }],
    ]);
  return (
    <Dialog title="A new marker" submit="Mark it" onSubmit={() => add().then(onClose)} onClose={onClose}>
      <TextBox label={`${piece.name} is`} placeholder="blown" value={marker} autofocus onChange={setMarker} />
      <CheckBox label="A unit with this marker can only stand and rally" checked={halts} onChange={setHalts} />
    </Dialog>
  );
}

const ODDS = [
  ["remote", "1 in 6"],
  ["unlikely", "2 in 6"],
  ["even", "3 in 6"],
  ["likely", "4 in 6"],
  ["near certain", "5 in 6"],
];

export function ChanceDialog({ session, onClose }: Props) {
  const [question, setQuestion] = useState("");
  const [odds, setOdds] = useState("even");
  const noted = (game?: Game) => ({
    text: `${question.trim()} ${game && turnOf(game).answer?.success ? "Yes" : "No"}.`,
  });
  const note: Change[] = question.trim() ? [["note", noted]] : [];
  const ask = () => session.changeInTurn([["answer", { line: `chance ${odds}` }], ...note]);
  return (
    <Dialog title="Yes or no?" submit="Throw" onSubmit={() => ask().then(onClose)} onClose={onClose}>
      <Choice
        legend="How likely is a yes?"
        value={odds}
        options={ODDS.map(([value = "", about]) => ({ value, label: capitalise(value), about }))}
        onChange={setOdds}
      />
      <TextBox
        label="The question, for the log and the report"
        help="You may leave this empty."
        value={question}
        onChange={setQuestion}
      />
    </Dialog>
  );
}

const FATES = ["unhurt", "injured", "slain"];

/** The one that the losses and objectives suggest comes first. A campaign wants its commanders' fates too. */
export function Results({
  game,
  session,
  onDone,
}: {
  game: Game;
  session: Session;
  onDone(ending: Promise<void>): void;
}) {
  const [fates, setFates] = useState<Record<string, string>>({});
  const results = [...game.scene.orders, ...game.scene.extras].filter(({ order }) => order.startsWith("result "));
  const suggested = game.scene.orders[0]?.order;
  const told = Object.entries(fates).map(([side, fate]) => `commander ${side} ${fate}`);
  return (
    <>
      {game.battle &&
        game.sides.map(({ id, name }) => (
          <Choice
            key={id}
            legend={`${name}: the commander`}
            value={fates[id] ?? "unhurt"}
            options={FATES.map((value) => ({ value, label: capitalise(value) }))}
            onChange={(fate) => setFates({ ...fates, [id]: fate })}
          />
        ))}
      <div class="button-row large">
        {results.map(({ order, caption }) => (
          <button
            type="button"
            key={order}
            class={order === suggested ? "primary" : ""}
            onClick={() => onDone(session.changeInTurn([...told, order].map((line) => ["answer", { line }])))}
          >
            {caption}
          </button>
        ))}
      </div>
    </>
  );
}
