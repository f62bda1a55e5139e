// The enemy general's plan: a peek at it, and what came of it once the battle is over.
import { useState } from "preact/hooks";
import type { HandProps } from "../hand/opened";
import { Dialog } from "../parts/Dialog";
import { useFetch } from "../parts/hooks";
import { Paired, Part } from "../report/Part";
import type { Block } from "../report/report";
import { query } from "../server";
import type { Game } from "../types";

interface Debrief {
  summary: string;
  over: boolean;
  generals: unknown[];
  blocks: Block[];
}

/** A battle is known by the revision of its last position. */
const useDebrief = (game: Game, field?: number) =>
  useFetch<Debrief>(`games/${game.game}/generals${query({ revision: field })}`);

export function PlanDialog({ game, field, onClose }: { game: Game; field?: number; onClose(): void }) {
  const [revision] = useState(field ?? game.revision);
  const { data, error } = useDebrief(game, revision);
  const title = (data?.generals.length ?? 1) > 1 ? "The generals' plans" : "The enemy's plan";
  return (
    <Dialog title={title} wide error={error} onClose={onClose}>
      {!data && !error && <p role="status">Fetching his papers…</p>}
      {data && (
        <div class="story debrief">
          <Paired blocks={data.blocks} show={(block) => <Part key={block.id} block={block} />} />
        </div>
      )}
    </Dialog>
  );
}

export function PeekDialog({ game, session, onClose }: HandProps) {
  const [asking, setAsking] = useState(game.generals?.secret);
  if (!asking) return <PlanDialog game={game} onClose={onClose} />;
  return (
    <Dialog
      title="Peek at the enemy's plan?"
      onClose={onClose}
      onSubmit={() => session.changeAt(game.revision, "peek").then(() => setAsking(false))}
      actions={
        <>
          <button type="button" autofocus onClick={onClose}>
            Keep the surprise
          </button>
          <button type="submit" class="danger">
            Peek
          </button>
        </>
      }
    >
      <p>
        You will see his character and his plan, which are otherwise secret until the battle is over. The log and the
        report will say that you looked.
      </p>
    </Dialog>
  );
}

/** For a battle that has just ended. */
export function PlanCard({ game, onOpen }: { game: Game; onOpen(): void }) {
  const { data, stale } = useDebrief(game, game.generals?.field);
  return (
    <section class="note-card">
      <h2>The secret is out</h2>
      {!stale && <p>{data?.summary}</p>}
      <button type="button" onClick={onOpen}>
        See the plan on the map
      </button>
    </section>
  );
}
