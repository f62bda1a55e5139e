// What a player may have come to do, and for a newcomer, where to start.
import { ManualLink } from "../manual/ManualLink";
import { useChange, useFetch } from "../parts/hooks";
import { TONIGHT } from "../tonight/types";
import type { SavedGame } from "../types";

const goTo = (id: string) => document.getElementById(id)?.scrollIntoView({ behavior: "smooth" });

export function Welcome({ changes, onFirstGame }: { changes: number; onFirstGame(): void }) {
  const lists = [
    useFetch<{ games: SavedGame[] }>("games?finished=false&latest=1"),
    useFetch<{ games: SavedGame[] }>("games?finished=true&latest=1"),
  ];
  useChange(changes, () => {
    for (const { reload } of lists) reload();
  });
  if (!lists.every(({ data }) => data?.games.length === 0)) return null;
  return (
    <section class="welcome" aria-label="Where to start">
      <p>
        <strong>New here?</strong> If you have figures and a table, start with <strong>A game tonight</strong>. If not,
        try a short battle on the screen: it needs nothing, and tells you what to do at each step.
      </p>
      <div class="button-row">
        <button type="button" onClick={onFirstGame}>
          Try a first battle
        </button>
        <ManualLink page="playing" />
      </div>
    </section>
  );
}

export function Doors() {
  return (
    <ul class="doors">
      <li class="card chief">
        <h2>
          <a class="whole-card" href={TONIGHT}>
            A game tonight
          </a>
        </h2>
        <p>
          Your armies, your table and any rule book. Sandtable dices the mission and the ground, and runs the enemy.
        </p>
      </li>
      <li class="card">
        <h2>
          <button type="button" class="whole-card" onClick={() => goTo("ready-made")}>
            A ready-made game
          </button>
        </h2>
        <p>Battles and campaigns from the legions to the stars, on the screen or with your figures.</p>
      </li>
      <li class="card">
        <h2>
          <button type="button" class="whole-card" onClick={() => goTo("own-rules")}>
            My own rules
          </button>
        </h2>
        <p>Your scenarios, your published books, and rules that you write yourself.</p>
      </li>
    </ul>
  );
}
