// The server plays on to the next question at once. This shows what it did a little at a time, and looks back.

import { useEffect, useRef, useState } from "preact/hooks";
import { recall, remember } from "../parts/storage";
import type { Game, Round, Scene } from "../types";
import { stepsBetween } from "./actions";
import { type Beat, beatAfter, millisecondsFor } from "./beats";
import { type ShownRound, useRound } from "./useRound";
import { useScene } from "./useScene";

export interface Playback {
  scene: Scene;
  /** The last step that the player has been shown. */
  revision: number;
  /** The next question must wait. */
  showing: boolean;
  /** On the screen, what is being played out. */
  beat?: Beat;
  /** At a real table, what is to be done to the figures. If it is not held, it stays until the game is next moved. */
  round?: ShownRound;
  /** Why it stays until the player says so. */
  hold: Round["hold"];
  /** Nothing more is on its way from the server. */
  settled: boolean;
  paused: boolean;
  pause(paused: boolean): void;
  next(): void;
  /** On the screen, goes on to the player's turn. At a real table, shows all that is left at once. */
  skip(): void;
  /** Goes straight to the present, unless that would leave a real table behind. */
  catchUp(): void;
}

/** How long each step stays, against the usual. It belongs to this device, and not to a game. */
export const pace = () => recall<number>("pace") ?? 1;

/** The last step that is over and done with. A reload must not lose what a real table has yet to be told, nor a new game's opening. */
function useSeen(game: Game): [number, (revision: number) => void] {
  const key = `seen ${game.game}`;
  const [seen, setSeen] = useState(() => {
    const remembered = recall<number>(key) ?? game.revision;
    return game.seating.real_table || remembered === 0 ? Math.min(remembered, game.revision) : game.revision;
  });
  useEffect(() => remember(key, seen), [seen]);
  return [seen, setSeen];
}

const isPlayedOn = (game: Game, since: number) =>
  stepsBetween(game.steps, since, game.revision).some(
    ({ events }) => events.length === 0 || events.some(({ rule }) => !["note", "peek", "rename"].includes(rule)),
  );

function useRealTable(game: Game, seen: number, advance: (revision: number) => void) {
  const [allFrom, setAllFrom] = useState<number>();
  const standing = useRef<{ revision: number; of: number } | undefined>(undefined);
  // Answering the question beneath a round does for "Done".
  const answered = standing.current && isPlayedOn(game, standing.current.of) ? standing.current.revision : 0;
  const since = Math.max(seen, answered);
  const { round, ready } = useRound(game, since, allFrom === since);
  useEffect(() => advance(since), [since]);
  if (ready && round && !round.hold) standing.current = { revision: round.revision, of: game.revision };
  else if (since === seen && answered) standing.current = undefined;
  return { round, ready, since, showAll: () => setAllFrom(since) };
}

/** As far as the end of a battle, if one ends on the way. */
function skippedTo(game: Game, revision: number): number {
  let to = revision;
  for (let next = beatAfter(game.steps, to); next && !next.endsBattle; next = beatAfter(game.steps, to))
    to = next.revision;
  return to;
}

/** `lookingAt` is an earlier step that the player has gone back to see. While `covered`, as by a dialog, time stands still. */
export function usePlayback(played: Game, lookingAt: number | undefined, covered: boolean): Playback {
  // Under the player's own book, the general's orders say all that is to be done, and come all at once.
  const game = played.own_book ? { ...played, seating: { ...played.seating, real_table: false } } : played;
  const [seen, advance] = useSeen(game);
  const [paused, pause] = useState(false);
  const real = game.seating.real_table;
  const table = useRealTable(game, seen, advance);
  const present = lookingAt === undefined;
  const round = present ? table.round : undefined;

  const coming = present && !real ? beatAfter(game.steps, seen) : undefined;
  const hurried = pace() === 0 || game.own_book !== undefined;
  const hold = real ? (round?.hold ?? null) : coming?.endsBattle && !hurried ? "battle_over" : null;
  // The last beat is left above the next question.
  const atOnce = (coming?.revision === game.revision || hurried) && !hold;
  const beat = atOnce ? undefined : coming;
  const awaited = present && !table.ready;
  const shown = round && (round.hold || awaited) ? round.revision : awaited ? Math.max(table.since, 1) : undefined;
  const revision = lookingAt ?? beat?.revision ?? shown ?? game.revision;
  const { scene, ready } = useScene(game, revision);

  useEffect(() => {
    if (!coming) return pause(false);
    if (atOnce) return advance(game.revision);
    if (hold || !ready || paused || covered) return;
    const time = millisecondsFor(coming, (side) => game.seating.players[side] === "you");
    const timer = setTimeout(() => advance(coming.revision), pace() * time);
    return () => clearTimeout(timer);
  }, [coming?.revision, atOnce, hold, ready, paused, covered]);

  const moves = round?.chores.flatMap(({ from, to }) => (from && to ? [{ from, to, strike: false }] : []));
  const strikes = scene.traces.filter(({ strike }) => strike);
  return {
    scene: moves?.length && ready ? { ...scene, traces: [...strikes, ...moves] } : scene,
    revision,
    showing: awaited || hold !== null || beat !== undefined,
    beat,
    round,
    hold,
    settled: !awaited && ready,
    paused,
    pause,
    next: () => !awaited && advance(revision),
    skip: real ? table.showAll : () => advance(skippedTo(game, revision)),
    catchUp: () => real || advance(game.revision),
  };
}
