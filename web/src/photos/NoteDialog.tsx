// A note for the log: words, photos or both. Nothing is sent until it is added.

import { useRef, useState } from "preact/hooks";
import type { FormProps } from "../hand/opened";
import { TextBox } from "../parts/Boxes";
import { Dialog } from "../parts/Dialog";
import { useTask } from "../parts/hooks";
import { IconButton } from "../parts/Icon";
import { useAlbum } from "./album";
import { dataAddressOf } from "./dataAddress";
import { PhotoPicker } from "./PhotoPicker";

interface Draft {
  key: number;
  picture: Blob;
  preview: string;
  caption: string;
}

export function NoteDialog({ change, onClose }: FormProps) {
  const album = useAlbum();
  const [text, setText] = useState("");
  const [drafts, setDrafts] = useState<Draft[]>([]);
  const keys = useRef(0);
  const task = useTask();
  const drop = ({ key }: Draft) => setDrafts((old) => old.filter((draft) => draft.key !== key));
  const recaption = ({ key }: Draft, caption: string) =>
    setDrafts((old) => old.map((draft) => (draft.key === key ? { ...draft, caption } : draft)));

  async function attach(picture: Blob): Promise<void> {
    const draft = { key: keys.current++, picture, preview: await dataAddressOf(picture), caption: "" };
    setDrafts((old) => [...old, draft]);
  }

  // Each part leaves the form as it is saved, so that trying again after a failure adds nothing twice.
  async function add(): Promise<void> {
    if (text.trim() || drafts.length === 0) await change("note", { text });
    setText("");
    for (const draft of drafts) {
      await album.add(draft.picture, draft.caption);
      drop(draft);
    }
    onClose();
  }

  return (
    <Dialog
      title="Add a note or photos"
      error={task.error}
      unsaved={text.trim() !== "" || drafts.length > 0}
      onClose={onClose}
      onSubmit={() => task.run(add)}
      submit="Add"
      disabled={task.busy || (!text.trim() && drafts.length === 0)}
    >
      <TextBox label="For the log" autofocus value={text} onChange={setText} />
      {drafts.map((draft) => (
        <div class="draft-photo" key={draft.key}>
          <img src={draft.preview} alt="" />
          <TextBox label="Caption" value={draft.caption} onChange={(typed) => recaption(draft, typed)} />
          <IconButton name="close" label="Leave this photo out" onClick={() => drop(draft)} />
        </div>
      ))}
      <PhotoPicker onPhoto={attach} />
    </Dialog>
  );
}
