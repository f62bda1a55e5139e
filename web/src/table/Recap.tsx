// Where things stand, for a player who has been away.

import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../parts/storage";
import type { Game } from "../types";

const AWAY_MS = 60 * 60 * 1000;

/** The sentences, until the player moves on. */
export function useRecap(game: Game): { lines?: string[]; dismiss(): void } {
  const [recap, setRecap] = useState(() => {
    const away = Date.now() - (recall<number>(`visited ${game.game}`) ?? 0) > AWAY_MS;
    return away && game.undo.order !== null ? { lines: game.recap, revision: game.revision } : undefined;
  });
  useEffect(() => remember(`visited ${game.game}`, Date.now()), [game.revision]);
  return { lines: recap?.revision === game.revision ? recap.lines : undefined, dismiss: () => setRecap(undefined) };
}

export function Recap({ lines, dismiss }: ReturnType<typeof useRecap>) {
  if (!lines?.length) return null;
  return (
    <section class="note-card">
      <h2>The story so far</h2>
      {lines.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
      <button type="button" class="small" onClick={dismiss}>
        Put away
      </button>
    </section>
  );
}
