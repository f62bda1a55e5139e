// A campaign's commanders and regiments. Each opens to tell its story.
import { Problem } from "../parts/Dialog";
import { useFetch } from "../parts/hooks";
import type { Game } from "../types";

interface Story {
  name: string;
  side: string;
  standing: string;
  story: string[];
}

function Entry({ entry: { name, standing, story } }: { entry: Story }) {
  return (
    <details class="fold roll-entry">
      <summary>
        <span>
          {name} <small>{standing}</small>
        </span>
      </summary>
      <ul>
        {story.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
        {story.length === 0 && <li class="help">There is nothing to tell yet.</li>}
      </ul>
    </details>
  );
}

export function Roster({ game }: { game: Game }) {
  const { data, error } = useFetch<{ stories: Story[] }>(`games/${game.game}/stories?at=${game.revision}`);
  return (
    <div class="forces">
      <Problem text={error} />
      {game.sides.map((side) => (
        <section key={side.id}>
          <h2>{side.name}</h2>
          {data?.stories.map((entry) => entry.side === side.id && <Entry key={entry.name} entry={entry} />)}
        </section>
      ))}
    </div>
  );
}
