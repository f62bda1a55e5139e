// The files that the player has deleted, whose versions are still kept.
import { useState } from "preact/hooks";
import { Confirm } from "../../parts/Ask";
import { Problem } from "../../parts/Dialog";
import { useChange, useFetch, useTask } from "../../parts/hooks";
import { request } from "../../server";
import { counted } from "../../words";
import { dated } from "./versions";

interface DeletedFile {
  deleted: number;
  name: string;
  versions: number;
  date: string;
}

/** `listing` is anything that changes when the player's files do. */
export function Deleted({ listing, onBack }: { listing: unknown; onBack(): void }) {
  const { data, reload } = useFetch<{ files: DeletedFile[] }>("workshop/deleted");
  useChange(listing, reload);
  const [forgetting, setForgetting] = useState<DeletedFile>();
  const task = useTask();
  const route = ({ deleted }: DeletedFile) => `workshop/deleted/${deleted}`;
  if (!data?.files.length) return null;
  return (
    <details class="deleted-files">
      <summary>{counted(data.files.length, "deleted file")}</summary>
      <Problem text={task.error} />
      <ul>
        {data.files.map((file) => (
          <li key={file.deleted}>
            <p>
              {file.name}{" "}
              <span class="help">
                {counted(file.versions, "version")}, to {dated(file.date)}
              </span>
            </p>
            <button type="button" onClick={() => task.run(() => request("POST", route(file), {}).then(onBack))}>
              Bring it back
            </button>
            <button type="button" onClick={() => setForgetting(file)}>
              Forget it
            </button>
          </li>
        ))}
      </ul>
      {forgetting && (
        <Confirm
          title="Forget this file?"
          action="Forget it"
          question={`Every version of “${forgetting.name}”, with your remarks, will be gone for good.`}
          onClose={() => setForgetting(undefined)}
          onAnswer={() => request("DELETE", route(forgetting)).then(reload)}
        />
      )}
    </details>
  );
}
