// The server plays on to the next question at once. This shows what it did a step at a time, and looks back.
import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../parts/hooks";
import { query, request } from "../server";
import type { Game, GameEvent, Scene, Step } from "../types";

/** Steps that are shown together: any that leave the board alone, and then one that does not. */
export interface Beat {
  revision: number;
  events: GameEvent[];
}

export interface Playback {
  scene: Scene;
  /** The last step that the player has been shown. */
  revision: number;
  /** What is being played out, if anything is. */
  beat?: Beat;
  /** At a real table, it stays until the player has moved the figures. */
  held: boolean;
  next(): void;
  skip(): void;
}

/** How long each step stays, against the usual. It belongs to this device, and not to a game. */
export const pace = () => recall<number>("pace") ?? 1;

const touchesBoard = (step: Step) => step.events.some((event) => event.place || event.from || event.target);

export function beatAfter(steps: Step[], revision: number): Beat | undefined {
  let beat: Beat | undefined;
  for (const step of steps) {
    if (step.revision <= revision) continue;
    beat = { revision: step.revision, events: [...(beat?.events ?? []), ...step.events] };
    if (touchesBoard(step)) break;
  }
  return beat;
}

function isEnemys(game: Game, beat: Beat): boolean {
  return beat.events.some((event) => event.side && game.seating.players[event.side] !== "you" && !event.heading);
}

/** The scene after a step. Until it has come, `scene` is the one before, so that the board never blinks. */
export function useScene(game: Game, revision: number): { scene: Scene; ready: boolean } {
  const [past, setPast] = useState<{ revision: number; scene: Scene }>();
  const [retries, setRetries] = useState(0);
  const isLatest = revision === game.revision;
  useEffect(() => {
    if (isLatest) return setPast({ revision, scene: game.scene });
    let wanted = true;
    request<{ scene: Scene }>(
      "GET",
      `games/${game.game}/steps/${revision}${query({ ground: game.scene.ground_key })}`,
    ).then(
      ({ scene }) => wanted && setPast({ revision, scene }),
      () => setTimeout(() => wanted && setRetries(retries + 1), 1500),
    );
    return () => {
      wanted = false;
    };
  }, [revision, retries]);
  return isLatest
    ? { scene: game.scene, ready: true }
    : { scene: past?.scene ?? game.scene, ready: past?.revision === revision };
}

/** `lookingAt` is an earlier step that the player has gone back to see. */
export function usePlayback(game: Game, lookingAt: number | undefined): Playback {
  const key = `seen ${game.game}`;
  // A reload should not lose orders that have yet to be carried out on a real table, nor a new game's opening.
  const [seen, setSeen] = useState(() => {
    const remembered = recall<number>(key) ?? game.revision;
    return game.seating.real_table || remembered === 1 ? Math.min(remembered, game.revision) : game.revision;
  });
  const coming = lookingAt === undefined ? beatAfter(game.steps, seen) : undefined;
  const isLast = coming?.revision === game.revision;
  // An enemy order that stops for the player's dice or tape is shown above that question instead.
  const interrupted = isLast && game.waiting !== null && game.waiting.for !== "order" && game.waiting.for !== "battle";
  const held = coming !== undefined && game.seating.real_table && isEnemys(game, coming) && !interrupted;
  const atOnce = isLast || (pace() === 0 && !game.seating.real_table);
  const beat = atOnce && !held ? undefined : coming;
  const revision = lookingAt ?? beat?.revision ?? game.revision;
  const { scene, ready } = useScene(game, revision);

  function advance(to: number): void {
    setSeen(to);
    remember(key, to);
  }

  useEffect(() => {
    if (!coming || held || !ready) return;
    if (atOnce) return advance(game.revision);
    const letters = coming.events.reduce((sum, event) => sum + (event.reason ? 0 : event.text.length), 0);
    const timer = setTimeout(
      () => advance(coming.revision),
      pace() * (isEnemys(game, coming) ? Math.min(600 + 3 * letters, 2200) : 500),
    );
    return () => clearTimeout(timer);
  }, [coming?.revision, atOnce, held, ready]);

  return { scene, revision, beat, held, next: () => advance(revision), skip: () => advance(game.revision) };
}
