// The player's own missions and twists, which are one file of text.
import { useEffect, useState } from "preact/hooks";
import { ManualLink } from "../manual/ManualLink";
import { Dialog } from "../parts/Dialog";
import { messageOf, request } from "../server";
import { addFile, openFile, type ScenarioFile, saveFile } from "../workshop/files";
import type { Choices } from "./types";

const FILE = "missions";

const EXAMPLE = `missions:
  the watchtower:
    title: The Watch on <place>
    about: A few men hold a hill, and must light the beacon.
    objectives:
      - {on: hill, across: 50, down: 35}
    attacker:
      orders: Take the hill before help comes.
      groups: [{down: 100}]
    defender:
      orders: Hold on.
      groups:
        - {share: 40%, stands: on the objectives}
        - {share: 60%, down: 0, turn: 3}
`;

export function MissionsDialog({ name, onClose }: { name?: string; onClose(): void }) {
  const [file, setFile] = useState<ScenarioFile | null | undefined>(name ? undefined : null);
  const [typed, setTyped] = useState<string>();
  const [error, setError] = useState<string>();
  useEffect(() => {
    if (name) openFile(name).then(setFile, (problem) => setError(messageOf(problem)));
  }, []);
  const text = typed ?? file?.text ?? EXAMPLE;

  /** A text with a mistake in it is kept too. */
  async function save(): Promise<void> {
    setFile(await (file ? saveFile(file.name, { text, version: file.version }) : addFile(FILE, text)));
    setTyped(undefined);
    const { missions_error } = await request<Choices>("GET", "tonight");
    if (missions_error)
      throw new Error(`It is saved, but has a mistake. ${missions_error.replace(/^.*?:(\d+):\d+:/, "Line $1:")}`);
    onClose();
  }

  return (
    <Dialog
      title="Missions of your own"
      wide
      error={error}
      unsaved={typed !== undefined}
      actions={<ManualLink page="game-tonight" />}
      submit="Save"
      disabled={file === undefined}
      onSubmit={save}
      onClose={onClose}
    >
      <textarea
        class="missions-text"
        aria-label="Your missions"
        rows={18}
        spellcheck={false}
        autocapitalize="off"
        value={file === undefined ? "" : text}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
    </Dialog>
  );
}
