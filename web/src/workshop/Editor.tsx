// The page of one scenario or rulebook: its bar, its tabs, and its mistakes.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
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
import type { DraftProblem } from "./draft";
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

export function Editor({ desk, tab: wantedTab }: { desk: Desk; tab?: string }) {
  const { draft, file, rulebook, sections = [] } = desk;
  // While typed text is being read, the title and the tabs stay as they were.
  const latest = useRef(draft);
  latest.current = draft ?? latest.current;
  const offered = tabs.filter(({ suits }) => !suits || (latest.current && suits(latest.current)));
  const showsVersions = wantedTab === VERSIONS;
  // A rulebook has a tab for each section of its sentences, and a scenario has one for them all.
  const worded = rulebook ? sections : sections.length > 0 ? [{ id: RULEBOOK, label: "Rulebook" }] : [];
  const usual = rulebook && wantedTab !== TEXT && wantedTab !== SHEET && !showsVersions ? worded[0] : undefined;
  const section = (worded.find(({ id }) => id === wantedTab) ?? usual)?.id;
  const tab =
    wantedTab === TEXT || showsVersions || rulebook || section ? undefined : (offered.find(({ id }) => id === wantedTab) ?? offered[0]);
  const showsSheet = rulebook && wantedTab === SHEET;
  const title = (rulebook ?? latest.current?.values)?.title || file.name;
  const unreadable = desk.checked && !draft;
  const text = { id: TEXT, label: "Text" };
  const parts = rulebook
    ? [...worded, { id: SHEET, label: "Rules sheet" }, text]
    : [...(unreadable ? [] : offered), ...worded, text];
  parts.push({ id: VERSIONS, label: "Versions" });
  const inText = !tab && !section && !showsSheet && !showsVersions;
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
    if (unreadable && tab) location.replace(addressOf(desk.problems[0]?.section ? RULEBOOK : TEXT));
    else if (inText && wantedTab !== TEXT) location.replace(addressOf(TEXT));
  }, [unreadable, tab, inText]);
  useLayoutEffect(() => main.current?.scrollTo(0, 0), [tab, section, showsSheet, showsVersions]);
  useEffect(() => {
    if (shown) goToMistake(main.current as HTMLElement);
  }, [shown, tab]);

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
            aria-current={id === (tab?.id ?? section ?? (showsVersions ? VERSIONS : showsSheet ? SHEET : TEXT)) ? "page" : undefined}
            onClick={() => {
              setShown(undefined);
              location.replace(addressOf(id));
            }}
          >
            {label}
          </button>
        ))}
        {rulebook && (
          <button type="button" onClick={() => use(makeScenario)}>
            <Icon name="plus" /> Make a scenario
          </button>
        )}
        <WhatChanged whenSaved={use} />
      </nav>
      {(rulebook || (tab?.id === "rules" && latest.current?.on_rulebook)) && <RuleTools desk={desk} />}
      <Problem text={task.error} />
      <main ref={main} tabIndex={showsSheet ? 0 : undefined}>
        {tab ? (
          draft && (
            <tab.Panel key={showings} draft={wanted ? { ...draft, problems: [wanted] } : draft} wanted={wanted} />
          )
        ) : showsVersions ? (
          <VersionsTab file={file} unsaved={desk.unsaved} save={saving.save} onRestored={desk.revert} />
        ) : section ? (
          <RulebookTab key={showings} desk={desk} section={rulebook && section} wanted={shown} />
        ) : showsSheet ? (
          <SheetTab rulebook={rulebook} />
        ) : (
          <TextTab desk={desk} wanted={shown} />
        )}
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
          {rulebook || section ? (
            <ManualLink page="rulebooks" />
          ) : (
            <ManualLink page={tab?.id === "cards" ? "house-rule-cards" : "scenarios"} at={MANUAL_AT[tab?.id ?? TEXT]} />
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
