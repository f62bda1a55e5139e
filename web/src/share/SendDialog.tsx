// Sending a scenario, as a link or a file.
import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../parts/Dialog";
import { download } from "../parts/download";
import { useTask } from "../parts/hooks";
import { Icon } from "../parts/Icon";
import { LinkBox } from "./LinkBox";
import { isPrivate, linkTo } from "./link";

/** A scenario that needs no other file of the player's. */
export interface SharedScenario {
  name: string;
  title: string;
  text: string;
}

/** Some chat programs take no more than this in a message. */
const LONGEST_MESSAGE = 2000;

/** What the system's share sheet is given, if there is one that takes it. It will take a text file, and not YAML. */
function forShareSheet({ name, title, text }: SharedScenario, link?: string): ShareData | undefined {
  const how = "copy this link, and in Sandtable choose Workshop, then Paste a link";
  const data = !link
    ? { title, files: [new File([text], `${name}.yaml.txt`, { type: "text/plain" })] }
    : isPrivate(location)
      ? { title, text: `${title}. To play it, ${how}: ${link}` }
      : { title, url: link };
  return navigator.canShare?.(data) ? data : undefined;
}

async function openShareSheet(data: ShareData): Promise<void> {
  try {
    await navigator.share(data);
  } catch (error) {
    if ((error as Error).name !== "AbortError") throw new Error("It could not be sent from here. Copy it, or save it.");
  }
}

function Ways({ shared, run }: { shared: SharedScenario; run(task: () => Promise<void>): void }) {
  const [link] = useState(() => linkTo(shared.name, shared.text, location));
  const sheet = forShareSheet(shared, link);
  const save = () => download(`${shared.name}.yaml`, new Blob([shared.text], { type: "application/yaml" }));
  const paste = (
    <>
      choose <strong>Workshop</strong>, then <strong>Paste a link</strong>
    </>
  );
  return (
    <>
      <p>
        <strong>{shared.title}</strong> goes with its house rules and cards. Your friend sees it before adding it.
      </p>
      {link && <LinkBox link={link} />}
      {!link ? (
        <p class="caution">
          It is too long to send safely as a link, so send the file. Your friend chooses <strong>Workshop</strong>, then{" "}
          <strong>Upload a scenario</strong>.
        </p>
      ) : isPrivate(location) ? (
        <p class="caution">
          This link leads to your own computer, so tapping it will not work for a friend. Tell them to copy it, and in
          their own Sandtable {paste}.
        </p>
      ) : (
        <p class="help">
          An iPad or iPhone opens links in Safari. A friend who has Sandtable on the Home Screen should copy the link,
          and there {paste}.
        </p>
      )}
      {link && link.length > LONGEST_MESSAGE && (
        <p class="help">It is a long link. Mail will take it, but if a chat program will not, send the file.</p>
      )}
      <div class="menu">
        {sheet && (
          <button type="button" class="primary" onClick={() => run(() => openShareSheet(sheet))}>
            <Icon name="share" /> {link ? "Send the link…" : "Send the file…"}
          </button>
        )}
        <button type="button" class={link || sheet ? "" : "primary"} onClick={save}>
          Save as a file
        </button>
      </div>
    </>
  );
}

export function SendDialog({ pack, onClose }: { pack(): Promise<SharedScenario>; onClose(): void }) {
  const [shared, setShared] = useState<SharedScenario>();
  const task = useTask();
  useEffect(() => task.run(() => pack().then(setShared)), []);
  return (
    <Dialog title="Share" error={task.error} onClose={onClose}>
      {shared && <Ways shared={shared} run={task.run} />}
    </Dialog>
  );
}
