// Why the last thing that the player tried cannot be done. It has one place on the page, and goes at their next touch.
import { useEffect, useState } from "preact/hooks";
import { messageOf, query, Refusal, request } from "../server";
import type { Game } from "../types";
import type { Play } from "./usePlay";

/** `refusal` is that of the last task to be attempted, for as long as the game stands where that left it. */
export function useAttempts(game: Game) {
  const [refused, setRefused] = useState<{ text: string; revision: number }>();
  function attempt(task: Promise<unknown>): void {
    setRefused(undefined);
    task.catch((error) => {
      const revision = (error instanceof Refusal && error.game?.revision) || game.revision;
      setRefused({ text: messageOf(error), revision });
    });
  }
  return {
    attempt,
    refusal: refused?.revision === game.revision ? refused.text : undefined,
    forget: () => setRefused(undefined),
  };
}

/** Why the piece in hand cannot do what is planned for it, or can do nothing about what it was pointed at. */
export function useHindrance(game: Game, { actor, balked, plan }: Play): string | undefined {
  const route = actor && balked && `games/${game.game}/hindrances${query({ piece: actor.label, at: balked })}`;
  const [answer, setAnswer] = useState<{ route: string; text: string }>();
  useEffect(() => {
    if (!route) return setAnswer(undefined);
    request<{ reasons: string[] }>("GET", route).then(
      ({ reasons }) => setAnswer({ route, text: reasons.join(" ") }),
      () => {},
    );
  }, [route]);
  if (plan?.preview?.legal === false) return plan.preview.reason;
  return (route && answer?.route === route && answer.text) || undefined;
}
