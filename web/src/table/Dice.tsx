// Dice as they are drawn in the log and on the buttons.
import type { Thrown } from "../types";

/** The pips of each face of a d6, on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Die({ face, sides, symbol }: { face: number; sides?: number; symbol?: string }) {
  if (symbol) return <span class="die numeral">{symbol}</span>;
  const pips = sides === 6 ? PIPS[face - 1] : undefined;
  if (!pips) return <span class="die numeral">{face}</span>;
  return (
    <svg class="die" viewBox="0 0 24 24" role="img" aria-label={String(face)}>
      {pips.map((pip) => (
        <circle key={pip} cx={6 + (pip % 3) * 6} cy={6 + Math.floor(pip / 3) * 6} r={2.3} />
      ))}
    </svg>
  );
}

/** Cards, measurements and bare totals have no faces to show, and the event's words tell them. */
export function Faces({ throws }: { throws: Thrown[] }) {
  const dice = throws.filter((thrown) => !thrown.card && !thrown.kind);
  if (dice.length === 0) return null;
  return (
    <span class="faces">
      {dice.map((thrown, index) => (
        <span class="throw" key={index}>
          {thrown.faces.map((face, place) => (
            <Die key={place} face={face} sides={thrown.die} symbol={thrown.symbols?.[place]} />
          ))}
        </span>
      ))}
    </span>
  );
}
