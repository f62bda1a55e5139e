// What a player brings back from their table besides the result: casualties and photos.
import { useState } from "preact/hooks";
import { onlyChanged } from "../forms/changes";
import { Dialog, Problem } from "../parts/Dialog";
import { Fold } from "../parts/Fold";
import { useTyping } from "../parts/hooks";
import { useAlbum } from "../photos/album";
import { BattleGallery } from "../photos/Gallery";
import { PhotoPicker } from "../photos/PhotoPicker";
import { request } from "../server";
import type { Game, PastBattle, PendingBattle, Side } from "../types";
import { keepUnsent, unsentOf, useCasualties } from "./casualties";

function CasualtyWords({ side, words = "", onChange }: { side: Side; words?: string; onChange(words: string): void }) {
  return (
    <label class="stacked">
      {side.name} casualties
      <input type="text" {...useTyping(words, onChange)} />
    </label>
  );
}

export function Keepsakes({ game, battle }: { game: Game; battle: PendingBattle }) {
  const album = useAlbum();
  const { casualties, error, type } = useCasualties(game, battle);
  const begun = Object.values(casualties).some(Boolean) || album.photos.some((photo) => photo.battle === battle.first);
  return (
    <Fold title="Casualties and photos" open={begun}>
      {game.scene.extras.some(({ group }) => group) && (
        <p class="help">These words are for your report. The rosters go by what you tap below.</p>
      )}
      {game.sides.map((side) => (
        <CasualtyWords
          key={side.id}
          side={side}
          words={casualties[side.id]}
          onChange={(words) => type(side.id, words)}
        />
      ))}
      <Problem text={error} />
      <BattleGallery first={battle.first} />
      <PhotoPicker onPhoto={(picture) => album.add(picture, "", battle.number)} />
    </Fold>
  );
}

interface Amending {
  game: Game;
  battle: PastBattle;
  onSaved(): void;
  onClose(): void;
}

export function CasualtiesDialog({ game, battle, onSaved, onClose }: Amending) {
  const { first } = battle;
  const [typed, setTyped] = useState(() => unsentOf(game.game, first));
  const casualties = onlyChanged(battle.casualties ?? {}, { ...battle.casualties, ...typed });
  async function save(): Promise<void> {
    await request("POST", `games/${game.game}/casualties`, { first, casualties });
    keepUnsent(game.game, first, {});
    onSaved();
    onClose();
  }
  return (
    <Dialog
      title={`Casualties at ${battle.place}`}
      unsaved={Object.keys(casualties).length > 0}
      onClose={onClose}
      onSubmit={save}
      submit="Save"
    >
      {game.sides.map((side) => (
        <CasualtyWords
          key={side.id}
          side={side}
          words={typed[side.id] ?? battle.casualties?.[side.id]}
          onChange={(words) => setTyped({ ...typed, [side.id]: words })}
        />
      ))}
    </Dialog>
  );
}
