// The cells of a map, the edges between them and the corners where those meet, from the server's picture.
import { distance, nearest } from "../../board/geometry";
import type { Ground, Pair } from "../../types";

export interface Lattice {
  /** Each by its name, such as 0906-0907, with its two ends. */
  edges: Map<string, [Pair, Pair]>;
  /** By `String(at)`. */
  corners: Map<string, { at: Pair; edges: string[] }>;
  neighbours: Map<string, string[]>;
  /** The length of an edge or, on a measured table, of two inches. */
  side: number;
}

export function cellName(column: number, row: number): string {
  return String(100 * (column + 1) + row + 1).padStart(4, "0");
}

/** Counted from 0. */
export function columnAndRow(cell: string): Pair {
  return [Math.floor(Number(cell) / 100) - 1, (Number(cell) % 100) - 1];
}

export function edgeName(a: string, b: string): string {
  return a < b ? `${a}-${b}` : `${b}-${a}`;
}

export function middle([a, b]: [Pair, Pair]): Pair {
  return [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
}

export function latticeOf({ cells = {}, outline = [], inch = 0 }: Ground): Lattice {
  const side = outline[0] && outline[1] ? distance(outline[0], outline[1]) : 2 * inch;
  const lattice: Lattice = { edges: new Map(), corners: new Map(), neighbours: new Map(), side };
  const firstOwners = new Map<string, string>();
  for (const [cell, [x, y]] of Object.entries(cells)) {
    const corners = outline.map(([across, down]): Pair => [x + across, y + down]);
    lattice.neighbours.set(cell, []);
    corners.forEach((corner, index) => {
      const ends: [Pair, Pair] = [corner, corners[(index + 1) % corners.length] as Pair];
      const other = firstOwners.get(String(middle(ends)));
      if (other) join(lattice, cell, other, ends);
      else firstOwners.set(String(middle(ends)), cell);
    });
  }
  return lattice;
}

function join({ edges, corners, neighbours }: Lattice, a: string, b: string, ends: [Pair, Pair]): void {
  edges.set(edgeName(a, b), ends);
  neighbours.get(a)?.push(b);
  neighbours.get(b)?.push(a);
  for (const at of ends)
    corners.set(String(at), { at, edges: [...(corners.get(String(at))?.edges ?? []), edgeName(a, b)] });
}

/** The nearest of some edges, if its middle is within so many lengths of an edge. */
export function edgeAt(lattice: Lattice, among: Iterable<string>, at: Pair, reach: number): string | undefined {
  const middleOf = (edge: string) => {
    const ends = lattice.edges.get(edge);
    return ends && middle(ends);
  };
  return nearest(among, middleOf, at, reach * lattice.side);
}

/** The cells after `from` on the way to `to`, each sharing an edge with the last, so that a quick stroke has no gaps. */
export function cellsBetween(ground: Ground, lattice: Lattice, from: string, to: string): string[] {
  const way: string[] = [];
  const goal = ground.cells?.[to];
  for (let cell: string | undefined = from; goal && cell && cell !== to; ) {
    cell = nearest(lattice.neighbours.get(cell) ?? [], (next) => ground.cells?.[next], goal);
    if (cell) way.push(cell);
  }
  return way;
}
