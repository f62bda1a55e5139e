import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { openGame } from "../../address";
import { NewGame } from "../../home/NewGame";
import { Problem } from "../../parts/Dialog";
import { useTask } from "../../parts/hooks";
import { request } from "../../server";
import type { Game, JsonObject } from "../../types";
import type { Subject } from "../subject";

export type Rules = Subject["source"] & { settings?: JsonObject };

interface Props {
  rules: Rules;
  title: string;
  primary?: boolean;
  children: ComponentChildren;
}

/** Starts a game with some rules or, if they are those of a game in progress, plays on with them. */
export function PlayButton({ rules, title, primary, children }: Props) {
  const [starting, setStarting] = useState(false);
  const task = useTask();
  async function playOn(game: string): Promise<void> {
    const { revision } = await request<Game>("GET", `games/${game}`);
    await request("POST", `games/${game}/settings`, { revision, settings: rules.settings });
    openGame(game);
  }
  return (
    <>
      <button
        type="button"
        class={primary ? "primary" : ""}
        onClick={() => ("game" in rules ? task.run(() => playOn(rules.game)) : setStarting(true))}
      >
        {children}
      </button>
      <Problem text={task.error} />
      {starting && "scenario" in rules && (
        <NewGame listed={{ name: rules.scenario, title, about: "" }} rules={rules} onClose={() => setStarting(false)} />
      )}
    </>
  );
}
