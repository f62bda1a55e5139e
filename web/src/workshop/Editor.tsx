// The page of one scenario or rulebook: its bar, its tabs, and its mistakes.
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { CARDS, CardsTab } from "../cards/CardsTab";
import { NewGame, startUsualGame } from "../home/NewGame";
import { openLab } from "../lab/address";
import { ManualLink } from "../manual/ManualLink";
import { Problem } from "../parts/Dialog";
import { useTask, useWindowEvent } from "../parts/hooks";
import { Icon, IconButton } from "../parts/Icon";
import { isAllStored } from "../parts/storage";
import { useUnsaved } from "../parts/unsaved";
import { PrintDialog } from "../print/PrintDialog";
import { workshopAddress } from "./address";
import type { Desk } from "./Desk";
import type { Draft, DraftProblem, SectionName } from "./draft";
import { FileMenu } from "./FileMenu";
import { openFile } from "./files";
import { isTextBox } from "./forms";
import { Problems } from "./Problems";
import { goToMistake, TEXT, tabFor } from "./places";
import { RULEBOOK, RulebookTab } from "./RulebookTab";
import { SHEET, SheetTab } from "./SheetTab";
import { RuleTools } from "./swaps/RuleTools";
import { TextTab } from "./TextTab";
import { tabs } from "./tabs";
import { useSaving } from "./useSaving";
import { VERSIONS, VersionsTab } from "./versions/VersionsTab";
import { WhatChanged } from "./versions/WhatChanged";

const MANUAL_AT: Record<string, string> = { map: "maps-and-armies", [TEXT]: "scenario-files" };

/** A text box keeps its own undo. */
function useShortcuts(desk: Desk, save: () => void): void {
  useWindowEvent("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || event.defaultPrevented) return;
    const history = { z: event.shiftKey ? desk.redo : desk.undo, y: desk.redo };
    const actions: Record<string, () => void> = { s: save, ...(!isTextBox(event.target) && history) };
    const action = actions[event.key.toLowerCase()];
    if (!action || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    action();
  });
}

/** The tabs that a text has, and which of them is shown. `draft` is the latest that could be read. */
function tabsOf(desk: Desk, draft: Draft | undefined, wanted?: string): { parts: SectionName[]; at: string } {
  const { rulebook, sections = [] } = desk;
  const forms = tabs.filter(({ suits }) => !suits || (draft && suits(draft)));
  const ofScenario = [
    ...(desk.checked && !desk.draft ? [] : [...forms, { id: CARDS, label: "House-rule cards" }]),
    ...(sections.length > 0 ? [{ id: RULEBOOK, label: "Rulebook" }] : []),
  ];
  // A rulebook has a tab for each section of its sentences, and a scenario has one for them all.
  const first = rulebook ? sections : ofScenario;
  const parts = [
    ...first,
    ...(rulebook ? [{ id: SHEET, label: "Rules sheet" }] : []),
    { id: TEXT, label: "Text" },
    { id: VERSIONS, label: "Versions" },
  ];
  // Until it has been read, there is no knowing which tabs it has.
  const awaited = !desk.checked && !draft && !rulebook && wanted;
  return { parts, at: parts.find(({ id }) => id === wanted)?.id ?? (awaited || first[0]?.id) ?? TEXT };
}

