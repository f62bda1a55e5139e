import { useState } from "preact/hooks";
import { Dialog, Problem } from "../parts/Dialog";
import { download } from "../parts/download";
import { FileButton } from "../parts/FileButton";
import { useChange, useFetch, useTask } from "../parts/hooks";
import { Icon } from "../parts/Icon";
import { request } from "../server";
import { isScenarioFile } from "../share/file";
import { Tracings, UnsavedWork } from "./BrowserOnly";
import { backUp, hasAny, type Restored, type Saved, type Status } from "./file";

function SavedDialog({ saved, onClose }: { saved: Saved; onClose(): void }) {
  // A page cannot tell whether the player let its download through.
  const again = (
    <button type="button" onClick={() => download(saved.name, saved.file)}>
      Download it again
    </button>
  );
  return (
    <Dialog title="Your backup" actions={again} submit="Done" onSubmit={onClose} onClose={onClose}>
      <p>
        Look for <strong>{saved.name}</strong> among your downloads. {saved.words}
      </p>
      {saved.warnings.map((warning) => (
        <Problem key={warning} text={warning} />
      ))}
      <UnsavedWork />
      <Tracings />
      <p>Keep a copy away from this device. To play on another, open Sandtable there and choose Restore.</p>
    </Dialog>
  );
}

function RestoredDialog({ restored, onClose }: { restored: Restored; onClose(): void }) {
  return (
    <Dialog title="Restored" submit="Done" onSubmit={onClose} onClose={onClose}>
      {restored.words.map((sentence, index) => (
        <p key={index}>{sentence}</p>
      ))}
      {restored.differences.length > 0 && <h3>What differed</h3>}
      {restored.differences.map((sentence, index) => (
        <p key={index}>{sentence}</p>
      ))}
    </Dialog>
  );
}

interface Props {
  /** Goes up whenever the page has changed what is saved. */
  changes: number;
  /** A restore may have added something, even one that has failed. */
  onRestore(): void;
  /** The file that was chosen is no backup, but a scenario. */
  onScenario(file: File): void;
}

/** How much is in no backup, and the buttons that make and restore one. */
export function Backups({ changes, onRestore, onScenario }: Props) {
  const { data: status, error, reload } = useFetch<Status>("backup");
  useChange(changes, reload);
  const [saved, setSaved] = useState<Saved>();
  const [restored, setRestored] = useState<Restored>();
  const [doing, setDoing] = useState<"backup" | "restore">();
  const task = useTask();
  const busyWith = task.busy ? doing : undefined;
  // Damage that stops the count need not stop a backup.
  const mayBackUp = status ? hasAny(status.all) : error !== undefined;

  function save(): void {
    setDoing("backup");
    task.run(() => backUp().then(setSaved).finally(reload));
  }

  function restore(file: File): void {
    setDoing("restore");
    task.run(() => request<Restored>("POST", "restore", file).then(setRestored).finally(onRestore));
  }

  return (
    <section class={status && hasAny(status.not_backed_up) ? "backups due" : "backups"} aria-label="Backups">
      <div class="backups-words">
        {status?.words && <p role="status">{status.words}</p>}
        <UnsavedWork />
      </div>
      <div class="backups-buttons">
        {mayBackUp && (
          <button type="button" disabled={task.busy} onClick={save}>
            <Icon name="download" /> {busyWith === "backup" ? "Backing up…" : "Back up everything"}
          </button>
        )}
        {/* With no `accept`, since an iPad greys out every file whose ending it does not know. */}
        <FileButton disabled={task.busy} onFiles={(file) => (isScenarioFile(file) ? onScenario : restore)(file)}>
          <Icon name="upload" /> {busyWith === "restore" ? "Restoring…" : mayBackUp ? "Restore" : "Restore a backup"}
        </FileButton>
      </div>
      <Problem text={task.error} />
      {saved && <SavedDialog saved={saved} onClose={() => setSaved(undefined)} />}
      {restored && <RestoredDialog restored={restored} onClose={() => setRestored(undefined)} />}
    </section>
  );
}
