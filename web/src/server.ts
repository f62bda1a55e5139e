// Talking to the server, and knowing whether it is there.
import type { Game, Ground, Scene } from "./types";

/** The server answered, and said no. If the request was a move, `game` is how things stand. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly status: number,
    readonly game?: Game,
  ) {
    super(message);
  }
}

export class Unreachable extends Error {
  constructor() {
    super("Sandtable is not answering.");
  }
}

let reachable = true;
const watchers = new Set<(reachable: boolean) => void>();

/** Returns the function that stops watching. */
export function watchServer(watcher: (reachable: boolean) => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

function setReachable(now: boolean): void {
  if (now === reachable) return;
  reachable = now;
  for (const watcher of watchers) watcher(now);
}

export async function request<T>(method: string, path: string, body?: object): Promise<T> {
  let response: Response;
  let text: string;
  try {
    response = await fetch(`/api/${path}`, {
      method,
      ...(body instanceof Blob && { body }),
      ...(body &&
        !(body instanceof Blob) && { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } }),
    });
    text = await response.text();
  } catch {
    setReachable(false);
    throw new Unreachable();
  }
  setReachable(true);
  const json = response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : { error: text };
  if (json.scene) completeScene(json.scene);
  if (!response.ok) throw new Refusal(json.error, response.status, json.scene && json);
  return json;
}

export function query(values: Record<string, string | number | undefined>): string {
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  return `?${new URLSearchParams(given.map(([key, value]) => [key, String(value)]))}`;
}

// The ground is most of a scene and seldom changes, so the server leaves it out when told that we have it.
const grounds = new Map<string, Ground>();

export function completeScene(scene: Scene): void {
  const known = grounds.get(scene.ground_key);
  if (known) scene.ground = known;
  else grounds.set(scene.ground_key, scene.ground);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
