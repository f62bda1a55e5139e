import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { openGame } from "../../address";
import { changesBetween } from "../../forms/changes";
import { explained, MovedOn } from "../../hand/opened";
import { NewGame } from "../../home/NewGame";
import { Problem } from "../../parts/Dialog";
import { useTask } from "../../parts/hooks";
import { request } from "../../server";
import type { JsonObject } from "../../types";
import type { Subject } from "../subject";

export type Rules = Subject["source"] & { settings?: JsonObject };

interface Props {
  rules: Rules;
  subject: Subject;
  /** If it is not the subject's. */
  title?: string;
  primary?: boolean;
  children: ComponentChildren;
}

/** Starts a game with some rules or, if they are those of a game in progress, plays on with them. */
export function PlayButton({ rules, subject, title = subject.title, primary, children }: Props) {
  const [starting, setStarting] = useState(false);
  const task = useTask();
  const [revision, setRevision] = useState<number>();
  async function playOn(game: string): Promise<void> {
    const changes = changesBetween(subject.settings, rules.settings ?? subject.settings);
    try {
      await request("POST", `games/${game}/settings`, { revision: revision ?? subject.revision, changes });
    } catch (refusal) {
      const error = explained(refusal);
      if (error instanceof MovedOn) setRevision(error.game.revision);
      throw error;
    }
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
