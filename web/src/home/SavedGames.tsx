import { useState } from "preact/hooks";
import { gameAddress } from "../address";
import { AskText, Confirm } from "../parts/Ask";
import { Dialog, Problem } from "../parts/Dialog";
import { useChange, useFetch } from "../parts/hooks";
import { IconButton } from "../parts/Icon";
import { reportAddress } from "../report/report";
import { request } from "../server";
import type { SavedGame } from "../types";
import { ago } from "../words";
import { ExportButton } from "./ExportButton";
import { Thumbnail } from "./Thumbnail";

const FIRST_SHOWN = 12;

const nameOf = (game: SavedGame) => game.title ?? `Game ${game.game}`;

function Options({ game, onChange, onClose }: { game: SavedGame; onChange(): void; onClose(): void }) {
  const [doing, setDoing] = useState<"rename" | "delete">();
  const route = `games/${game.game}`;
  if (doing === "rename")
    return (
      <AskText
        title="Rename"
        label="Name"
        action="Rename"
        initial={game.title}
        onClose={onClose}
        onAnswer={(name) => request("POST", `${route}/name`, { name, revision: game.revision }).finally(onChange)}
      />
    );
  if (doing === "delete")
    return (
      <Confirm
        title="Delete this game?"
        action="Delete"
        onClose={onClose}
        question={`“${nameOf(game)}” and its whole log will be gone for good. To keep a copy, export it first.`}
        onAnswer={() => request("DELETE", route).finally(onChange)}
      />
    );
  return (
    <Dialog title={nameOf(game)} onClose={onClose}>
      <div class="menu">
        <a class="button" href={reportAddress(game.game)}>
          Write a report
        </a>
        <button type="button" onClick={() => setDoing("rename")}>
          Rename
        </button>
        <ExportButton game={game.game} />
        <button type="button" onClick={() => setDoing("delete")}>
          Delete
        </button>
      </div>
    </Dialog>
  );
}

/** Those played last come first. One more is fetched than is shown, to learn whether there are others. */
export function SavedGames({ finished, changes, onChange }: { finished: boolean; changes: number; onChange(): void }) {
  const [chosen, setChosen] = useState<string>();
  const [most, setMost] = useState(FIRST_SHOWN);
  const { data, error, reload } = useFetch<{ games: SavedGame[] }>(`games?finished=${finished}&latest=${most + 1}`);
  useChange(changes, reload);
  const fetched = data?.games ?? [];
  const games = fetched.slice(0, most);
  const managed = games.find((game) => game.game === chosen);
  if (games.length === 0) return finished ? null : <Problem text={error} />;
  return (
    <>
      <h2>{finished ? "Finished games" : "Carry on"}</h2>
      <ul class="cards saved">
        {games.map((game) => (
          <li class="card" key={game.game}>
            {game.title !== undefined && <Thumbnail route={`games/${game.game}/picture.svg?at=${game.revision}`} />}
            <div>
              <h3>
                <a class="whole-card" href={gameAddress(game.game)}>
                  {nameOf(game)}
                </a>
              </h3>
              <p>{game.ending ?? game.status}</p>
              {game.played && <p class="help">Played {ago(game.played)}</p>}
            </div>
            <IconButton
              name="more"
              label={`Report, rename, export or delete ${nameOf(game)}`}
              onClick={() => setChosen(game.game)}
            />
          </li>
        ))}
      </ul>
      {fetched.length > most && (
        <button type="button" class="more-games" onClick={() => setMost(most * 5)}>
          Show more {finished ? "finished games" : "games in progress"}
        </button>
      )}
      {managed && <Options game={managed} onChange={onChange} onClose={() => setChosen(undefined)} />}
    </>
  );
}
