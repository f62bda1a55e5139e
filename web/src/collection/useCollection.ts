// The collection, whose changes are shown at once and sent in order.
import { useRef, useState } from "preact/hooks";
import { useFetch } from "../parts/hooks";
import { messageOf, request } from "../server";
import type { Holding, Owned } from "./types";

export interface Keeper {
  owned?: Owned;
  error?: string;
  /** The caller shows any failure. */
  send<Answer extends Owned>(path: string, body: object): Promise<Answer>;
  /** Sets the counts of some holdings, which need not be listed yet. */
  count(...changes: (Pick<Holding, "army" | "type"> & Partial<Holding>)[]): void;
}

export function useCollection(): Keeper {
  const fetched = useFetch<Owned>("collection");
  const [latest, setLatest] = useState<{ after?: Owned; owned?: Owned; error?: string }>({});
  const queue = useRef({ last: Promise.resolve() as Promise<unknown>, waiting: 0 }).current;
  const owned = (latest.after === fetched.data && latest.owned) || fetched.data;

  function send<Answer extends Owned>(path: string, body: object): Promise<Answer> {
    queue.waiting++;
    const sent = queue.last.then(() => request<Answer>("POST", path, body)).finally(() => queue.waiting--);
    // An answer that later taps have overtaken would make the numbers jump back.
    queue.last = sent.then(
      (answer) => queue.waiting === 0 && setLatest({ after: fetched.data, owned: answer }),
      () => {},
    );
    return sent;
  }

  const count: Keeper["count"] = (...changes) => {
    const units = owned?.units.map((held) => ({
      ...held,
      ...changes.find(({ army, type }) => army === held.army && type === held.type),
    }));
    if (owned && units) setLatest({ after: fetched.data, owned: { ...owned, units } });
    for (const change of changes)
      send("collection", change).catch((error) => {
        setLatest({ error: messageOf(error) });
        fetched.reload();
      });
  };

  return { owned, error: latest.error ?? fetched.error, send, count };
}
