// The server plays on to the next question at once. This shows what it did a step at a time, and looks back.

import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../parts/storage";
import { query, request } from "../server";
import type { Game, GameEvent, Scene, Step } from "../types";

/** Steps that are shown together: any that leave the board alone, and then one that does not. */
export interface Beat {
  revision: number;
  events: GameEvent[];
  endsBattle: boolean;
}

export interface Playback {
  scene: Scene;
  /** The last step that the player has been shown. */
  revision: number;
  /** What is being played out, if anything is. */
  beat?: Beat;
  /** Why it stays until the player says so. */
  held?: "setting out" | "figures" | "battle over";
  next(): void;
  skip(): void;
  /** Goes straight to the present. */
  catchUp(): void;
}

/** How long each step stays, against the usual. It belongs to this device, and not to a game. */
export const pace = () => recall<number>("pace") ?? 1;

const touchesBoard = (step: Step) => step.events.some((event) => event.place || event.from || event.target);

const isInBattle = (step: Step) => step.events.some((event) => event.battle);

function beatAfter(steps: Step[], revision: number): Beat | undefined {
  let beat: Beat | undefined;
  for (const [index, step] of steps.entries()) {
    if (step.revision <= revision) continue;
    const next = steps[index + 1];
    const endsBattle =
      isInBattle(step) && next !== undefined && !isInBattle(next) && next.events.length > 0 && !next.back_to;
    beat = { revision: step.revision, events: [...(beat?.events ?? []), ...step.events], endsBattle };
    if (touchesBoard(step) || endsBattle || step.revision === 1) break;
  }
  return beat;
}

function reasonToHold(game: Game, beat: Beat): Playback["held"] {
  const real = game.seating.real_table;
  if (beat.revision === 1) return real && game.scene.board !== "none" ? "setting out" : undefined;
  if (beat.endsBattle) return "battle over";
  // An enemy order that stops for the player's dice or tape is shown above that question instead.
  const interrupted = beat.revision === game.revision && game.waiting !== null && !("offers" in game.waiting);
  return real && isEnemys(game, beat) && !interrupted ? "figures" : undefined;
}

function isEnemys(game: Game, beat: Beat): boolean {
  return beat.events.some((event) => event.side && game.seating.players[event.side] !== "you" && !event.heading);
}

/** The player knows what their own move did, but not their own attack. */
function isWorthReading(game: Game, beat: Beat): boolean {
  return isEnemys(game, beat) || beat.events.some((event) => event.target && event.throws.length > 0);
}

/** The scene after a step. Until it has come, `scene` is the one before, so that the board never blinks. */
function useScene(game: Game, revision: number): { scene: Scene; ready: boolean } {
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
    return game.seating.real_table || remembered === 0 ? Math.min(remembered, game.revision) : game.revision;
  });
  const coming = lookingAt === undefined ? beatAfter(game.steps, seen) : undefined;
  const isLast = coming?.revision === game.revision;
  const hurried = pace() === 0 && !game.seating.real_table;
  const held = coming && !hurried ? reasonToHold(game, coming) : undefined;
  const atOnce = isLast || hurried;
  const beat = atOnce && !held ? undefined : coming;
  const revision = lookingAt ?? beat?.revision ?? game.revision;
  const { scene, ready } = useScene(game, revision);

  function advance(to: number): void {
    setSeen(to);
    remember(key, to);
  }

  /** As far as the end of a battle, if one ends on the way. */
  function skip(): void {
    let from = revision;
    for (let next = beatAfter(game.steps, from); next && !next.endsBattle; next = beatAfter(game.steps, from))
      from = next.revision;
    advance(from);
  }

  useEffect(() => {
    if (!coming || held || !ready) return;
    if (atOnce) return advance(game.revision);
    const letters = coming.events.reduce((sum, event) => sum + (event.reason ? 0 : event.text.length), 0);
    const timer = setTimeout(
      () => advance(coming.revision),
      pace() * (isWorthReading(game, coming) ? Math.min(600 + 4 * letters, 3000) : 450),
    );
    return () => clearTimeout(timer);
  }, [coming?.revision, atOnce, held, ready]);

  return { scene, revision, beat, held, next: () => advance(revision), skip, catchUp: () => advance(game.revision) };
}
