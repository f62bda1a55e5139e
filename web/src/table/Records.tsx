// The log, the forces and a campaign's battles and roster, one at a time.
import { useRef, useState } from "preact/hooks";
import { PastBattles } from "../campaign/PastBattles";
import { Roster } from "../campaign/Roster";
import type { Game, Piece } from "../types";
import { Log } from "./Log";
import { Forces } from "./Panels";
import type { Playback } from "./usePlayback";

interface Props {
  game: Game;
  playback: Playback;
  onLook(revision: number): void;
  onPiece(piece: Piece): void;
  reachBack(revision: number): Promise<void>;
}

export function Records({ game, playback: { scene, revision }, onLook, onPiece, reachBack }: Props) {
  const [tab, setTab] = useState("Log");
  const names = [
    "Log",
    ...(scene.board === "none" ? [] : ["Forces"]),
    ...(game.has_battles ? ["Battles"] : []),
    ...(game.has_stories ? ["Roster"] : []),
  ];
  const tabs = useRef<HTMLDivElement>(null);

  /** Under the player's own book, the tabs are at the foot of what scrolls. */
  function show(name: string): void {
    setTab(name);
    const { current } = tabs;
    if (current?.closest(".keeping"))
      requestAnimationFrame(() => current.parentElement?.scrollBy({ top: 240, behavior: "smooth" }));
  }

  return (
    <>
      <div class="tabs" ref={tabs}>
        {names.map((name) => (
          <button type="button" key={name} aria-pressed={tab === name} onClick={() => show(name)}>
            {name}
          </button>
        ))}
      </div>
      {tab === "Log" && (
        <Log steps={game.steps} upTo={revision} sides={game.sides} onLook={onLook} reachBack={reachBack} />
      )}
      {tab === "Forces" && <Forces scene={scene} sides={game.sides} onChoose={onPiece} />}
      {tab === "Battles" && <PastBattles game={game} onLook={onLook} />}
      {tab === "Roster" && <Roster game={game} />}
    </>
  );
}
