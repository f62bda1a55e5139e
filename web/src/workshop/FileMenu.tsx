// What can be done to a scenario's file, from the list or from the editor.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { AskText, Confirm } from "../parts/Ask";
import { Dialog } from "../parts/Dialog";
import { download } from "../parts/download";
import { useTask } from "../parts/hooks";
import { request } from "../server";
import { Share } from "../share/Share";
import { addFile, deleteFile, openFile, renameFile, unsavedOf, writtenText } from "./files";

type Deed = "share" | "rename" | "copy" | "delete";

interface Props {
  name: string;
  own: boolean;
  isRulebook?: boolean;
  /** The editor's own buttons. */
  children?: ComponentChildren;
  /** With the name of the file that was renamed or made, or none if this one was deleted. */
  onDone(name?: string): void;
  onClose(): void;
}

export function FileMenu({ name, own, isRulebook, children, onDone, onClose }: Props) {
  const [doing, setDoing] = useState<Deed>();
  const task = useTask();
  const latest = async () => writtenText(unsavedOf(name) ?? (await openFile(name)), name);
  if (doing === "share")
    return (
      <Share pack={async () => request("POST", "workshop/share", { name, text: await latest() })} onClose={onClose} />
    );
  if (doing === "rename")
    return (
      <AskText
        title="Rename the file"
        label="Name. Your scenarios that are made from this one will follow."
        action="Rename"
        initial={name}
        onClose={onClose}
        onAnswer={(wanted) => renameFile(name, wanted.trim()).then(onDone)}
      />
    );
  if (doing === "copy")
    return (
      <AskText
        title="Make a copy"
        label="A name for the new file"
        action="Copy"
        initial={`${name}-copy`}
        onClose={onClose}
        onAnswer={async (wanted) => onDone((await addFile(wanted.trim(), await latest())).name)}
      />
    );
  if (doing === "delete")
    return (
      <Confirm
        title={`Delete this ${isRulebook ? "rulebook" : "scenario"}?`}
        action="Delete"
        question={`The file “${name}” will be put among the deleted files, and ${isRulebook ? "any scenario or rulebook that names it" : "any scenario that extends it"} will stop working until you bring it back. Games that you have begun are not affected.`}
        onClose={onClose}
        onAnswer={() => deleteFile(name).then(() => onDone())}
      />
    );
  const item = (what: Deed, label: string) => (
    <button type="button" onClick={() => setDoing(what)}>
      {label}
    </button>
  );
  return (
    <Dialog title={name} error={task.error} onClose={onClose}>
      <div class="menu">
        {children}
        {own && item("share", "Share")}
        {own && item("rename", "Rename the file")}
        {item("copy", "Make a copy")}
        <button
          type="button"
          onClick={() =>
            task.run(async () => download(`${name}.yaml`, new Blob([await latest()], { type: "application/yaml" })))
          }
        >
          Download
        </button>
        {own && item("delete", "Delete")}
      </div>
    </Dialog>
  );
}
