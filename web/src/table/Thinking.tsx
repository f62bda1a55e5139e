// How the strong opponent is getting on, and a way to cut it short.
import { useState } from "preact/hooks";
import { useFetch } from "../parts/hooks";
import { request } from "../server";

const LOOK_EVERY_MS = 400;

/** `game` is "new" for one that is being started. */
export function Thinking({ game }: { game: string }) {
  const route = `games/${game}/thinking`;
  const { data } = useFetch<{ thinking: boolean; about: string; orders: number }>(route, LOOK_EVERY_MS);
  const [hurried, setHurried] = useState(false);
  if (!data?.thinking) return null;
  function hurry(): void {
    setHurried(true);
    request("DELETE", route).catch(() => setHurried(false));
  }
  return (
    <div class="thinking">
      <span class="help">
        {game === "new" && `${data.about}. `}
        {data.orders === 0 ? "Looking ahead." : `${data.orders} ${data.orders === 1 ? "order" : "orders"} so far.`}
      </span>
      <button type="button" disabled={hurried} onClick={hurry}>
        Move now
      </button>
    </div>
  );
}
