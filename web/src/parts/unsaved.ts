// Whether the page holds work that the server does not have yet.
import { useLayoutEffect, useState } from "preact/hooks";
import { useWindowEvent } from "./hooks";

let holders = 0;
const watchers = new Set<(any: boolean) => void>();

function count(change: number): void {
  holders += change;
  for (const watcher of watchers) watcher(holders > 0);
}

/** Owns up to unsaved work. Unless the browser has `kept` it, the player is asked before the page is closed. */
export function useUnsaved(unsaved: boolean, kept = false): void {
  useLayoutEffect(() => {
    if (!unsaved) return;
    count(1);
    return () => count(-1);
  }, [unsaved]);
  useWindowEvent("beforeunload", (event) => unsaved && !kept && event.preventDefault());
}

export function useAnyUnsaved(): boolean {
  const [any, setAny] = useState(holders > 0);
  useLayoutEffect(() => {
    watchers.add(setAny);
    return () => watchers.delete(setAny);
  }, []);
  return any;
}
