import { useEffect, useMemo } from "preact/hooks";
import { useEdited } from "../forms/changes";
import { SelectBox } from "../parts/Boxes";
import { Problem } from "../parts/Dialog";
import { useFetch } from "../parts/hooks";
import { Masthead } from "../parts/Masthead";
import { query } from "../server";
import type { Listed, Scenario } from "../types";
import { titleOf } from "../words";
import { type LabPlace, labAddress, waiting } from "./address";
import { AtBench, takeBench } from "./bench";
import type { Subject } from "./subject";
import { type Tab, tabs } from "./tabs";

type Described = Omit<Subject, "source">;

function go(place: LabPlace): void {
  location.replace(labAddress(place));
}

function Picker({ place, variants = [] }: { place: LabPlace; variants?: Scenario["variants"] }) {
  const { data, error } = useFetch<{ scenarios: Listed[] }>("scenarios");
  const sound = data?.scenarios.filter((listed) => !listed.error) ?? [];
  return (
    <div class="lab-subject">
      <SelectBox
        label="Game"
        value={place.scenario ?? ""}
        options={sound.map(({ name, title }) => ({ value: name, label: title }))}
        onChange={(scenario) => go({ tab: place.tab, scenario })}
      />
      {variants.length > 0 && (
        <SelectBox
          label="Starting from"
          prompt="The standard rules"
          value={place.variant ?? ""}
          options={variants.map(({ name }) => ({ value: name, label: titleOf(name) }))}
          onChange={(variant) => go({ ...place, variant: variant || undefined })}
        />
      )}
      <Problem text={error} />
    </div>
  );
}

function pathOf({ game, scenario = "", variant }: LabPlace): string {
  return game
    ? `games/${encodeURIComponent(game)}/lab`
    : `scenarios/${encodeURIComponent(scenario)}${query({ variant })}`;
}

/** It stays while a tab that needs no subject is open, so that the player's changes do. */
function Questions({ place, tab }: { place: LabPlace; tab?: Tab }) {
  const path = pathOf(place);
  const { data, error, stale } = useFetch<Described>(path);
  const { game, scenario = "", variant } = place;
  const about = game ?? scenario;
  const subject = stale ? undefined : data;
  const draft = useEdited(subject?.settings, { initial: waiting.edit, about });
  useEffect(() => {
    if (subject) waiting.edit = { about, before: subject.settings, mine: draft.value };
  });
  const bench = useMemo(() => subject && takeBench(path, [subject.settings, subject.variants]), [subject]);
  if (!tab || !("Panel" in tab)) return null;
  return (
    <>
      {game ? <h2>{data?.title}</h2> : <Picker place={place} variants={data?.variants} />}
      <Problem text={error ?? draft.loss} />
      {subject && bench && (
        <AtBench.Provider key={path} value={{ bench, tab: tab.id }}>
          <tab.Panel
            subject={{ ...subject, source: game ? { game } : { scenario, variant } }}
            draft={draft.value}
            onDraft={draft.set}
          />
        </AtBench.Provider>
      )}
    </>
  );
}

export function Lab({ place: named }: { place: LabPlace }) {
  // An address that names nothing leads back to the scenario and the tab that the player left.
  const place = Object.keys(named).length > 0 ? named : (waiting.place ?? named);
  useEffect(() => {
    if (!place.game) waiting.place = place;
  });
  const tab = tabs.find(({ id }) => id === place.tab) ?? tabs[0];
  const { data: listing } = useFetch<{ scenarios: Listed[] }>("scenarios");
  const scenario = place.game ? undefined : (place.scenario ?? listing?.scenarios[0]?.name);
  return (
    <div class="home lab">
      <Masthead
        title="Rules lab"
        about="Sandtable plays thousands of games, and tells you what your rules do."
        game={place.game}
        manual={tab && "Page" in tab ? "odds" : "lab"}
      />
      <main>
        <nav class="button-row lab-tabs" aria-label="Questions">
          {tabs.map(({ id, label }) => (
            <a
              key={id}
              class="button"
              href={labAddress({ ...place, tab: id })}
              aria-current={id === tab?.id ? "page" : undefined}
            >
              {label}
            </a>
          ))}
        </nav>
        {(place.game || scenario) && <Questions place={{ ...place, scenario }} tab={tab} />}
        {tab && "Page" in tab && <tab.Page />}
      </main>
    </div>
  );
}
