import { Problem } from "../parts/Dialog";
import { useFetch } from "../parts/hooks";
import { request } from "../server";
import type { Game, PastBattle } from "../types";
import { capitalise } from "../words";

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

export function PastBattles({ game, onLook }: { game: Game; onLook(revision: number): void }) {
  // Only a step that speaks of a battle can add to the list.
  const news = game.steps.filter((step) => step.events.some(({ rule }) => rule === "battle") || step.back_to).length;
  const { data, error } = useFetch<{ battles: PastBattle[] }>(`games/${game.game}/battles?at=${news}`);
  return (
    <div class="forces">
      <Problem text={error} />
      {data?.battles.length === 0 && <p class="help">No battle has been fought yet.</p>}
      <div class="orders single">
        {data?.battles.map((battle) => (
          <button type="button" class="order" key={battle.number} onClick={() => onLook(revisionOf(battle))}>
            <strong>
              Battle {battle.number}, at {battle.place}
            </strong>
            <span class="hint">
              {capitalise(battle.result)}. {HOW[battle.how]}.
            </span>
          </button>
        ))}
      </div>
    </div>
  );
}
