// A value that the page's parts can follow.
import { useLayoutEffect, useState } from "preact/hooks";

export class Watched<T> {
  private readonly watchers = new Set<(value: T) => void>();

  constructor(private now: T) {}

  get value(): T {
    return this.now;
  }

  set value(value: T) {
    this.now = value;
    for (const watcher of this.watchers) watcher(value);
  }

  watch(watcher: (value: T) => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }
}

export function useWatched<T>(watched: Watched<T>): T {
  const [, setCount] = useState(0);
  useLayoutEffect(() => watched.watch(() => setCount((count) => count + 1)), [watched]);
  return watched.value;
}
