import { useCallback, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf, request, Unreachable, watchServer } from "../server";

export interface Fetched<T> {
  data?: T;
  /** Any data is still that of an earlier route. */
  stale: boolean;
  error?: string;
  reload(): void;
}

/** Fetches a route, and again when the server comes back, or every so often. The old data stays until the new has come. */
export function useFetch<T>(path: string, everyMs?: number): Fetched<T> {
  const [state, setState] = useState<{ data?: T; path?: string; error?: string }>({});
  const [round, setRound] = useState(0);
  const reload = useCallback(() => setRound((count) => count + 1), []);
  useEffect(() => watchServer((reachable) => reachable && reload()), []);
  useEffect(() => {
    const timer = everyMs && setInterval(() => document.hidden || reload(), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  useEffect(() => {
    let wanted = true;
    request<T>("GET", path).then(
      (data) => wanted && setState({ data, path }),
      (error) => wanted && !(error instanceof Unreachable) && setState({ error: messageOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [path, round]);
  return { data: state.data, error: state.error, stale: state.path !== path, reload };
}

/** Acts whenever a value changes, but not at the start. */
export function useChange(value: unknown, act: () => void): void {
  const known = useRef(value);
  useEffect(() => {
    if (known.current !== value) act();
    known.current = value;
  }, [value]);
}

interface Task {
  busy: boolean;
  error?: string;
  run(task: () => Promise<unknown>): void;
  clearError(): void;
}

/** Runs one task at a time, and keeps its failure for showing. */
export function useTask(): Task {
  const [state, setState] = useState<{ busy: boolean; error?: string }>({ busy: false });
  function run(task: () => Promise<unknown>): void {
    if (state.busy) return;
    state.busy = true; // at once, since a second tap can come before the next render
    setState({ busy: true });
    task().then(
      () => setState({ busy: false }),
      (error) => setState({ busy: false, error: messageOf(error) }),
    );
  }
  return { ...state, run, clearError: () => setState((now) => (now.error ? { busy: false } : now)) };
}

/** Code that is fetched only when it is first wanted. */
export function useChunk<T>(load: () => Promise<T>): { chunk?: T; error?: string } {
  const [state, setState] = useState<{ chunk?: T; error?: string }>({});
  useEffect(() => {
    load().then(
      (chunk) => setState({ chunk }),
      () => setState({ error: "This part of Sandtable could not be fetched. Reload the page." }),
    );
  }, []);
  return state;
}

/** Listens from the moment of each render. A plain effect waits for the next frame, and would miss what came first. */
export function useWindowEvent<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
): void {
  useLayoutEffect(() => {
    addEventListener(name, listener);
    return () => removeEventListener(name, listener);
  });
}

/** The props of a text box that shows what was typed until it is left, however the value is tidied meanwhile. */
export function useTyping(value: string, onChange: (text: string) => void) {
  const [typed, setTyped] = useState<string>();
  return {
    value: typed ?? value,
    onBlur: () => setTyped(undefined),
    onInput({ currentTarget }: { currentTarget: { value: string } }): void {
      setTyped(currentTarget.value);
      onChange(currentTarget.value);
    },
  };
}
