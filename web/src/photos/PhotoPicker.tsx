import { useRef } from "preact/hooks";
import { Problem } from "../parts/Dialog";
import { useTask } from "../parts/hooks";
import { Icon } from "../parts/Icon";
import { messageOf } from "../server";
import { preparePhoto } from "./album";

/** The camera, where there is a finger to work one, and the player's files. One bad file does not stop the others. */
export function PhotoPicker({ onPhoto }: { onPhoto(picture: Blob): Promise<void> }) {
  const camera = useRef<HTMLInputElement>(null);
  const files = useRef<HTMLInputElement>(null);
  const task = useTask();
  function take({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const chosen = Array.from(input.files ?? []);
    input.value = "";
    task.run(async () => {
      const failures: string[] = [];
      for (const file of chosen)
        await preparePhoto(file)
          .then(onPhoto)
          .catch((error) => failures.push(messageOf(error)));
      if (failures.length > 0) throw new Error(failures.join(" "));
    });
  }
  return (
    <>
      <Problem text={task.error} />
      <div class="button-row">
        <button type="button" class="camera" disabled={task.busy} onClick={() => camera.current?.click()}>
          <Icon name="camera" /> Take a photo
        </button>
        <button type="button" disabled={task.busy} onClick={() => files.current?.click()}>
          <Icon name="upload" /> {task.busy ? "Adding…" : "Add photos"}
        </button>
        <input ref={camera} type="file" accept="image/*" capture="environment" hidden onChange={take} />
        <input ref={files} type="file" accept="image/*" multiple hidden onChange={take} />
      </div>
    </>
  );
}
