// One game, kept in step with the server.
import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf, query, Refusal, request, Unreachable } from "../server";
import type { Game } from "../types";

const LOOK_EVERY_MS = 2000;
const FIRST_STEPS = 300;

/** A route and its body, which may depend on what the change before it came to. */
export type Change = [string, object | ((game?: Game) => object)];

export interface Session {
  /** Its `steps` are the log, from as far back as has been wanted. */
  game?: Game;
  /** Why it cannot be shown at all. */
  failure?: string;
  busy: boolean;
  /** Makes a change against the revision that is on the screen. Rejects with the reason if it is refused. */
  change(route: string, body?: object): Promise<void>;
  /** The same for a form, against the revision that it was opened on. It waits its turn, where a second tap is ignored. */
  changeAt(revision: number, route: string, body?: object): Promise<void>;
  /** Makes several changes, and stops at one that is refused. */
  changeInTurn(changes: Change[]): Promise<void>;
  /** Answers several throws as one change, for as long as each is the one that is asked for. */
  answerInTurn(answers: { prompt: string; line: string }[]): Promise<void>;
  /** Makes the log begin at that revision, or before. */
  reachBack(revision: number): Promise<void>;
}

export function useGame(id: string): Session {
  const [state, setState] = useState<{ game?: Game; failure?: string }>({});
  const [busy, setBusy] = useState(false);
  const latest = useRef<Game | undefined>(undefined);
  const changing = useRef<Promise<void> | undefined>(undefined);

  function take(game: Game): void {
    const known = latest.current;
    if (known && game.revision <= known.revision) return;
    const news = game.steps.filter((step) => step.revision > (known?.revision ?? 0));
    latest.current = { ...game, steps: [...(known?.steps ?? []), ...news] };
  }

  const show = () => setState((shown) => (shown.game === latest.current ? shown : { game: latest.current }));

  // Looking again and again is how a second tab's moves, and the server's stopping, are noticed.
  useEffect(() => {
    let timer: number | undefined;
    let open = true;
    async function look(): Promise<void> {
      const known = latest.current;
      try {
        if (known && (document.hidden || changing.current)) return;
        const game = await request<Game | { unchanged: true }>(
          "GET",
          `games/${id}${query(known ? { since: known.revision, ground: known.scene.ground_key } : { latest: FIRST_STEPS })}`,
        );
        if ("game" in game && !changing.current) {
          take(game);
          show();
        }
      } catch (error) {
        const fatal = error instanceof Refusal && (!known || error.status < 500);
        if (fatal) setState({ failure: messageOf(error) });
        open &&= !fatal;
      } finally {
        if (open) timer = setTimeout(look, LOOK_EVERY_MS);
      }
    }
    look();
    return () => {
      open = false;
      clearTimeout(timer);
    };
  }, [id]);

  async function post(revision: number, route: string, body?: object): Promise<void> {
    const ground = latest.current?.scene.ground_key;
    take(await request<Game>("POST", `games/${id}/${route}${query({ ground })}`, { ...body, revision }));
  }

  /** The page is shown only where the game stands at the end. */
  async function send(posting: () => Promise<void>): Promise<void> {
    setBusy(true);
    try {
      await posting();
    } catch (error) {
      if (error instanceof Refusal && error.game) take(error.game);
      throw error instanceof Unreachable
        ? new Error("Sandtable did not answer. When it is back, look before you try again.")
        : error;
    } finally {
      changing.current = undefined;
      show();
      setBusy(false);
    }
  }

  async function changeAt(revision: number, route: string, body?: object): Promise<void> {
    while (changing.current) await changing.current.catch(() => {});
    changing.current = send(() => post(revision, route, body));
    await changing.current;
  }

  async function change(route: string, body?: object): Promise<void> {
    if (state.game && !changing.current) await changeAt(state.game.revision, route, body);
  }

  async function changeInTurn(changes: Change[]): Promise<void> {
    while (changing.current) await changing.current.catch(() => {});
    changing.current = send(async () => {
      for (const [route, body] of changes)
        await post(latest.current?.revision ?? 0, route, typeof body === "function" ? body(latest.current) : body);
    });
    await changing.current;
  }

  async function answerInTurn(answers: { prompt: string; line: string }[]): Promise<void> {
    if (changing.current || latest.current?.revision !== state.game?.revision) return;
    changing.current = send(async () => {
      for (const { prompt, line } of answers) {
        if (latest.current?.waiting?.prompt !== prompt) return;
        await post(latest.current.revision, "answer", { line });
      }
    });
    await changing.current;
  }

  async function reachBack(from: number): Promise<void> {
    const first = () => latest.current?.steps[0]?.revision ?? 1;
    const { steps } = await request<Pick<Game, "steps">>("GET", `games/${id}/steps${query({ from, to: first() - 1 })}`);
    if (!latest.current) return;
    const earlier = steps.filter((step) => step.revision < first());
    latest.current = { ...latest.current, steps: [...earlier, ...latest.current.steps] };
    setState({ game: latest.current });
  }

  return { ...state, busy, change, changeAt, changeInTurn, answerInTurn, reachBack };
}
