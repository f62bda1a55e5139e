import { useEffect, useRef, useState } from "preact/hooks";
import { Problem } from "../parts/Dialog";
import { messageOf, Refusal, Unreachable, watchServer } from "../server";
import { type WorkshopPlace, workshopAddress } from "./address";
import { Desk } from "./Desk";
import { Editor } from "./Editor";
import { openFile, type ScenarioFile, unsavedOf } from "./files";
import { Shelf } from "./Shelf";

/** Work on a file that has since gone can still be opened, and saved again. */
async function openOrRecover(name: string): Promise<ScenarioFile> {
  try {
    return await openFile(name);
  } catch (error) {
    if (error instanceof Refusal && unsavedOf(name)) return { name, text: "", version: "", own: true };
    throw error;
  }
}

function Opened({ name, tab }: { name: string; tab?: string }) {
  const [{ desk, error }, setState] = useState<{ desk?: Desk; error?: string }>({});
  const [, redraw] = useState({});
  const lastTab = useRef(tab);
  lastTab.current = tab;
  useEffect(() => {
    let opened = desk?.file.name === name ? desk : undefined;
    let wanted = true;
    async function open(): Promise<void> {
      try {
        opened ??= new Desk(await openOrRecover(name), () => redraw({}));
        await opened.check();
        if (wanted) setState({ desk: opened });
      } catch (failure) {
        if (wanted && !(failure instanceof Unreachable)) setState({ error: messageOf(failure) });
      }
    }
    if (!opened) setState({});
    open();
    const unwatch = watchServer((reachable) => reachable && open());
    return () => {
      wanted = false;
      unwatch();
    };
  }, [name]);
  // Saved under another name, it is the same work at a new address.
  useEffect(() => {
    if (desk && desk.file.name !== name)
      location.replace(workshopAddress({ scenario: desk.file.name, tab: lastTab.current }));
  }, [desk?.file.name]);
  if (desk) return <Editor desk={desk} tab={tab} />;
  return (
    <main class="notice" hidden={!error}>
      <Problem text={error} />
      {error && (
        <a class="button" href={workshopAddress({})}>
          All scenarios
        </a>
      )}
    </main>
  );
}

export function Workshop({ place }: { place: WorkshopPlace }) {
  return place.scenario ? <Opened name={place.scenario} tab={place.tab} /> : <Shelf place={place} />;
}
