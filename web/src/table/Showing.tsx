// What has just happened, while it is being played out or waits for the player's figures.
import { useLayoutEffect, useState } from "preact/hooks";
import type { Game } from "../types";
import { Chores } from "./Chores";
import { SettingOut } from "./SettingOut";
import { Telling } from "./Telling";
import type { Playback } from "./usePlayback";

const PROMPTS = {
  setting_out: "Set out your table.",
  figures: "Carry this out on your table.",
  battle_over: "The battle is over.",
};
const BUTTONS = { setting_out: "Begin", figures: "Done", battle_over: "Back to the campaign" };

export function promptWhileShowing({ hold, paused, scene, settled }: Playback): string {
  if (hold === "battle_over" && settled) return `${PROMPTS[hold]} ${scene.prompt}`;
  return hold ? PROMPTS[hold] : paused ? "Paused." : "Playing on…";
}

export function Showing({ game, playback: { hold, round, beat, revision } }: { game: Game; playback: Playback }) {
  if (hold === "setting_out") return <SettingOut game={game} revision={revision} />;
  if (round) return <Chores game={game} round={round} />;
  return (
    <>
      {beat?.upshot && <p class="upshot">{beat.upshot}</p>}
      <Telling events={beat?.events ?? []} />
    </>
  );
}

/** To the first chore that is cut off. */
function scrollOn(): void {
  const foot = document.querySelector(".going-on")?.getBoundingClientRect().top ?? 0;
  const chores = [...document.querySelectorAll(".answers .chores li")];
  chores.find((chore) => chore.getBoundingClientRect().bottom > foot)?.scrollIntoView();
}

/** Whether the last chore has yet to come into view, so that "Done" would pass over it. */
function useUnread(round: Playback["round"]): boolean {
  const [unread, setUnread] = useState(false);
  useLayoutEffect(() => {
    setUnread(false);
    const observer = new IntersectionObserver(
      (entries) => {
        const read = entries.some((entry) => entry.intersectionRatio >= 0.9);
        setUnread(!read);
        if (read) observer.disconnect();
      },
      { threshold: 0.9 },
    );
    const last = document.querySelector(".answers .chores li:last-child");
    if (last) observer.observe(last);
    return () => observer.disconnect();
  }, [round]);
  return unread;
}

/** They keep their place at the foot of the panel, however long the message is. */
export function ShowingButtons({ game, playback }: { game: Game; playback: Playback }) {
  const { hold, beat, paused } = playback;
  const unread = useUnread(playback.round);
  if (hold)
    return (
      <div class="button-row large going-on">
        <button type="button" class="primary" onClick={unread ? scrollOn : playback.next}>
          {unread ? "More ↓" : BUTTONS[hold]}
        </button>
        {hold === "figures" && playback.revision < game.revision - 1 && (
          <button type="button" class="lesser" onClick={playback.skip}>
            Show the rest too
          </button>
        )}
      </div>
    );
  if (!beat) return null;
  return (
    <div class="button-row going-on">
      <button type="button" onClick={() => playback.pause(!paused)}>
        {paused ? "Play on" : "Pause"}
      </button>
      <button type="button" onClick={playback.next}>
        Next
      </button>
      <button type="button" onClick={playback.skip}>
        Skip to my turn
      </button>
    </div>
  );
}
