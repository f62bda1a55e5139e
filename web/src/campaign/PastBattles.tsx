import { useState } from "preact/hooks";
import { PlanDialog } from "../generals/Plans";
import { Problem } from "../parts/Dialog";
import { useFetch } from "../parts/hooks";
import { useAlbum } from "../photos/album";
import { BattleGallery } from "../photos/Gallery";
import { PhotoPicker } from "../photos/PhotoPicker";
import { request } from "../server";
import type { Game, PastBattle } from "../types";
import { capitalise, titleOf } from "../words";
import { CasualtiesDialog } from "./Keepsakes";

const HOW: Record<string, string> = {
  quick: "Settled quickly",
  screen: "Fought on the screen",
  table: "Fought on your table",
};

/** The field as the battle left it or, if it was never on the screen, the map when its result came in. */
const revisionOf = (battle: PastBattle) => battle.field ?? battle.last;

export async function revisionOfBattle(game: Game, number: number): Promise<number | undefined> {
  const { battles } = await request<{ battles: PastBattle[] }>("GET", `games/${game.game}/battles`);
  const battle = battles.find((each) => each.number === number);
  return battle && revisionOf(battle);
}

interface Props {
  game: Game;
  onLook(revision: number): void;
}

function Past({ game, battle, onLook, onAmended }: Props & { battle: PastBattle; onAmended(): void }) {
  const album = useAlbum();
  const [amending, setAmending] = useState(false);
  const [debriefing, setDebriefing] = useState(false);
  const nameOf = (side: string) => game.sides.find(({ id }) => id === side)?.name ?? titleOf(side);
  return (
    <div class="past-battle">
      <button type="button" class="order" onClick={() => onLook(revisionOf(battle))}>
        <strong>
          Battle {battle.number}, at {battle.place}
        </strong>
        <span class="hint">
          {capitalise(battle.result)}. {HOW[battle.how]}.
        </span>
      </button>
      {Object.entries(battle.casualties ?? {}).map(([side, lost]) => (
        <p key={side}>
          <strong>{nameOf(side)} casualties:</strong> {lost}
        </p>
      ))}
      {(battle.how === "table" || battle.casualties) && (
        <button type="button" onClick={() => setAmending(true)}>
          {battle.casualties ? "Correct the casualties" : "Add casualties"}
        </button>
      )}
      {amending && (
        <CasualtiesDialog game={game} battle={battle} onSaved={onAmended} onClose={() => setAmending(false)} />
      )}
      {battle.field && (
        <button type="button" onClick={() => setDebriefing(true)}>
          The enemy's plan
        </button>
      )}
      {debriefing && <PlanDialog game={game} field={revisionOf(battle)} onClose={() => setDebriefing(false)} />}
      <BattleGallery first={battle.first} />
      {battle.how === "table" && <PhotoPicker onPhoto={(picture) => album.add(picture, "", battle.number)} />}
    </div>
  );
}

export function PastBattles({ game, onLook }: Props) {
  // Only a step that speaks of a battle can add to the list.
  const news = game.steps.filter((step) => step.events.some(({ rule }) => rule === "battle") || step.back_to).length;
  const { data, error, reload } = useFetch<{ battles: PastBattle[] }>(`games/${game.game}/battles?at=${news}`);
  return (
    <div class="forces">
      <Problem text={error} />
      {data?.battles.length === 0 && <p class="help">No battle has been fought yet.</p>}
      <div class="orders single">
        {data?.battles.map((battle) => (
          <Past key={battle.number} game={game} battle={battle} onLook={onLook} onAmended={reload} />
        ))}
      </div>
    </div>
  );
}