export function Editor({ desk, tab: wantedTab }: { desk: Desk; tab?: string }) {
  const { draft, file, rulebook } = desk;
  // While typed text is being read, the title and the tabs stay as they were.
  const latest = useRef(draft);
  latest.current = draft ?? latest.current;
  const { parts, at } = tabsOf(desk, latest.current, wantedTab);
  const title = (rulebook ?? latest.current?.values)?.title || file.name;
  const inText = at === TEXT;
  const inRulebook = rulebook ? ![TEXT, SHEET, VERSIONS].includes(at) : at === RULEBOOK;
  const addressOf = (id?: string) => workshopAddress({ scenario: desk.file.name, tab: id });
  const [dialog, setDialog] = useState<"file" | "play" | "print">();
  const [shown, setShown] = useState<DraftProblem>();
  // Each showing begins the tab afresh, so that no search hides the problem and no fold is shut over it.
  const [showings, setShowings] = useState(0);
  const wanted = desk.problems.find(({ message }) => message === shown?.message);
  const main = useRef<HTMLElement>(null);
  const saving = useSaving(desk);
  const task = useTask();
  const save = () => task.run(() => saving.save());
  useShortcuts(desk, save);

  useEffect(() => {
    document.title = `${title} · Workshop · Sandtable`;
  }, [title]);
  useEffect(() => {
    if (desk.checked && at !== wantedTab && (wantedTab || inText)) location.replace(addressOf(at));
  }, [at, wantedTab, desk.checked]);
  useLayoutEffect(() => main.current?.scrollTo(0, 0), [at]);
  useEffect(() => {
    if (shown) goToMistake(main.current as HTMLElement);
  }, [shown, at]);

  function show(problem: DraftProblem): void {
    const inSentences = !(inText && problem.line) && problem.section && (rulebook ? problem.section : RULEBOOK);
    location.replace(addressOf(inSentences || (!inText || !problem.line ? tabFor(problem, draft) : TEXT)));
    setShown({ ...problem });
    setShowings(showings + 1);
  }

  /** Does something with the scenario as it is on the screen, which means saving it first. */
  function use(action: (name: string) => unknown): void {
    setDialog(undefined);
    task.run(async () => {
      await desk.written().catch(() => {});
      await desk.check();
      const mistake = desk.problems.find(({ warning }) => !warning);
      if (mistake) show(mistake);
      else if (!desk.unsaved || (await saving.save(true))) await action(desk.file.name);
    });
  }

  const playtest = (scenario: string) => openLab({ tab: "playtest", scenario });
  function makeScenario(from: string): void {
    location.hash = workshopAddress({ from });
  }
  const discard = () =>
    task.run(() =>
      openFile(file.name)
        .then(desk.revert)
        .then(() => setDialog(undefined)),
    );
  useUnsaved(desk.unsaved, isAllStored());
  const saved = file.own && !desk.unsaved;

  function panel(): ComponentChildren {
    if (inText) return <TextTab desk={desk} wanted={shown} />;
    if (at === VERSIONS)
      return <VersionsTab file={file} unsaved={desk.unsaved} save={saving.save} onRestored={desk.revert} />;
    if (inRulebook) return <RulebookTab key={showings} desk={desk} section={rulebook && at} wanted={shown} />;
    if (rulebook) return <SheetTab rulebook={rulebook} />;
    if (at === CARDS) return <CardsTab key={showings} desk={desk} wanted={shown} />;
    const Panel = tabs.find(({ id }) => id === at)?.Panel;
    return (
      Panel &&
      draft && <Panel key={showings} draft={wanted ? { ...draft, problems: [wanted] } : draft} wanted={wanted} />
    );
  }

  return (
    <div class="workshop">
      <header class="workshop-bar">
        <a class="button icon-button" href={workshopAddress({})} aria-label="All scenarios">
          <Icon name="back" />
        </a>
        <div>
          <h1>{title}</h1>
          <p>
            {file.own
              ? `${file.name}${desk.unsaved ? ", with unsaved changes" : ""}`
              : "Built in: Save makes your own copy"}
          </p>
        </div>
        <IconButton name="undo" label="Undo" disabled={!desk.canUndo} onClick={desk.undo} />
        <IconButton name="redo" label="Redo" disabled={!desk.canRedo} onClick={desk.redo} />
        <button type="button" class={desk.unsaved ? "due" : ""} disabled={saved} onClick={save}>
          {saved ? "Saved" : "Save"}
        </button>
        <button type="button" onClick={() => use(startUsualGame)}>
          Play
        </button>
        <button type="button" onClick={() => use(playtest)}>
          Playtest
        </button>
        <IconButton name="print" label="Print" onClick={() => use(() => setDialog("print"))} />
        <IconButton name="more" label="More" onClick={() => setDialog("file")} />
      </header>
      <nav class="button-row lab-tabs" aria-label={`Parts of the ${rulebook ? "rulebook" : "scenario"}`}>
        {parts.map(({ id, label }) => (
          <button
            key={id}
            type="button"
            class="button"
            aria-current={id === at ? "page" : undefined}
            onClick={() => {
              setShown(undefined);
              location.replace(addressOf(id));
            }}
          >
            {label}
          </button>
        ))}
      </nav>
      {at !== "map" && (
        <div class="button-row rule-tools">
          <WhatChanged whenSaved={use} />
          {(rulebook || (latest.current?.on_rulebook && (inRulebook || at === "rules"))) && at !== VERSIONS && (
            <RuleTools desk={desk} />
          )}
          {rulebook && (
            <button type="button" onClick={() => use(makeScenario)}>
              <Icon name="plus" /> Make a scenario
            </button>
          )}
        </div>
      )}
      <Problem text={task.error} />
      <main ref={main} tabIndex={at === SHEET ? 0 : undefined}>
        {panel()}
      </main>
      <Problems problems={desk.problems} checked={desk.checked} inText={inText} onShow={show} />
      {saving.question}
      {dialog === "file" && (
        <FileMenu
          name={file.name}
          own={file.own}
          isRulebook={Boolean(rulebook)}
          onDone={(scenario) => location.replace(workshopAddress(scenario ? { scenario, tab: wantedTab } : {}))}
          onClose={() => setDialog(undefined)}
        >
          <button type="button" onClick={() => use(() => setDialog("play"))}>
            Choose sides, and play
          </button>
          {desk.unsaved && (
            <button type="button" onClick={discard}>
              Drop the unsaved changes
            </button>
          )}
          {rulebook || inRulebook ? (
            <ManualLink page="rulebooks" />
          ) : (
            <ManualLink page={at === CARDS ? "house-rule-cards" : "scenarios"} at={MANUAL_AT[at]} />
          )}
        </FileMenu>
      )}
      {dialog === "print" && <PrintDialog scenario={file.name} onClose={() => setDialog(undefined)} />}
      {dialog === "play" && (
        <NewGame
          listed={{ about: (rulebook ?? draft?.values)?.about ?? "", title, name: file.name }}
          onClose={() => setDialog(undefined)}
        />
      )}
    </div>
  );
}
