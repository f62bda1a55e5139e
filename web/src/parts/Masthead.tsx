import { useEffect } from "preact/hooks";
import { gameAddress } from "../address";
import { ManualLink } from "../manual/ManualLink";
import { Icon } from "./Icon";

interface Props {
  title: string;
  about: string;
  /** The one that it was opened from. */
  game?: string;
  /** Its page of the manual. */
  manual?: string;
}

/** The head of a page that leads back home. */
export function Masthead({ title, about, game, manual }: Props) {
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
        {manual && <ManualLink page={manual} />}
        <a class="button" href="#/">
          <Icon name="home" /> Home
        </a>
      </nav>
    </header>
  );
}
