import { useEffect, useState } from "preact/hooks";
import { query, request } from "../server";
import type { Game, Scene } from "../types";

/** The scene after a step. Until it has come, `scene` is the one before, so that the board never blinks. */
export function useScene(game: Game, revision: number): { scene: Scene; ready: boolean } {
  const [past, setPast] = useState<{ revision: number; scene: Scene }>();
  const [retries, setRetries] = useState(0);
  const isLatest = revision === game.revision;
  useEffect(() => {
    if (isLatest) return setPast({ revision, scene: game.scene });
    let wanted = true;
    request<{ scene: Scene }>(
      "GET",
      `games/${game.game}/steps/${revision}${query({ ground: game.scene.ground_key })}`,
    ).then(
      ({ scene }) => wanted && setPast({ revision, scene }),
      () => setTimeout(() => wanted && setRetries(retries + 1), 1500),
    );
    return () => {
      wanted = false;
    };
  }, [revision, retries]);
  return isLatest
    ? { scene: game.scene, ready: true }
    : { scene: past?.scene ?? game.scene, ready: past?.revision === revision };
}
