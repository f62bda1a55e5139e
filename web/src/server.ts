// Talking to the program, in whichever way it is served, and knowing whether it is there.
import type { Mistake } from "./forms/narrowing";
import type { Game, Ground, Scene } from "./types";
import { way } from "./way";

/** The server answered, and said no. If the request was a move, `game` is how things stand. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly status: number,
    readonly game?: Game,
    /** If it is about one value of a form. */
    readonly mistake?: Mistake,
  ) {
    super(message);
  }
}

/** Part of a saved game cannot be read. */
export class Damaged extends Refusal {}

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

async function reach<T>(path: string, options: RequestInit, read: (response: Response) => Promise<T>): Promise<T> {
  try {
    const answer = await read(await way.reach(path, options));
    setReachable(true);
    return answer;
  } catch {
    setReachable(false);
    throw new Unreachable();
  }
}

function answerIn<T>(response: Response, text: string): T {
  const json = response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : { error: text };
  if (json.scene) completeScene(json.scene);
  if (response.ok) return json;
  const { error, path, sentence } = json;
  throw new (json.damaged ? Damaged : Refusal)(error, response.status, json.scene && json, path && { path, sentence });
}

export async function request<T>(method: string, path: string, body?: object): Promise<T> {
  const options = {
    method,
    ...(body instanceof Blob && { body }),
    ...(body &&
      !(body instanceof Blob) && { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } }),
  };
  const { response, text } = await reach(path, options, async (response) => ({
    response,
    text: await response.text(),
  }));
  return answerIn(response, text);
}

export async function requestFile(path: string): Promise<Blob> {
  const { response, file } = await reach(path, {}, async (response) => ({ response, file: await response.blob() }));
  return response.ok ? file : answerIn(response, await file.text());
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
