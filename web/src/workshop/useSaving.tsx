// Saving an open scenario, and the questions that it can raise.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { AskText } from "../parts/Ask";
import { Dialog } from "../parts/Dialog";
import { useTask, useWindowEvent } from "../parts/hooks";
import { Refusal } from "../server";
import type { Desk } from "./Desk";
import { addFile, addUnder, openFile, type ScenarioFile } from "./files";
import { moveTracing } from "./map/useTracing";

interface Saving {
  /** False if a question has been put instead. `quietly` gives a copy of a built-in scenario a name without asking. */
  save(quietly?: boolean): Promise<boolean>;
  question: ComponentChildren;
}

function Conflict({ desk, onCopy, onClose }: { desk: Desk; onCopy(): void; onClose(): void }) {
  const task = useTask();
  const { name } = desk.file;
  async function keepMine(): Promise<void> {
    await desk.save((await openFile(name)).version);
  }
  return (
    <Dialog title="The file has changed" error={task.error} onClose={onClose}>
      <p>Since you opened “{name}”, it has been changed in another editor or window. Nothing has been saved yet.</p>
      <div class="menu">
        <button type="button" class="primary" onClick={onCopy}>
          Keep both
        </button>
        <button type="button" onClick={() => task.run(() => openFile(name).then(desk.revert).then(onClose))}>
          Take the file's version
        </button>
        <button type="button" onClick={() => task.run(() => keepMine().then(onClose))}>
          Replace it with mine
        </button>
      </div>
    </Dialog>
  );
}

export function useSaving(desk: Desk): Saving {
  const [asking, setAsking] = useState<"conflict" | "copy" | "gone">();
  const onClose = () => setAsking(undefined);
  const { name, own } = desk.file;

  // Coming back from another editor with nothing to lose, the player sees what they did there.
  useWindowEvent("focus", async () => {
    const before = desk.file;
    const file = await openFile(before.name).catch(() => before);
    if (desk.file === before && file.version !== before.version && !desk.unsaved) desk.revert(file);
  });

  async function carryOnIn(copy: ScenarioFile): Promise<void> {
    await moveTracing(name, copy.name);
    desk.adopt(copy);
  }

  async function save(quietly = false): Promise<boolean> {
    if (!own && quietly) await carryOnIn(await addUnder(`my-${name}`, await desk.written()));
    if (!own && !quietly) setAsking("copy");
    if (!own) return quietly;
    try {
      await desk.save();
      return true;
    } catch (error) {
      if (!(error instanceof Refusal) || ![404, 409].includes(error.status)) throw error;
      setAsking(error.status === 409 ? "conflict" : "gone");
      return false;
    }
  }

  const naming = (title: string, initial: string) => (
    <AskText
      title={title}
      label="A name for your file"
      action="Save"
      initial={initial}
      onClose={onClose}
      onAnswer={async (wanted) => carryOnIn(await addFile(wanted.trim(), await desk.written()))}
    />
  );
  const questions = {
    conflict: <Conflict desk={desk} onCopy={() => setAsking("copy")} onClose={onClose} />,
    copy: naming("Save a copy of your own", own ? `${name}-mine` : `my-${name}`),
    gone: naming("The file has been moved or deleted", name),
  };
  return { save, question: asking && questions[asking] };
}
