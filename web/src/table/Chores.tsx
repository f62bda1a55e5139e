// A round at a real table: first what to do, then what happened, and the arithmetic only for those who ask.
import type { Chore, Game } from "../types";
import { actionsOf, deedsOf, stepsBetween } from "./actions";
import { Working } from "./Telling";
import type { ShownRound } from "./useRound";

const MOST_LARGE_NEWS = 2;

/** It moves nothing on the table itself. */
const isLesser = ({ kind }: Chore) => kind === "marker" || kind === "aside";

/** What the chores do not already say: each attack, and each of the enemy's other orders. */
export function newsOf(game: Game, round: ShownRound): string[] {
  return actionsOf(stepsBetween(game.steps, round.since, round.revision)).flatMap((action) => {
    const [first] = deedsOf(action);
    const hasChore = round.chores.some(({ piece }) => piece !== undefined && piece === first?.piece);
    return action.upshot ?? (first && !hasChore && !action.ordered && action.played ? first.text : []);
  });
}

export function Chores({ game, round }: { game: Game; round: ShownRound }) {
  const events = stepsBetween(game.steps, round.since, round.revision).flatMap((step) => step.events);
  const heading = events.filter((event) => event.heading).at(-1);
  const opens = heading && events.slice(events.indexOf(heading) + 1).some((event) => event.text);
  const headed = heading && <p class="heading">{heading.text}</p>;
  const news = newsOf(game, round);
  const newsLeads = news.length > 0 && round.chores.every(isLesser);
  const hasLead = news.length > 0 || !round.chores.every(isLesser);
  const told = news.map((text, index) => (
    <p key={index} class={newsLeads && index >= news.length - MOST_LARGE_NEWS ? "large" : ""}>
      {text}
    </p>
  ));
  return (
    <div class="chores">
      {opens && headed}
      {newsLeads && told}
      <ul>
        {round.chores.map((chore, index) => (
          <li key={index} class={isLesser(chore) && hasLead ? "lesser" : ""}>
            {chore.label && <span class={`piece-tag side-${chore.side}`}>{chore.label}</span>}
            <p>
              <strong>{chore.text}.</strong> <span>{chore.detail}</span>
            </p>
          </li>
        ))}
      </ul>
      {!newsLeads && told}
      {!opens && headed}
      <Working events={events} />
    </div>
  );
}
