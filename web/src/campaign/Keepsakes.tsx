// What a player brings back from their table besides the result: casualties and photos.

import { useState } from "preact/hooks";
import { Fold } from "../parts/Fold";
import { recall, remember } from "../parts/storage";
import { useAlbum } from "../photos/album";
import { BattleGallery } from "../photos/Gallery";
import { PhotoPicker } from "../photos/PhotoPicker";
import type { Casualties, Game, PendingBattle } from "../types";

/** They go to the server with the result. Until then the browser keeps them, so that a reload loses nothing. */
export function useCasualties(game: Game, battle: PendingBattle): [Casualties, (casualties: Casualties) => void] {
  const about = `${game.game} ${battle.first}`;
  const [casualties, setCasualties] = useState(() => {
    const kept = recall<{ about: string; casualties: Casualties }>("casualties");
    return kept?.about === about ? kept.casualties : (battle.casualties ?? {});
  });
  function change(changed: Casualties): void {
    remember("casualties", { about, casualties: changed });
    setCasualties(changed);
  }
  return [casualties, change];
}

interface Props {
  game: Game;
  battle: PendingBattle;
  casualties: Casualties;
  onCasualties(casualties: Casualties): void;
}

export function Keepsakes({ game, battle, casualties, onCasualties }: Props) {
  const album = useAlbum();
  const begun = Object.values(casualties).some(Boolean) || album.photos.some((photo) => photo.battle === battle.first);
  return (
    <Fold title="Casualties and photos" open={begun}>
      {game.sides.map(({ id, name }) => (
        <label class="stacked" key={id}>
          {name} casualties
          <input
            type="text"
            value={casualties[id] ?? ""}
            onInput={(event) => onCasualties({ ...casualties, [id]: event.currentTarget.value })}
          />
        </label>
      ))}
      <BattleGallery first={battle.first} />
      <PhotoPicker onPhoto={(picture) => album.add(picture, "", battle.number)} />
    </Fold>
  );
}
