import { useEffect } from "preact/hooks";
import { gameAddress } from "../address";
import { Icon } from "./Icon";

/** The head of a page that leads back home, and to any `game` that it was opened from. */
export function Masthead({ title, about, game }: { title: string; about: string; game?: string }) {
  useEffect(() => {
    document.title = `${title} · Sandtable`;
  }, [title]);
  return (
    <header class="masthead">
      <div>
        <h1>{title}</h1>
        <p>{about}</p>
      </div>
      <nav aria-label="Leave this page">
        {game && (
          <a class="button" href={gameAddress(game)}>
            <Icon name="back" /> Back to my game
          </a>
        )}
        <a class="button" href="#/">
          <Icon name="home" /> Home
        </a>
      </nav>
    </header>
  );
}
