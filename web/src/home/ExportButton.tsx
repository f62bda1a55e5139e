// Saving a game as a file. It is fetched first, since a browser would not say why a download had failed.
import { useEffect, useRef, useState } from "preact/hooks";
import { Problem } from "../parts/Dialog";
import { download } from "../parts/download";
import { useTask } from "../parts/hooks";
import { Damaged, requestFile } from "../server";

export function ExportButton({ game }: { game: string }) {
  const task = useTask();
  const [damaged, setDamaged] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  // The reason pushes it down, perhaps out of sight.
  useEffect(() => {
    if (task.error) button.current?.scrollIntoView({ block: "nearest" });
  }, [task.error]);
  async function save(): Promise<void> {
    try {
      download(`sandtable-${game}.jsonl`, await requestFile(`games/${game}/export${damaged ? "?salvage" : ""}`));
    } catch (error) {
      if (error instanceof Damaged) setDamaged(true);
      throw error;
    }
  }
  return (
    <>
      <Problem text={task.error} />
      <button ref={button} type="button" class={damaged ? "primary" : ""} onClick={() => task.run(save)}>
        {task.busy ? "Exporting…" : damaged ? "Save all that is sound" : "Export to a file"}
      </button>
    </>
  );
}
