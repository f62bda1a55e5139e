// Casualties go to the server as they are typed. Until it has them this browser does, by game, battle and side.
import { useEffect, useState } from "preact/hooks";
import { useFetch } from "../parts/hooks";
import { forget, isAllStored, recall, remember } from "../parts/storage";
import { useUnsaved } from "../parts/unsaved";
import { messageOf, request, Unreachable, watchServer } from "../server";
import type { Casualties, Game, PendingBattle } from "../types";

const PAUSE_MS = 400;
/** So that what is typed on the tablet turns up on the computer. */
const LOOK_EVERY_MS = 3000;

/** By the battle's `first` revision. */
type Unsent = Record<string, Casualties>;

const keyOf = (game: string) => `casualties ${game}`;
const unsentIn = (game: string) => recall<Unsent>(keyOf(game)) ?? {};

export const unsentOf = (game: string, first: number): Casualties => unsentIn(game)[first] ?? {};

export function keepUnsent(game: string, first: number, words: Casualties): void {
  const all = Object.entries<Casualties>({ ...unsentIn(game), [first]: words }).filter(
    ([, sides]) => Object.keys(sides).length,
  );
  if (all.length > 0) remember(keyOf(game), Object.fromEntries(all));
  else forget(keyOf(game));
}

let sending: Promise<unknown> = Promise.resolve();

/** Sends one battle's, after any that are on their way, and gives what it sent. */
export function sendUnsent(game: string, first: number): Promise<Casualties> {
  const sent = sending.then(async () => {
    const casualties = unsentOf(game, first);
    if (Object.keys(casualties).length > 0) await request("POST", `games/${game}/casualties`, { first, casualties });
    const typedSince = Object.entries(unsentOf(game, first)).filter(([side, words]) => casualties[side] !== words);
    keepUnsent(game, first, Object.fromEntries(typedSince));
    return casualties;
  });
  sending = sent.catch(() => {});
  return sent;
}

/** Sends what was left behind when a page was closed, or while the server was away. */
export function useLeftCasualties(game: string): void {
  useEffect(() => {
    // Release 1 kept one battle's in a single slot.
    const slot = recall<{ about: string; casualties: Casualties }>("casualties");
    const [owner, battle] = slot?.about.split(" ") ?? [];
    if (slot && owner === game) {
      keepUnsent(game, Number(battle), Object.fromEntries(Object.entries(slot.casualties).filter(([, lost]) => lost)));
      forget("casualties");
    }
    function send(): void {
      for (const first of Object.keys(unsentIn(game))) sendUnsent(game, Number(first)).catch(() => {});
    }
    send();
    return watchServer((reachable) => reachable && send());
  }, [game]);
}

export interface Typed {
  casualties: Casualties;
  error?: string;
  type(side: string, words: string): void;
}

/** Those of the battle in hand. */
export function useCasualties({ game }: Game, { first, casualties: noted }: PendingBattle): Typed {
  type Saved = { first: number; casualties?: Casualties };
  const { data, reload } = useFetch<Saved>(`games/${game}/casualties`, LOOK_EVERY_MS);
  const [sent, setSent] = useState<Casualties>({});
  const [error, setError] = useState<string>();
  const [keys, setKeys] = useState(0);
  const unsent = unsentOf(game, first);
  useUnsaved(Object.keys(unsent).length > 0, isAllStored());

  const send = () =>
    sendUnsent(game, first).then(
      (words) => {
        setSent((earlier) => ({ ...earlier, ...words }));
        setError(undefined);
        reload();
      },
      (error) => setError(error instanceof Unreachable ? undefined : messageOf(error)),
    );
  useEffect(() => setSent({}), [data]);
  useEffect(() => () => void sendUnsent(game, first).catch(() => {}), []);
  useEffect(() => {
    const timer = keys > 0 ? setTimeout(send, PAUSE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [keys]);

  function type(side: string, words: string): void {
    keepUnsent(game, first, { ...unsentOf(game, first), [side]: words });
    setKeys((count) => count + 1);
  }

  return { casualties: { ...(data?.first === first ? data.casualties : noted), ...sent, ...unsent }, error, type };
}
