import { useEffect, useState } from "preact/hooks";
import { Problem } from "../parts/Dialog";
import { IconButton } from "../parts/Icon";
import { type WorkshopPlace, workshopAddress } from "./address";
import { Desk } from "./Desk";
import { openFile } from "./files";
import { tabs } from "./tabs";

export function Workshop({ place }: { place: WorkshopPlace }) {
  const [desk, setDesk] = useState<Desk>();
  const [, redraw] = useState({});
  useEffect(() => {
    if (place.scenario) openFile(place.scenario).then((file) => setDesk(new Desk(file, () => redraw({}))));
  }, [place.scenario]);
  const draft = desk?.draft;
  if (!draft) return null;
  const offered = tabs.filter(({ suits }) => suits?.(draft) ?? true);
  const tab = offered.find(({ id }) => id === place.tab) ?? offered[0];
  return (
    <div class="workshop">
      <header class="workshop-bar">
        <h1>{draft.values.title}</h1>
        <IconButton name="undo" label="Undo" disabled={!draft.canUndo} onClick={draft.undo} />
        <IconButton name="redo" label="Redo" disabled={!draft.canRedo} onClick={draft.redo} />
      </header>
      <nav class="lab-tabs" aria-label="Parts of the scenario">
        {offered.map(({ id, label }) => (
          <a
            key={id}
            class="button"
            href={workshopAddress({ ...place, tab: id })}
            aria-current={id === tab?.id ? "page" : undefined}
          >
            {label}
          </a>
        ))}
      </nav>
      <main>{tab && <tab.Panel draft={draft} />}</main>
      <Problem text={desk.failure ?? draft.problems[0]?.message} />
    </div>
  );
}
