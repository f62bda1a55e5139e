// Every version of a file, the latest first.
import { useRef, useState } from "preact/hooks";
import { AskText } from "../../parts/Ask";
import { Dialog, Problem } from "../../parts/Dialog";
import { useChange, useFetch, useTask } from "../../parts/hooks";
import { useWatched } from "../../parts/watched";
import { request } from "../../server";
import { openFile, type ScenarioFile } from "../files";
import { CompareDialog } from "./CompareDialog";
import { type Deed, VersionCard } from "./VersionCard";
import { fileRoute, type History, ORIGINAL, type Version, verdictsKept, versionRoute } from "./versions";

export const VERSIONS = "versions";

const AT_A_TIME = 20;

interface Props {
  file: ScenarioFile;
  unsaved: boolean;
  /** False if a question has been put instead. */
  save(): Promise<boolean>;
  onRestored(file: ScenarioFile): void;
}

function TextDialog({ name, number, onClose }: { name: string; number: number; onClose(): void }) {
  const { data, error } = useFetch<{ text: string }>(versionRoute(name, number));
  return (
    <Dialog title={`The text of version ${number}`} wide error={error} onClose={onClose}>
      <pre class="version-text">{data?.text}</pre>
    </Dialog>
  );
}

export function VersionsTab({ file, unsaved, save, onRestored }: Props) {
  const { name } = file;
  const { data, error, reload } = useFetch<History>(`${fileRoute(name)}/versions`);
  useChange(`${file.version} ${useWatched(verdictsKept)}`, reload);
  const [shown, setShown] = useState(AT_A_TIME);
  const [doing, setDoing] = useState<{ deed: Deed; version: Version }>();
  const [news, setNews] = useState<string>();
  const top = useRef<HTMLDivElement>(null);
  const task = useTask();
  const onClose = () => setDoing(undefined);
  const versions = data?.versions ?? [];

  /** Whatever is on the screen, or has been put in the file meanwhile, first becomes a version of its own. */
  async function restore(number: number): Promise<void> {
    top.current?.scrollIntoView();
    if (unsaved && !(await save())) return;
    const { version } = await openFile(name);
    const route = `${versionRoute(name, number)}/restore`;
    const { warning, ...restored } = await request<ScenarioFile & { warning?: string }>("POST", route, { version });
    onRestored(restored);
    setNews(
      `The rules are as they were in version ${number}. That is kept as a new version, and so are all the others. ${warning ?? ""}`,
    );
    reload();
  }

  function begin(deed: Deed, version: Version): void {
    setNews(undefined);
    if (deed === "restore") task.run(() => restore(version.number));
    else setDoing({ deed, version });
  }

  /** An old one is held against the latest, and the latest against the one before. */
  function pairFor({ number, since }: Version): { before: number; after: number } {
    const before = number < versions.length ? number : (since ?? Math.max(number - 1, ORIGINAL));
    return { before, after: versions.length };
  }

  return (
    <div class="workshop-form" ref={top}>
      <p class="help">
        {file.own
          ? "Each save keeps a version. Going back to one loses nothing."
          : "This one is built in. Once you have saved a copy of your own, each save keeps a version here."}
        {file.own && unsaved && " Your latest changes will be one when you save."}
      </p>
      <Problem text={task.error ?? error ?? data?.warning} />
      <p class="version-news" role="status" hidden={!news}>
        {news}
      </p>
      {versions
        .slice(-shown)
        .reverse()
        .map((version) => (
          <VersionCard
            key={version.number}
            version={version}
            original={data?.original ?? null}
            latest={version.number === versions.length && !data?.warning}
            compares={versions.length > 1 || Boolean(data?.original)}
            onDeed={(deed) => begin(deed, version)}
          />
        ))}
      {versions.length > shown && (
        <button type="button" onClick={() => setShown(shown * 3)}>
          Show older versions
        </button>
      )}
      {doing?.deed === "remark" && (
        <AskText
          title={`Your remark on version ${doing.version.number}`}
          label="What were you trying, and did it work?"
          action="Keep it"
          initial={doing.version.remark}
          onClose={onClose}
          onAnswer={(remark) =>
            request("POST", `${versionRoute(name, doing.version.number)}/remark`, { remark }).then(reload)
          }
        />
      )}
      {doing?.deed === "read" && <TextDialog name={name} number={doing.version.number} onClose={onClose} />}
      {doing?.deed === "compare" && data && (
        <CompareDialog name={name} history={data} first={pairFor(doing.version)} onClose={onClose} />
      )}
    </div>
  );
}
