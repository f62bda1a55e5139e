// What the log has said in the turn that is under way.
import type { Game, GameEvent, Step } from "../types";

/** Events that put something on the table or take it off, without the player's having said so. */
const NEWS = ["reserve", "unmasked", "dummy_blind", "ambush_sprung"];

export interface Turn {
  /** The latest for each unit, in the order that they were given. */
  orders: GameEvent[];
  news: GameEvent[];
  /** To a question that has only just been asked; or a charge that has just been told. */
  answer?: GameEvent;
}

/** From the last heading on, less whatever has been taken back. */
function standingEvents(steps: Step[]): GameEvent[] {
  const events: GameEvent[] = [];
  let upTo = Number.POSITIVE_INFINITY;
  for (const step of [...steps].reverse()) {
    if (step.revision > upTo) continue;
    if (step.back_to) upTo = step.back_to;
    else events.unshift(...step.events);
    if (!step.back_to && step.events.some(({ heading }) => heading)) break;
  }
  return events;
}

export function turnOf({ steps }: Game): Turn {
  const events = standingEvents(steps);
  const given = events.filter(({ rule }) => rule.startsWith("order_"));
  return {
    orders: given.filter((order, index) => !given.slice(index + 1).some(({ piece }) => piece === order.piece)),
    news: events.filter(({ rule }) => NEWS.includes(rule)),
    answer: steps
      .filter(({ events }) => events[0]?.rule !== "note")
      .at(-1)
      ?.events.find(({ rule }) => rule.startsWith("answer_") || rule === "contact"),
  };
}
