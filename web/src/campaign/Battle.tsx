// A campaign's battle: how it is to be settled and, if that is on the player's table, how it went.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { WhichBookDialog } from "../ownbook/BookChoice";
import { Choice } from "../parts/Choice";
import { OrderButton } from "../table/Orders";
import { Rows } from "../table/Panels";
import type { BattleForce, Game, Offer, PendingBattle, Row } from "../types";
import { capitalise, counted, titleOf } from "../words";
import { sendUnsent } from "./casualties";
import { Keepsakes } from "./Keepsakes";
import { Losses } from "./Losses";

const WAYS: Record<string, string> = {
  quick: "Settle it quickly",
  screen: "Fight it on the screen",
  table: "Fight it on my table",
};

interface Props {
  game: Game;
  battle: PendingBattle;
  offers: Offer[];
  give(line: string): void;
  onBriefing(): void;
  onBook(book: string): Promise<void>;
}

function forceText({ men, units, troops, commander, notes }: BattleForce, defending: boolean): string {
  const size = men ? `${men.toLocaleString("en")} men` : counted(units, "unit");
  const sentences = [
    `${defending ? "Defending" : "Attacking"} with ${size}${commander ? `, under ${commander}` : ""}`,
    capitalise(notes),
    troops || (men ? `About ${counted(units, "unit")}` : ""),
  ];
  return `${sentences.filter(Boolean).join(". ")}.`;
}

/** An order with one outcome shows no chance, but a battle that always went one way is news. */
function withAnyCertainty(offer: Offer): Offer {
  const [only, other] = offer.outcomes ?? [];
  return only && !other && offer.samples
    ? { ...offer, hint: `${offer.hint}. In all ${offer.samples} trials, ${only.text}` }
    : offer;
}

/** The words that every choice begins with: "French ", of "French unhurt" and "French slain". */
function ownerOf([first = "", ...rest]: string[]): string {
  const owner = first.slice(0, first.lastIndexOf(" ") + 1);
  return rest.every((choice) => choice.startsWith(owner)) ? owner : "";
}

/** One tap where the result is a single choice; otherwise a row for each part, with the usual answers ready. */
function ResultForm({ game, battle: { result }, give, losses }: Props & { losses: ComponentChildren }) {
  const [chosen, setChosen] = useState(
    result.arguments.map(({ choices }, index) => (index === 0 ? "" : (choices[0] ?? ""))),
  );
  const results = game.scene.orders.filter(({ order }) => order.startsWith(`${result.verb} `));
  if (result.arguments.length === 1)
    return (
      <div class="orders">
        {results.map((offer) => (
          <OrderButton key={offer.order} offer={offer} give={give} />
        ))}
      </div>
    );
  const outcome = (choice: string) => results.find(({ order }) => order.startsWith(`${result.verb} ${choice}`));
  return (
    <>
      {result.arguments.map(({ name, help, choices }, index) => (
        <Choice
          key={index}
          legend={help ?? titleOf(`${ownerOf(choices)}${name.toLowerCase()}`)}
          value={chosen[index] ?? ""}
          options={choices.map((value) => ({
            value,
            label: (index === 0 && outcome(value)?.caption) || capitalise(value.slice(ownerOf(choices).length)),
            about: index === 0 ? capitalise(outcome(value)?.hint ?? "") : undefined,
          }))}
          onChange={(value) => setChosen(chosen.map((old, place) => (place === index ? value : old)))}
        />
      ))}
      {losses}
      <div class="button-row sticky">
        <button
          type="button"
          class="primary"
          disabled={!chosen[0]}
          onClick={() => give([result.verb, ...chosen].join(" "))}
        >
          Enter the result
        </button>
      </div>
    </>
  );
}

export function Battle(props: Props) {
  const { game, battle, offers, give, onBriefing, onBook } = props;
  const [choosingBook, setChoosingBook] = useState(false);
  const onTable = battle.way === "table";
  const rows: Row[] = [
    ...(battle.mission ? [["Mission", battle.mission] as Row] : []),
    ["Ground", capitalise(battle.terrain)],
    ...game.sides.flatMap(({ id, name }): Row[] => {
      const force = battle.forces[id];
      return force ? [[name, forceText(force, id === battle.defender)]] : [];
    }),
  ];
  const ways = battle.ways
    .filter(({ way }) => !onTable || way !== "table")
    .map(
      ({ way, hint }): Offer => ({
        ...offers.find(({ order }) => order === way),
        order: way,
        caption: way === "screen" && game.seating.real_table ? "Fight it with Sandtable" : (WAYS[way] ?? way),
        hint,
        piece: 0,
      }),
    );
  async function giveResult(line: string): Promise<void> {
    await sendUnsent(game.game, battle.first).catch(() => {});
    give(line);
  }
  function choose(way: string): void {
    give(way);
    if (way === "table") onBriefing();
  }
  const buttons = (
    <div class="orders single">
      {ways.map((way) => (
        <OrderButton key={way.order} offer={withAnyCertainty(way)} give={choose} />
      ))}
      {battle.own_book && (
        <OrderButton
          offer={{ order: "book", caption: "Fight it by my own book", hint: battle.own_book, piece: 0 }}
          give={() => setChoosingBook(true)}
        />
      )}
    </div>
  );
  return (
    <>
      {choosingBook && <WhichBookDialog onChosen={onBook} onClose={() => setChoosingBook(false)} />}
      {!onTable && buttons}
      {!onTable && <Rows rows={rows} />}
      <button type="button" onClick={onBriefing}>
        {onTable ? "Show the briefing" : "See the field and the armies"}
      </button>
      {onTable && <Keepsakes game={game} battle={battle} />}
      {onTable && <ResultForm {...props} give={giveResult} losses={<Losses game={game} give={give} />} />}
      {onTable && buttons}
    </>
  );
}
