// Events as they are told outside the log.
import type { GameEvent } from "../types";
import { Faces } from "./Dice";
import { Why, withReasons } from "./Log";

export function Telling({ events }: { events: GameEvent[] }) {
  return (
    <div class="telling">
      {withReasons(events).map((event, index) => (
        <p key={index} class={event.heading ? "heading" : ""}>
          <Faces throws={event.throws} /> {event.text} <Why reason={event.why} />
        </p>
      ))}
    </div>
  );
}

/** The throws and the arithmetic, behind a tap. */
export function Working({ events }: { events: GameEvent[] }) {
  if (!events.some((event) => event.throws.length > 0 || event.reason)) return null;
  return (
    <details class="workings">
      <summary>Show the working</summary>
      <Telling events={events} />
    </details>
  );
}
