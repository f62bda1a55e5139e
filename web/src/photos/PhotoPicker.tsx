import { Problem } from "../parts/Dialog";
import { FileButton } from "../parts/FileButton";
import { useTask } from "../parts/hooks";
import { Icon } from "../parts/Icon";
import { messageOf } from "../server";
import { preparePhoto } from "./album";

/** The camera, where there is a finger to work one, and the player's files. One bad file does not stop the others. */
export function PhotoPicker({ onPhoto }: { onPhoto(picture: Blob): Promise<void> }) {
  const task = useTask();
  function take(...chosen: File[]): void {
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
        <FileButton class="take-photo" disabled={task.busy} accept="image/*" capture="environment" onFiles={take}>
          <Icon name="camera" /> Take a photo
        </FileButton>
        <FileButton disabled={task.busy} accept="image/*" multiple onFiles={take}>
          <Icon name="upload" /> {task.busy ? "Adding…" : "Add photos"}
        </FileButton>
      </div>
    </>
  );
}
