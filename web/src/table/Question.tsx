// Whatever the game is waiting for, and the means to answer it.
import { Battle } from "../campaign/Battle";
import { reportAddress } from "../report/report";
import type { Game, Seating } from "../types";
import { Orders } from "./Orders";
import { ThrowPad } from "./ThrowPad";
import type { Play } from "./usePlay";

interface Props {
  game: Game;
  play: Play;
  give(line: string): void;
  /** The answers to the throws on one pad. */
  giveAll(answers: { prompt: string; line: string }[]): void;
  onSeating(changes: Partial<Seating>): void;
  onHistory(): void;
  onBriefing(): void;
  onBook(book: string): Promise<void>;
}

export function Question({ game, play, give, giveAll, onSeating, onHistory, onBriefing, onBook }: Props) {
  const { waiting } = game;
  const dice = Object.entries(game.seating.dice).map(([side, how]) => [side, how === "own" ? "main" : how]);
  const leaveSmall = waiting?.small && (
    <button type="button" onClick={() => onSeating({ dice: Object.fromEntries(dice) })}>
      {waiting.for === "card" ? "Leave cards and small throws to Sandtable" : "Throw the small ones for me"}
    </button>
  );
  switch (waiting?.for) {
    case "order":
      return <Orders game={game} play={play} give={give} />;
    case "battle":
      return (
        <Battle
          game={game}
          battle={waiting.battle}
          offers={play.offers}
          give={give}
          onBriefing={onBriefing}
          onBook={onBook}
        />
      );
    case "house_rule":
      return (
        <>
          <section class="note-card">
            <h2>{waiting.card.name}</h2>
            <p>{waiting.card.text}</p>
            {waiting.card.outcome.map((line, index) => (
              <p key={index}>
                <strong>{line}</strong>
              </p>
            ))}
          </section>
          <div class="button-row large sticky">
            <button type="button" class="primary" data-order="ok" onClick={() => give("ok")}>
              Play on
            </button>
          </div>
        </>
      );
    case "throw":
      return (
        <ThrowPad game={game} questions={[waiting, ...waiting.next]} giveAll={giveAll}>
          {leaveSmall}
        </ThrowPad>
      );
    case "card":
      return (
        <div class="pad">
          <div class="card-buttons">
            {waiting.cards.map((card) => (
              <button type="button" key={card} onClick={() => give(card)}>
                {card}
              </button>
            ))}
          </div>
          <div class="button-row">
            <button type="button" onClick={() => give("")}>
              Draw for me
            </button>
            {leaveSmall}
          </div>
        </div>
      );
    case "measure":
      return (
        <div class="pad">
          <div class="button-row large">
            <button type="button" onClick={() => give("yes")}>
              Yes
            </button>
            <button type="button" onClick={() => give("no")}>
              No
            </button>
          </div>
          <button type="button" onClick={() => give("")}>
            Go by the screen, which says {waiting.screen ? "yes" : "no"}
          </button>
        </div>
      );
    default:
      return (
        <div class="button-row">
          <a class="button primary" href="#/">
            Play another
          </a>
          <button type="button" onClick={onHistory}>
            Look back over it
          </button>
          <a class="button" href={reportAddress(game.game)}>
            Write a report
          </a>
        </div>
      );
  }
}
