import type { Game } from "../types";

export function SettingOut(_: { game: Game; revision: number }) {
  return <p>Lay out the ground and both sides as the board shows. Forces, below, lists every unit.</p>;
}
