// The strip along the top of a game: its name, where it stands, and what can be done besides giving an order.
import type { Opened } from "../hand/opened";
import { Icon } from "../parts/Icon";
import type { Game } from "../types";
import type { useAdviser } from "./Advice";

interface Props {
  game: Game;
  status: string;
  live: boolean;
  mayUndo: boolean;
  placing: boolean;
  adviser: ReturnType<typeof useAdviser>;
  onUndo(): void;
  onOpen(dialog: Opened): void;
}

export function Bar({ game, status, live, mayUndo, placing, adviser, onUndo, onOpen }: Props) {
  return (
    <header class="bar">
      <a class="button icon-button" href="#/" aria-label="Home">
        <Icon name="home" />
      </a>
      <div class="title">
        <h1>{game.title}</h1>
        <p>{status}</p>
      </div>
      <button type="button" disabled={!mayUndo || (game.undo.order === null && !game.undo.throw)} onClick={onUndo}>
        <Icon name="undo" /> <span>Undo</span>
      </button>
      {!game.own_book && (
        <button type="button" disabled={!live} aria-expanded={live && adviser.open} onClick={adviser.toggle}>
          <Icon name="advice" /> <span>Advice</span>
        </button>
      )}
      <button type="button" disabled={placing} onClick={() => onOpen({ dialog: "rules" })}>
        <Icon name="rules" /> <span>Rules</span>
      </button>
      <button type="button" disabled={placing} onClick={() => onOpen({ dialog: "menu" })}>
        <Icon name="menu" /> <span>Umpire</span>
      </button>
    </header>
  );
}
