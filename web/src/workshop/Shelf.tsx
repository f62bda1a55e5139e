// The workshop's front page: the player's scenarios, and the built-in ones to start from.

import { useState } from "preact/hooks";
import { gameAddress } from "../address";
import { Thumbnail } from "../home/Thumbnail";
import { Problem } from "../parts/Dialog";
import { FileButton } from "../parts/FileButton";
import { useFetch } from "../parts/hooks";
import { Icon, IconButton } from "../parts/Icon";
import { Masthead } from "../parts/Masthead";
import { sentAsFile } from "../share/file";
import type { Sent } from "../share/link";
import { ReceiveDialog } from "../share/ReceiveDialog";
import { PasteDialog } from "../share/Receiving";
import type { Listed, Listing } from "../types";
import { type WorkshopPlace, workshopAddress } from "./address";
import { FileMenu } from "./FileMenu";
import { unsavedOf } from "./files";
import { NewRulebook } from "./NewRulebook";
import { NewScenario } from "./NewScenario";
import { Deleted } from "./versions/Deleted";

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
  const { data, error, reload } = useFetch<Listing>("scenarios");
  const [making, setMaking] = useState(Boolean(place.game || place.from));
  const [writing, setWriting] = useState(false);
  const [managed, setManaged] = useState<Listed>();
  const [pasting, setPasting] = useState(false);
  const [sent, setSent] = useState<Sent>();
  const own = data?.scenarios.filter((one) => isOwn(one) && !one.is_rulebook) ?? [];
  const rulebooks = data?.scenarios.filter(({ is_rulebook }) => is_rulebook) ?? [];

  function look(read: Sent): void {
    setPasting(false);
    setSent(read);
  }

  return (
    <div class="home">
      <Masthead title="Workshop" about="Your own rules, maps and armies." manual="scenarios" />
      <main>
        <div class="row-input">
          <button type="button" class="primary" onClick={() => setMaking(true)}>
            <Icon name="plus" /> New scenario
          </button>
          <button type="button" onClick={() => setWriting(true)}>
            <Icon name="rules" /> New rules
          </button>
          <FileButton onFiles={(file) => setSent(sentAsFile(file))}>
            <Icon name="upload" /> Upload a scenario
          </FileButton>
          <button type="button" onClick={() => setPasting(true)}>
            <Icon name="link" /> Paste a link
          </button>
        </div>
        <Problem text={error} />
        <h2>Your scenarios</h2>
        {data && own.length === 0 && <p>None yet. Make a new one, or open one below and change it.</p>}
        <Cards listed={own} onMenu={setManaged} />
        {rulebooks.length > 0 && (
          <>
            <h2>Your rulebooks</h2>
            <Cards listed={rulebooks} onMenu={setManaged} />
          </>
        )}
        <Deleted listing={data} onBack={reload} />
        <h2>Built in</h2>
        <Cards listed={data?.scenarios.filter((scenario) => !isOwn(scenario)) ?? []} onMenu={setManaged} />
      </main>
      {making && data && (
        <NewScenario
          place={place}
          listing={data}
          onClose={() => (place.game ? location.replace(gameAddress(place.game)) : setMaking(false))}
        />
      )}
      {writing && data && <NewRulebook builtIn={data.rulebooks} onClose={() => setWriting(false)} />}
      {pasting && <PasteDialog onRead={look} onClose={() => setPasting(false)} />}
      {sent && <ReceiveDialog sent={sent} onAdded={reload} onClose={() => setSent(undefined)} />}
      {managed && (
        <FileMenu
          name={managed.name}
          own={isOwn(managed)}
          isRulebook={managed.is_rulebook}
          onDone={reload}
          onClose={() => setManaged(undefined)}
        />
      )}
    </div>
  );
}
