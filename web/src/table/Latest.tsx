// What has just happened, kept above the next question.
import type { Game } from "../types";
import { actionsOf, resultOf, threwDice } from "./actions";
import { Chores, newsOf } from "./Chores";
import { Telling } from "./Telling";
import type { ShownRound } from "./useRound";

/** Far enough back to find the player's last order behind the longest turn of the enemy's. */
const STEPS_BACK = 300;

/** What came of the player's own last throw, however much has followed it, and the last thing to have happened. */
function Results({ game }: { game: Game }) {
  const all = actionsOf(game.steps.slice(-STEPS_BACK));
  const undone = Math.max(0, ...game.steps.slice(-STEPS_BACK).map((step) => (step.back_to ? step.revision : 0)));
  const standing = all.filter((action) => action.revision >= undone && resultOf(action));
  const own = standing.filter((action) => action.ordered).at(-1);
  const last = standing.at(-1);
  if (!last) return null;
  const since = all.filter((action) => action.revision > last.revision);
  const heading = since.flatMap((action) => action.events.filter((event) => event.heading)).at(-1);
  const shown = own && own !== last && threwDice(own) ? [own, last] : [last];
  return (
    <details class="latest results" key={game.revision}>
      <summary>
        {shown.map((action) => (
          <span key={action.revision} class={action.upshot ? "upshot" : ""}>
            {resultOf(action)}
          </span>
        ))}
        {heading && <span class="heading">{heading.text}</span>}
      </summary>
      <Telling events={shown.flatMap((action) => action.events)} />
    </details>
  );
}

export function Latest({ game, round }: { game: Game; round?: ShownRound }) {
  // The card itself says what it did.
  if (!round?.chores.length && game.waiting?.for === "house_rule") return null;
  if (!round || round.chores.length + newsOf(game, round).length === 0) return <Results game={game} />;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it can scroll, so the keyboard must be able to reach it
    <section class="latest" key={game.revision} aria-label="On your table" tabIndex={0}>
      <Chores game={game} round={round} />
    </section>
  );
}
