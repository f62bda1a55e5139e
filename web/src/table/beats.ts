// How the enemy's turn is cut up and timed on the screen.
import type { GameEvent, Step } from "../types";

/** Steps that are shown together: any that leave the board alone, and then one that does not. */
export interface Beat {
  revision: number;
  events: GameEvent[];
  upshot?: string;
  endsBattle: boolean;
}

/** 300 words a minute. */
const MS_A_WORD = 200;
const GLANCE_MS = 450;
/** A beat that has so many words is not added to, so that it fits a phone. */
const ENOUGH_WORDS = 25;

const countWords = (text = "") => text.split(/\s+/).filter(Boolean).length;
const wordsOf = ({ events, upshot }: Beat) =>
  events.reduce((sum, event) => sum + countWords(event.reason ?? event.text), countWords(upshot));

const touchesBoard = (step: Step) => step.events.some((event) => event.place || event.from || event.target);
const isInBattle = (step: Step) => step.events.some((event) => event.battle);

export function beatAfter(steps: Step[], revision: number): Beat | undefined {
  let beat: Beat | undefined;
  for (const [index, step] of steps.entries()) {
    if (step.revision <= revision) continue;
    const next = steps[index + 1];
    const endsBattle =
      isInBattle(step) && next !== undefined && !isInBattle(next) && next.events.length > 0 && !next.back_to;
    const events = [...(beat?.events ?? []), ...step.events];
    beat = { revision: step.revision, events, upshot: step.upshot, endsBattle };
    const enough = touchesBoard(step) || step.upshot || wordsOf(beat) >= ENOUGH_WORDS;
    if ((enough && !step.unfinished) || endsBattle || step.revision === 1) break;
  }
  return beat;
}

/** The player knows what their own move did, but not what their dice did, nor anything else. */
export function millisecondsFor(beat: Beat, isTheirs: (side: string) => boolean): number {
  const isNews = ({ side, throws }: GameEvent) => !side || !isTheirs(side) || throws.length > 0;
  return GLANCE_MS + (beat.events.some(isNews) ? MS_A_WORD * wordsOf(beat) : 0);
}
