// What became of each regiment in a battle on the player's table. Every tap is saved, and counts with the result.
import { Choice } from "../parts/Choice";
import type { Game } from "../types";

export function Losses({ game: { scene, sides }, give }: { game: Game; give(line: string): void }) {
  return (
    <>
      {sides.map(({ id, name }, side) => {
        const own = scene.extras.filter(
          ({ group, piece }) => group && scene.pieces.find(({ number }) => number === piece)?.side === side,
        );
        const regiments = [...new Set(own.flatMap(({ group }) => group ?? []))];
        return (
          regiments.length > 0 && (
            <section key={id} class="losses" aria-label={`Losses of the ${name}`}>
              <h3>{name}</h3>
              {regiments.map((regiment) => {
                const choices = own.filter(({ group }) => group === regiment);
                return (
                  <Choice
                    key={regiment}
                    legend={regiment}
                    value={choices.find(({ chosen }) => chosen)?.order ?? ""}
                    options={choices.map(({ order, caption }) => ({ value: order, label: caption }))}
                    onChange={give}
                  />
                );
              })}
            </section>
          )
        );
      })}
      {scene.extras.some(({ group }) => group) && (
        <p class="help">Mauled: half its strength is left, or less. Destroyed: it was wiped out, or fled the field.</p>
      )}
    </>
  );
}
