// The lab's playtest: a report on one version of the rules, which fills in as its games are played.

import { useEffect, useState } from "preact/hooks";
import { FieldsForm } from "../../forms/FieldsForm";
import { Choice } from "../../parts/Choice";
import { Fold } from "../../parts/Fold";
import { useKept } from "../bench";
import { type PanelProps, playerOptions, playersOf } from "../subject";
import { JobProgress, useJob } from "../useJob";
import { Endings, Lengths, Wins } from "./Charts";
import { Replay } from "./Replay";
import type { Example, Report } from "./report";
import { HeatMap, IdleRules, Units } from "./Tables";

const GAMES = [200, 1000, 10000].map((games) => ({ value: String(games), label: games.toLocaleString("en") }));

function Examples({ report, asked }: { report: Report; asked: object }) {
  const [watching, setWatching] = useState<Example>();
  if (report.examples.length === 0) return null;
  return (
    <section class="lab-card">
      <h2>Games to step through</h2>
      <div class="playtest-examples">
        {report.examples.map((example) => (
          <button key={example.title} type="button" onClick={() => setWatching(example)}>
            {example.title}
            <span class="help">{example.about}</span>
          </button>
        ))}
      </div>
      {watching && <Replay asked={asked} example={watching} onClose={() => setWatching(undefined)} />}
    </section>
  );
}

export function Playtest({ subject, draft, onDraft }: PanelProps) {
  const [games, setGames] = useKept("games", "1000");
  const [player, setPlayer] = useKept("player", "drill");
  const job = useJob<Report>();
  const players = playersOf(subject, player);
  const question = { kind: "playtest", ...subject.source, settings: draft, games: Number(games), players };
  const { result: report, asked } = job;
  const stale = asked && JSON.stringify(asked) !== JSON.stringify(question);
  useEffect(() => {
    if (!asked || stale) job.start(question);
  }, []);
  return (
    <>
      <section class="lab-card">
        <Fold title="Change the rules or the players" changed={draft !== undefined}>
          <div class="playtest-pair">
            <Choice legend="Games" options={GAMES} value={games} onChange={setGames} />
            <Choice legend="Players" options={playerOptions} value={player} onChange={setPlayer} />
          </div>
          <FieldsForm
            fields={subject.fields}
            value={draft ?? subject.settings}
            original={subject.settings}
            onChange={onDraft}
            searchable
          />
        </Fold>
        <div class="button-row">
          {(stale || (!job.running && job.now?.state !== "done")) && (
            <button type="button" class="primary" onClick={() => job.start(question)}>
              {stale ? "Playtest with these changes" : "Playtest again"}
            </button>
          )}
        </div>
        <JobProgress job={job} />
      </section>
      {report && asked && (
        <>
          <section class="lab-card">
            <h2>
              What {report.games.toLocaleString("en")} games show{" "}
              {stale && <span class="badge">before your changes</span>}
            </h2>
            <ul class="playtest-list playtest-findings">
              {report.findings.map((finding, index) => (
                <li key={index}>{finding}</li>
              ))}
            </ul>
            <div class="playtest-pair">
              <Wins report={report} />
              <Endings report={report} />
            </div>
            <Lengths report={report} />
          </section>
          <HeatMap report={report} />
          <Units report={report} />
          <IdleRules report={report} />
          <Examples report={report} asked={asked} />
        </>
      )}
    </>
  );
}
