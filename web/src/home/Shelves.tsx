// The scenarios that a game can be started from: ours by period, and the player's own.
import { useState } from "preact/hooks";
import { USUAL_BOOK } from "../ownbook/BookDialog";
import { Choice } from "../parts/Choice";
import type { Listed, Listing } from "../types";
import { workshopAddress } from "../workshop/address";
import { Thumbnail } from "./Thumbnail";

function kindOf({ file, is_rulebook, name, is_campaign }: Listed): string | undefined {
  if (file) return `Your ${is_rulebook ? "rulebook" : "scenario"} “${name}”`;
  return is_campaign ? "A campaign" : undefined;
}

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
      {kindOf(scenario) && <p class="help">{kindOf(scenario)}</p>}
      <p class="about">{scenario.about}</p>
    </li>
  );
}

interface Props {
  listing: Listing;
  onChoose(scenario: Listed): void;
}

function Cards({ scenarios, onChoose }: { scenarios: Listed[]; onChoose: Props["onChoose"] }) {
  return (
    <ul class="cards">
      {scenarios.map((scenario) => (
        <ScenarioCard key={scenario.name} scenario={scenario} onChoose={() => onChoose(scenario)} />
      ))}
    </ul>
  );
}

export function ReadyMade({ listing, onChoose }: Props) {
  const [period, setPeriod] = useState("");
  const ours = (name: string) => listing.scenarios.filter((scenario) => scenario.name === name && !scenario.file);
  return (
    <section id="ready-made" class="shelves">
      <h2>Ready-made battles and campaigns</h2>
      <Choice
        legend="Period"
        value={period}
        options={[{ value: "", label: "All" }, ...listing.periods.map(({ name }) => ({ value: name, label: name }))]}
        onChange={setPeriod}
      />
      {listing.periods
        .filter(({ name }) => !period || name === period)
        .map(({ name, scenarios }) => (
          <section key={name} aria-label={name}>
            <p class="period">{name}</p>
            <Cards scenarios={scenarios.flatMap(ours)} onChoose={onChoose} />
          </section>
        ))}
    </section>
  );
}

export function OwnRules({ listing, onChoose }: Props) {
  const own = listing.scenarios.filter(({ file }) => file);
  const sample = listing.scenarios.filter(({ file, name }) => !file && name === USUAL_BOOK);
  return (
    <section id="own-rules" class="shelves">
      <h2>My own rules and scenarios</h2>
      <p>
        Try any published book against Sandtable's general, in the battle below. Or{" "}
        <a href={workshopAddress({})}>write rules in the workshop</a>, and Sandtable will play by them.
      </p>
      <Cards scenarios={[...own, ...sample]} onChoose={onChoose} />
    </section>
  );
}
