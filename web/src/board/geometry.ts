// Picture coordinates: x runs east and y south. Bearings are in degrees clockwise from north.
import type { Ground, Pair, Piece } from "../types";

export const ARROW_BEARINGS: Record<string, number> = { ArrowUp: 0, ArrowRight: 90, ArrowDown: 180, ArrowLeft: 270 };

export function distance(a: Pair, b: Pair): number {
  return Math.hypot(b[0] - a[0], b[1] - a[1]);
}

export function bearing(from: Pair, to: Pair): number {
  return (Math.round((Math.atan2(to[0] - from[0], from[1] - to[1]) * 180) / Math.PI) + 360) % 360;
}

export function step(from: Pair, degrees: number, length: number): Pair {
  const angle = (degrees * Math.PI) / 180;
  return [from[0] + length * Math.sin(angle), from[1] - length * Math.cos(angle)];
}

/** A point on a measured table, as an order writes it. */
export function pointName(ground: Ground, at: Pair): string {
  return at.map((part) => Math.max(Math.round((10 * part) / (ground.inch ?? 1)) / 10, 0)).join(",");
}

/** How near a finger must come to a place or a halt, on a map of places. */
export const STOP_REACH = 40;

/** The size of the map without its border. */
export function fieldOf({ view_box }: Ground): Pair {
  const [x = 0, y = 0, width = 0, height = 0] = view_box.split(" ").map(Number);
  return [width + 2 * x, height + 2 * y];
}

export function nearest<T>(items: Iterable<T>, placeOf: (item: T) => Pair | undefined, to: Pair, reach = Infinity) {
  let best: T | undefined;
  let least = reach;
  for (const item of items) {
    const place = placeOf(item);
    if (!place || distance(place, to) >= least) continue;
    least = distance(place, to);
    best = item;
  }
  return best;
}

/** The name and centre of the cell at a point, if it is on the map. */
export function cellAt(ground: Ground, at: Pair): [string, Pair] | undefined {
  let least = distance([0, 0], ground.outline?.[0] ?? [0, 0]);
  let nearest: [string, Pair] | undefined;
  for (const cell of Object.entries(ground.cells ?? {})) {
    if (distance(cell[1], at) > least) continue;
    least = distance(cell[1], at);
    nearest = cell;
  }
  return nearest;
}

/** The piece whose footprint a point is in, on a measured table. */
export function pieceAt({ inch = 0 }: Ground, pieces: Piece[], point: Pair): Piece | undefined {
  return pieces.find(({ at, facing = 0, width = 0, depth = 0 }) => {
    if (!at) return false;
    const [aside, ahead] = step([0, 0], bearing(at, point) - facing, distance(at, point));
    return Math.abs(aside) < (width * inch) / 2 && Math.abs(ahead) < (depth * inch) / 2;
  });
}
