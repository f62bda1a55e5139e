import { useEffect, useState } from "preact/hooks";
import { openGame } from "../address";
import { Backups } from "../backup/Backups";
import { labAddress } from "../lab/address";
import { ManualLink } from "../manual/ManualLink";
import { Problem } from "../parts/Dialog";
import { FileButton } from "../parts/FileButton";
import { useChunk, useFetch, useTask } from "../parts/hooks";
import { Icon } from "../parts/Icon";
import { request } from "../server";
import { isScenarioFile, sentAsFile } from "../share/file";
import type { Listed, Listing } from "../types";
import { way } from "../way";
import { workshopAddress } from "../workshop/address";
import { Doors, Welcome } from "./Doors";
import { NewGame } from "./NewGame";
import { SavedGames } from "./SavedGames";
import { OwnRules, ReadyMade } from "./Shelves";

function ScenarioFile({ file, ...props }: { file: File; onAdded(): void; onClose(): void }) {
  const { chunk, error } = useChunk(() => import("../share/ReceiveDialog"));
  return chunk ? <chunk.ReceiveDialog sent={sentAsFile(file)} {...props} /> : <Problem text={error} />;
}

/** Small, quick, and with no dice to fail an order. */
const FIRST_BATTLE = "crossroads";

export function Home() {
  const scenarios = useFetch<Listing>("scenarios");
  const listing = scenarios.data;
  const [starting, setStarting] = useState<Listed>();
  const [scenarioFile, setScenarioFile] = useState<File>();
  const importing = useTask();
  const [changes, setChanges] = useState(0);
  const onChange = () => setChanges((count) => count + 1);
  useEffect(() => {
    document.title = "Sandtable";
  }, []);

  function importFile(file: File): void {
    if (isScenarioFile(file)) setScenarioFile(file);
    else importing.run(() => request<{ game: string }>("POST", "import", file).then(({ game }) => openGame(game)));
  }

  function onAdded(): void {
    onChange();
    scenarios.reload();
  }

  const hasOwn = listing?.scenarios.some(({ file }) => file);
  const ownRules = listing && <OwnRules listing={listing} onChoose={setStarting} />;
  return (
    <div class="home">
      <header class="masthead">
        <img src="icon.svg" alt="" width="56" height="56" />
        <div>
          <h1>Sandtable</h1>
          <p>An opponent and umpire for wargames played alone.</p>
        </div>
        <nav aria-label="Tools">
          <a class="button" href={workshopAddress({})}>
            <Icon name="pencil" /> Workshop
          </a>
          <a class="button" href={labAddress({})}>
            <Icon name="lab" /> Rules lab
          </a>
          <a class="button" href="#/collection">
            <Icon name="brush" /> Collection
          </a>
          <ManualLink />
          {way.HomeButton && <way.HomeButton />}
          <FileButton disabled={importing.busy} onFiles={importFile}>
            <Icon name="upload" /> Import a game
          </FileButton>
        </nav>
      </header>
      <main>
        <Problem text={importing.error ?? scenarios.error} />
        {way.HomeNotice && <way.HomeNotice />}
        <Welcome
          changes={changes}
          onFirstGame={() => setStarting(listing?.scenarios.find(({ name }) => name === FIRST_BATTLE))}
        />
        <SavedGames finished={false} changes={changes} onChange={onChange} />
        <Doors />
        <Backups changes={changes} onRestore={onAdded} onScenario={setScenarioFile} />
        {hasOwn && ownRules}
        {listing && <ReadyMade listing={listing} onChoose={setStarting} />}
        {!hasOwn && ownRules}
        <SavedGames finished={true} changes={changes} onChange={onChange} />
      </main>
      <footer class="credits">
        Each game credits its author on its rules sheet. Icons from game-icons.net (CC BY 3.0). Set in IM Fell English
        and Barlow (SIL Open Font Licence).
      </footer>
      {scenarioFile && (
        <ScenarioFile file={scenarioFile} onAdded={onAdded} onClose={() => setScenarioFile(undefined)} />
      )}
      {starting && <NewGame listed={starting} onClose={() => setStarting(undefined)} />}
    </div>
  );
}
