// Where things stand, for a player who has been away or who asks.

import { useEffect, useState } from "preact/hooks";
import { useGameData } from "../hand/opened";
import { Dialog } from "../parts/Dialog";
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
    <section class="note-card recap">
      <header>
        <h2>The story so far</h2>
        <button type="button" class="small" onClick={dismiss}>
          Put away
        </button>
      </header>
      {lines.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </section>
  );
}

export function RecapDialog({ game, onClose }: { game: Game; onClose(): void }) {
  const { data, error } = useGameData<{ recap: string[] }>(game, "recap");
  return (
    <Dialog title="The story so far" error={error} onClose={onClose}>
      {data?.recap.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </Dialog>
  );
}
