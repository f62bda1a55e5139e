// A round at a real table: first what to do, then what happened, and the arithmetic only for those who ask.
import type { Game } from "../types";
import { type Action, actionsOf, deedsOf, stepsBetween } from "./actions";
import { Working } from "./Telling";
import type { ShownRound } from "./useRound";

/** These are in large type only when nothing on the table itself has to move. */
const LESSER = ["marker", "aside"];

/** What the chores do not already say of an action. */
function newsOf(action: Action, round: ShownRound): string | undefined {
  const [first] = deedsOf(action);
  const hasChore = round.chores.some(({ piece }) => piece !== undefined && piece === first?.piece);
  return action.upshot ?? (hasChore ? undefined : first?.text);
}

export function Chores({ game, round }: { game: Game; round: ShownRound }) {
  const steps = stepsBetween(game.steps, round.since, round.revision);
  const events = steps.flatMap((step) => step.events);
  const heading = events.filter((event) => event.heading).at(-1);
  const news = actionsOf(steps).flatMap((action) => newsOf(action, round) ?? []);
  const hasGreater = round.chores.some(({ kind }) => !LESSER.includes(kind));
  return (
    <div class="chores">
      <ul>
        {round.chores.map(({ kind, text, detail, label, side }, index) => (
          <li key={index} class={LESSER.includes(kind) && hasGreater ? "lesser" : ""}>
            {label && <span class={`piece-tag side-${side}`}>{label}</span>}
            <p>
              <strong>{text}.</strong> <span>{detail}</span>
            </p>
          </li>
        ))}
      </ul>
      {news.map((text, index) => (
        <p key={index} class={round.chores.length === 0 ? "news large" : "news"}>
          {text}
        </p>
      ))}
      {heading && <p class="heading">{heading.text}</p>}
      <Working events={events} />
    </div>
  );
}
