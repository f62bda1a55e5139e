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
import type { Listed } from "../types";
import { way } from "../way";
import { workshopAddress } from "../workshop/address";
import { NewGame } from "./NewGame";
import { SavedGames } from "./SavedGames";
import { Thumbnail } from "./Thumbnail";

function ScenarioCard({ scenario, onChoose }: { scenario: Listed; onChoose(): void }) {
  if (scenario.error)
    return (
      <li class="card broken">
        <h3>{scenario.name}</h3>
        <p>This file of yours cannot be read. {scenario.error}</p>
        <a class="button" href={workshopAddress({ scenario: scenario.name })}>
          Mend it
        </a>
      </li>
    );
  return (
    <li class="card">
      <Thumbnail route={`scenarios/${encodeURIComponent(scenario.name)}/picture.svg`} />
      <h3>
        <button type="button" class="whole-card" onClick={onChoose}>
          {scenario.title}
        </button>
      </h3>
      {scenario.file && (
        <p class="help">
          Your {scenario.is_rulebook ? "rulebook" : "scenario"} “{scenario.name}”
        </p>
      )}
      <p class="about">{scenario.about}</p>
    </li>
  );
}

function ScenarioFile({ file, ...props }: { file: File; onAdded(): void; onClose(): void }) {
  const { chunk, error } = useChunk(() => import("../share/ReceiveDialog"));
  return chunk ? <chunk.ReceiveDialog sent={sentAsFile(file)} {...props} /> : <Problem text={error} />;
}

const ownFirst = (listed: Listed[] = []) => [...listed].sort((one, other) => Number(!one.file) - Number(!other.file));

export function Home() {
  const scenarios = useFetch<{ scenarios: Listed[] }>("scenarios");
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
        <Backups changes={changes} onRestore={onAdded} onScenario={setScenarioFile} />
        <SavedGames finished={false} changes={changes} onChange={onChange} />
        <h2>Start a game</h2>
        <ul class="cards">
          {ownFirst(scenarios.data?.scenarios).map((scenario) => (
            <ScenarioCard key={scenario.name} scenario={scenario} onChoose={() => setStarting(scenario)} />
          ))}
        </ul>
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
