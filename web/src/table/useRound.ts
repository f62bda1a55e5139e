// At a real table nothing is timed. The server says what to do to the figures, a round at a time.
import { useEffect, useState } from "preact/hooks";
import { query, request } from "../server";
import type { Game, Round } from "../types";

const RETRY_MS = 1500;

export interface ShownRound extends Round {
  since: number;
}

/** The round that follows step `since`, or with `all` the whole of what is left. Until it has come, `round` is the one before. */
export function useRound(game: Game, since: number, all: boolean): { round?: ShownRound; ready: boolean } {
  const asked = `${since} ${all} ${game.revision}`;
  const [answer, setAnswer] = useState<{ asked: string; round: ShownRound }>();
  const [retries, setRetries] = useState(0);
  const wanted = game.seating.real_table && since < game.revision;
  useEffect(() => {
    if (!wanted) return setAnswer(undefined);
    let current = true;
    request<Round>("GET", `games/${game.game}/chores${query({ since, all: all ? 1 : undefined })}`).then(
      // A round from beyond the page's own game is asked for again once that has caught up.
      (round) => current && round.revision <= game.revision && setAnswer({ asked, round: { ...round, since } }),
      () => setTimeout(() => current && setRetries(retries + 1), RETRY_MS),
    );
    return () => {
      current = false;
    };
  }, [asked, wanted, retries]);
  return wanted ? { round: answer?.round, ready: answer?.asked === asked } : { ready: true };
}
