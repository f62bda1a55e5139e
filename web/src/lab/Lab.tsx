import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { useEdited } from "../forms/changes";
import { SelectBox } from "../parts/Boxes";
import { Problem } from "../parts/Dialog";
import { useFetch } from "../parts/hooks";
import { Masthead } from "../parts/Masthead";
import { query } from "../server";
import type { Listed, Scenario } from "../types";
import { titleOf } from "../words";
import { type LabPlace, labAddress, takeCarried } from "./address";
import type { PanelProps, Subject } from "./subject";
import { tabs } from "./tabs";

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
function Bench({ place, Panel }: { place: LabPlace; Panel?: ComponentType<PanelProps> }) {
  const path = pathOf(place);
  const { data, error, stale } = useFetch<Described>(path);
  const { game, scenario = "", variant } = place;
  const [initial] = useState(takeCarried);
  const draft = useEdited(stale ? undefined : data?.settings, { initial, about: game ?? scenario });
  if (!Panel) return null;
  return (
    <>
      {game ? <h2>{data?.title}</h2> : <Picker place={place} variants={data?.variants} />}
      <Problem text={error ?? draft.loss} />
      {data && !stale && (
        <Panel
          key={path}
          subject={{ ...data, source: game ? { game } : { scenario, variant } }}
          draft={draft.value}
          onDraft={draft.set}
        />
      )}
    </>
  );
}

export function Lab({ place }: { place: LabPlace }) {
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
        {(place.game || scenario) && (
          <Bench place={{ ...place, scenario }} Panel={tab && "Panel" in tab ? tab.Panel : undefined} />
        )}
        {tab && "Page" in tab && <tab.Page />}
      </main>
    </div>
  );
}
