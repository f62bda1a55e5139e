import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf, query, Refusal, request, Unreachable, watchServer } from "../../server";
import type { JsonObject } from "../../types";
import type { Draft } from "../draft";
import type { Drawing } from "./kit";

/**
 * The server's picture of the settings. One request is out at a time, and the next is for the settings as they are by
 * then, so that a drag is drawn as often as the machine can manage.
 */
export function useDrawing(
  { rules_key: rules, remind }: Draft,
  settings: JsonObject,
): { drawing?: Drawing; error?: string; fresh: boolean } {
  const [state, setState] = useState<{ drawing?: Drawing; error?: string; of?: string }>({});
  const [round, setRound] = useState(0);
  const busy = useRef(false);
  const wanted = JSON.stringify([rules, settings]);
  useEffect(() => watchServer((reachable) => reachable && setRound((count) => count + 1)), []);

  useEffect(() => {
    if (busy.current || state.of === wanted) return;
    busy.current = true;
    const known = state.drawing?.picture;
    const draw = () => request<Drawing>("POST", `maps/${rules}${query({ ground: known?.ground_key })}`, { settings });
    // A server that has been started again has forgotten a player's own rulebook.
    const again = (error: unknown) =>
      error instanceof Refusal && error.status === 404 ? remind().then(draw) : Promise.reject(error);
    draw()
      .catch(again)
      .then(
        (drawing) => {
          if (known && drawing.picture) drawing.picture.ground ??= known.ground;
          busy.current = false;
          setState({ drawing, of: wanted });
        },
        (error) => {
          busy.current = false;
          if (!(error instanceof Unreachable)) setState({ error: messageOf(error), of: wanted });
        },
      );
  }, [wanted, state, round]);

  return { ...state, fresh: state.of === wanted };
}
