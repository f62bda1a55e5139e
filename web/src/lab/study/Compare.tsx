// "Did my change help?"

import { FieldsForm } from "../../forms/FieldsForm";
import { same } from "../../forms/values";
import { SelectBox } from "../../parts/Boxes";
import { useFetch } from "../../parts/hooks";
import type { Field, JsonObject, Listed } from "../../types";
import { capitalise, titleOf } from "../../words";
import { useKept } from "../bench";
import { changeable, type PanelProps, type Subject } from "../subject";
import { useJob } from "../useJob";
import { ShiftsChart, WinsChart } from "./CompareCharts";
import { PlayButton, type Rules } from "./PlayButton";
import { type Comparison, type Shift, signed, written } from "./reports";
import { Study } from "./Study";
import { useTrial } from "./Trial";

const MOST_CHANGES_SHOWN = 6;

/** A change that is ready made. `settings` takes the place of the subject's as the rules before it. */
interface Rival {
  label: string;
  about?: string;
  title: string;
  settings?: JsonObject;
  with: { scenario: string; variant?: string } | { settings: JsonObject };
}

function rivalsOf(subject: Subject, listing: Listed[]): Rival[] {
  const { source, title, settings, first_settings, variants = [] } = subject;
  if ("game" in source)
    return same(settings, first_settings)
      ? []
      : [{ label: "The changes made since this game began", title, settings: first_settings, with: { settings } }];
  const { scenario } = source;
  const { rulebook } = listing.find(({ name }) => name === scenario) ?? {};
  // Any two rulebooks can be compared, but it is a player's own that is on trial.
  const isOnTrial = (other: Listed) => rulebook && other.rulebook && [rulebook, other.rulebook].includes("own");
  return [
    ...(source.variant ? [{ label: "The standard rules", title, with: { scenario } }] : []),
    ...variants
      .filter(({ name }) => name !== source.variant)
      .map(({ name, about }) => ({
        label: `Variant: ${titleOf(name)}`,
        about,
        title,
        with: { scenario, variant: name },
      })),
    ...listing
      .filter((other) => other.name !== scenario && (other.rules === subject.rules || isOnTrial(other)))
      .map(({ name, title, about }) => ({ label: `Another game: ${title}`, about, title, with: { scenario: name } })),
  ];
}

/** Names and maps head the settings, but are seldom what is being tried. */
function rulesFirst(fields: Field[]): Field[] {
  const scenery = ({ fixed, type }: Field) => Number(fixed || type === "name");
  return [...fields].sort((a, b) => scenery(a) - scenery(b));
}

function Changes({ changes }: { changes: string[] }) {
  const more = changes.length - MOST_CHANGES_SHOWN;
  return (
    <ul class="study-changes" aria-label="What was changed">
      {changes.slice(0, MOST_CHANGES_SHOWN).map((change) => (
        <li key={change} title={change}>
          {capitalise(change)}
        </li>
      ))}
      {more > 0 && <li>and {more} more</li>}
    </ul>
  );
}

function Row({ shift: { label, help, kind, share, before, after, difference, low, high, clear } }: { shift: Shift }) {
  return (
    <tr class={clear ? "clear" : ""}>
      <th scope="row">
        {label} {kind === "measure" && <span class="help">{help}</span>}
      </th>
      <td>{written(before, share)}</td>
      <td>{written(after, share)}</td>
      <td>
        {signed(difference, share)}
        <span class="help">{low === null ? "too few to say" : `${signed(low, share)} to ${signed(high, share)}`}</span>
      </td>
      <td>{clear ? "Yes" : "No"}</td>
    </tr>
  );
}

export function Figures({ report }: { report: Comparison }) {
  return (
    <table class="study-table">
      <caption class="help">
        From {report.games.toLocaleString("en")} games of each version, on the same dice. Under each change is its
        likely range. Percentages change by points.
      </caption>
      <thead>
        <tr>
          <td />
          <th>Before</th>
          <th>After</th>
          <th>Change</th>
          <th>More than luck</th>
        </tr>
      </thead>
      <tbody>
        {report.differences.map((shift) => (
          <Row key={`${shift.kind} ${shift.name}`} shift={shift} />
        ))}
      </tbody>
    </table>
  );
}

export function Compare({ subject, draft, onDraft }: PanelProps) {
  const { data: listing } = useFetch<{ scenarios: Listed[] }>("scenarios");
  const rivals = rivalsOf(subject, listing?.scenarios ?? []);
  const [chosen, setChosen] = useKept("chosen", "");
  const rival = rivals[Number.parseInt(chosen, 10)];
  const trial = useTrial(subject);
  const job = useJob<Comparison>();
  const changed = draft && !same(draft, subject.settings) ? { settings: draft } : undefined;
  const tried = rival?.with ?? changed;
  const report = job.result;
  const asked = (job.asked as Pick<Rival, "with"> | undefined)?.with;
  const rules: Rules | undefined = asked && ("scenario" in asked ? asked : { ...subject.source, ...asked });
  const form = (
    <>
      {rivals.length > 0 && (
        <SelectBox
          label="Try"
          prompt="A change of my own"
          value={chosen}
          options={rivals.map(({ label }, index) => ({ value: String(index), label }))}
          onChange={setChosen}
        />
      )}
      {rival ? (
        <p>{rival.about}</p>
      ) : (
        <div class="study-scroller">
          <FieldsForm
            fields={rulesFirst(changeable(subject))}
            value={draft ?? subject.settings}
            original={subject.settings}
            onChange={onDraft}
            searchable
          />
        </div>
      )}
      {trial.form(true)}
    </>
  );
  return (
    <Study
      title="What would you change?"
      form={form}
      question={tried && { kind: "compare", ...trial.request, settings: rival?.settings, with: tried }}
      action={tried ? "Compare" : "Change a rule to compare"}
      invitation="Change one rule or several. Sandtable plays whole games with and without your change, on the same dice, and says what it does."
      job={job}
      games={report?.games}
      offers={
        rules && (
          <PlayButton
            primary
            rules={rules}
            subject={subject}
            title={rivals.find((one) => same(one.with, asked))?.title}
          >
            {"game" in rules ? "Play on with these rules" : "Play with these rules"}
          </PlayButton>
        )
      }
    >
      {report && (
        <>
          <Changes changes={report.changes} />
          <WinsChart report={report} sides={subject.sides} />
          <ShiftsChart report={report} />
          <Figures report={report} />
        </>
      )}
    </Study>
  );
}
