// Whether the page holds work that the server does not have yet.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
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

/**
 * For a box whose text counts only once it is finished: finishes it before whatever the player does next. Losing the
 * focus will not do, since a tablet's buttons do not take it, and the page would shift under a mouse that is pressed.
 */
export function useFinishing(box: RefObject<HTMLElement | null>, typed: boolean, finish: () => void): void {
  const latest = useRef(finish);
  latest.current = finish;
  useUnsaved(typed);
  useLayoutEffect(() => {
    if (!typed) return;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    function onClick({ target }: MouseEvent): void {
      if (box.current?.contains(target as Node)) return;
      // Drawing the page again in the middle of a tick box's click would take the tick back.
      if (target instanceof HTMLInputElement) setTimeout(() => latest.current());
      else latest.current();
    }
    function onKey({ key, ctrlKey, metaKey }: KeyboardEvent): void {
      if (key === "Tab" || key === "Escape" || (key === "s" && (ctrlKey || metaKey))) latest.current();
    }
    addEventListener("click", onClick, options);
    addEventListener("keydown", onKey, options);
    addEventListener("popstate", () => latest.current(), options);
    return () => listening.abort();
  }, [typed]);
}

export function useAnyUnsaved(): boolean {
  const [any, setAny] = useState(holders > 0);
  useLayoutEffect(() => {
    watchers.add(setAny);
    return () => watchers.delete(setAny);
  }, []);
  return any;
}
