// The workshop's front page: the player's scenarios, and the built-in ones to start from.

import { useState } from "preact/hooks";
import { gameAddress } from "../address";
import { Thumbnail } from "../home/Thumbnail";
import { Problem } from "../parts/Dialog";
import { FileButton } from "../parts/FileButton";
import { useFetch, useTask } from "../parts/hooks";
import { Icon, IconButton } from "../parts/Icon";
import { Masthead } from "../parts/Masthead";
import type { Listed } from "../types";
import { type WorkshopPlace, workshopAddress } from "./address";
import { FileMenu } from "./FileMenu";
import { addUnder, fileNameFor, unsavedOf } from "./files";
import { NewScenario } from "./NewScenario";

const isOwn = ({ file }: Listed) => Boolean(file);

function Cards({ listed, onMenu }: { listed: Listed[]; onMenu(scenario: Listed): void }) {
  return (
    <ul class="cards saved">
      {listed.map((scenario) => {
        const { name, title, error, file } = scenario;
        return (
          <li class="card" key={file ?? name}>
            {error ? (
              <div class="thumbnail" />
            ) : (
              <Thumbnail route={`scenarios/${encodeURIComponent(name)}/picture.svg`} />
            )}
            <div>
              <h3>
                <a class="whole-card" href={workshopAddress({ scenario: name })}>
                  {title || name}
                </a>
              </h3>
              <p class="help">
                {title && name} {error && <span class="badge wrong">needs mending</span>}{" "}
                {unsavedOf(name) && <span class="badge">unsaved changes</span>}
              </p>
            </div>
            <IconButton name="more" label={`The file of ${title || name}`} onClick={() => onMenu(scenario)} />
          </li>
        );
      })}
    </ul>
  );
}

export function Shelf({ place }: { place: WorkshopPlace }) {
  const { data, error, reload } = useFetch<{ scenarios: Listed[] }>("scenarios");
  const [making, setMaking] = useState(Boolean(place.game || place.from));
  const [managed, setManaged] = useState<Listed>();
  const uploading = useTask();
  const own = data?.scenarios.filter(isOwn) ?? [];

  function upload(file: File): void {
    uploading.run(async () => {
      const { name } = await addUnder(fileNameFor(file.name.replace(/(\.ya?ml)?(\.txt)?$/i, "")), file);
      location.hash = workshopAddress({ scenario: name });
    });
  }

  return (
    <div class="home">
      <Masthead title="Workshop" about="Your own rules, maps and armies." />
      <main>
        <div class="row-input">
          <button type="button" class="primary" onClick={() => setMaking(true)}>
            <Icon name="plus" /> New scenario
          </button>
          <FileButton disabled={uploading.busy} onFiles={upload}>
            <Icon name="upload" /> Upload a scenario
          </FileButton>
        </div>
        <Problem text={uploading.error ?? error} />
        <h2>Your scenarios</h2>
        {data && own.length === 0 && <p>None yet. Make a new one, or open one below and change it.</p>}
        <Cards listed={own} onMenu={setManaged} />
        <h2>Built in</h2>
        <Cards listed={data?.scenarios.filter((scenario) => !isOwn(scenario)) ?? []} onMenu={setManaged} />
      </main>
      {making && data && (
        <NewScenario
          place={place}
          listed={data.scenarios}
          onClose={() => (place.game ? location.replace(gameAddress(place.game)) : setMaking(false))}
        />
      )}
      {managed && (
        <FileMenu name={managed.name} own={isOwn(managed)} onDone={reload} onClose={() => setManaged(undefined)} />
      )}
    </div>
  );
}
