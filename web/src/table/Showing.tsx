// What has just happened, while it is being played out or waits for the player's figures.
import type { GameEvent, Scene } from "../types";
import { Faces } from "./Dice";
import { Why, withReasons } from "./Log";
import type { Beat, Playback } from "./usePlayback";

export function Telling({ events, large }: { events: GameEvent[]; large: boolean }) {
  const told = withReasons(events);
  // What the figures must do is large, and the throws that led to it are not.
  const matters = (event: (typeof told)[number]) => Boolean(event.why || event.place || event.from || event.target);
  const anyMatters = told.some(matters);
  return (
    <div class={`telling ${large ? "large" : ""}`}>
      {told.map((event, index) => (
        <p key={index} class={event.heading ? "heading" : matters(event) || !anyMatters ? "" : "lesser"}>
          <Faces throws={event.throws} /> {event.text} <Why reason={event.why} />
        </p>
      ))}
    </div>
  );
}

function SettingOut({ scene }: { scene: Scene }) {
  const measured = scene.board === "table";
  return (
    <div class="telling">
      <p>Lay out the ground and both sides as the board shows. Forces, below, lists every unit.</p>
      {measured && (
        <p>
          The rulers are in inches. A place such as (24, 12) is 24″ from the west edge and 12″ from the north edge, to
          the unit's centre.
        </p>
      )}
    </div>
  );
}

const PROMPTS = {
  "setting out": "Set out your table.",
  figures: "Carry this out on your table.",
  "battle over": "The battle is over.",
};
const BUTTONS = { "setting out": "Begin", figures: "Done", "battle over": "Back to the campaign" };

export function promptWhileShowing({ held }: Playback): string {
  return held ? PROMPTS[held] : "Playing on…";
}

export function Showing({ playback, beat }: { playback: Playback; beat: Beat }) {
  const { held } = playback;
  return (
    <>
      {held === "setting out" ? (
        <SettingOut scene={playback.scene} />
      ) : (
        <Telling events={beat.events} large={held === "figures"} />
      )}
      <div class="button-row large sticky">
        {held && (
          <button type="button" class="primary" onClick={playback.next}>
            {BUTTONS[held]}
          </button>
        )}
        {(!held || held === "figures") && (
          <button type="button" class={held ? "lesser" : ""} onClick={playback.skip}>
            Skip to my turn
          </button>
        )}
      </div>
    </>
  );
}
