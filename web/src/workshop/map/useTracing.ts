// A picture to trace from. It is no part of the scenario: this browser keeps it, in IndexedDB.
import { useEffect, useState } from "preact/hooks";
import type { Pair } from "../../types";
import type { Drag } from "./gestures";

export interface Placement {
  /** In the picture's units. */
  centre: Pair;
  width: number;
  degrees: number;
  opacity: number;
}

export interface Tracing extends Placement {
  /** A data: address. */
  source: string;
  /** Its height over its width. */
  shape: number;
}

export interface Tracer {
  tracing?: Tracing;
  lay(tracing: Tracing | undefined): Promise<void>;
  adjust(change: Partial<Placement>): void;
  dragFrom(from: Pair): Drag | undefined;
}

function settled<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

let database: Promise<IDBDatabase> | undefined;

async function store(mode: IDBTransactionMode): Promise<IDBObjectStore> {
  if (!database) {
    const opening = indexedDB.open("tracings");
    opening.onupgradeneeded = () => opening.result.createObjectStore("tracings");
    database = settled(opening);
  }
  return (await database).transaction("tracings", mode).objectStore("tracings");
}

// The placement is kept apart, since it is written at every step of a drag and the picture is large.
async function read(key: string): Promise<Tracing | undefined> {
  const shelf = await store("readonly");
  const [tracing, placement] = await Promise.all([settled(shelf.get(key)), settled(shelf.get([key]))]);
  return tracing && { ...tracing, ...placement };
}

async function write(key: string, tracing: Tracing | undefined): Promise<void> {
  const shelf = await store("readwrite");
  shelf.delete([key]);
  await (tracing ? settled(shelf.put(tracing, key)) : settled(shelf.delete(key)));
}

export async function namesWithTracings(): Promise<string[]> {
  return (await settled((await store("readonly")).getAllKeys())).filter((key) => typeof key === "string");
}

/** For a scenario that is saved under a new name or, without one, deleted. */
export async function moveTracing(from: string, to?: string): Promise<void> {
  const tracing = await read(from).catch(() => undefined);
  if (!tracing || from === to) return;
  if (to) await write(to, tracing);
  await write(from, undefined);
}

export function useTracing(key: string): Tracer {
  const [tracing, setTracing] = useState<Tracing>();
  useEffect(() => void read(key).then(setTracing, () => {}), [key]);

  function adjust(change: Partial<Placement>): void {
    if (!tracing) return;
    const { source, shape, ...placement } = { ...tracing, ...change };
    setTracing({ source, shape, ...placement });
    store("readwrite").then(
      (shelf) => shelf.put(placement, [key]),
      () => {},
    );
  }

  return {
    tracing,
    adjust,
    lay(laid) {
      setTracing(laid);
      return write(key, laid).catch(() => {
        throw new Error("This browser would not keep the picture, so it will be gone when you leave the page.");
      });
    },
    dragFrom: (from) =>
      tracing &&
      ((to) => {
        adjust({ centre: [tracing.centre[0] + to[0] - from[0], tracing.centre[1] + to[1] - from[1]] });
        return { edits: [] };
      }),
  };
}
