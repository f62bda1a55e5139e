import { useRef, useState } from "preact/hooks";
import { Choice } from "../parts/Choice";
import { Problem } from "../parts/Dialog";
import { useFetch } from "../parts/hooks";
import { Masthead } from "../parts/Masthead";
import { query } from "../server";
import { Paired } from "./Part";
import { Passage } from "./Passage";
import { Publishing } from "./Publishing";
import { RangeChoice } from "./RangeChoice";
import { accountQuery, type Range, type Report } from "./report";
import { useRewrites } from "./rewrites";

const accounts = (turn: string) => [
  { value: "story", label: "The story", about: "What mattered, in a few phases." },
  { value: "turns", label: `Every ${turn}`, about: "Each blow that told, in its order." },
];

export function ReportPage({ game }: { game: string }) {
  const [range, setRange] = useState<Range>({});
  const [account, setAccount] = useState("story");
  const wanted = query({ ...range, ...accountQuery(account === "turns") });
  const { data: report, stale, error, reload } = useFetch<Report>(`games/${game}/report${wanted}`);
  // A range that is refused must not take the means of choosing another away.
  const latest = useRef(report);
  latest.current = report ?? latest.current;
  const rewrites = useRewrites(game, reload);
  const current = stale ? undefined : report;
  return (
    <div class="home lab report">
      <Masthead title="Report" about="The story of the game, to keep or to post." game={game} />
      <main>
        {latest.current && (
          <section class="lab-card" aria-label="What it covers, and saving it">
            <RangeChoice whole={latest.current} onChange={setRange} />
            <Choice
              legend="It tells"
              options={accounts(latest.current.turn_name)}
              value={account}
              onChange={setAccount}
            />
            {current && <Publishing report={current} rewrites={rewrites} />}
          </section>
        )}
        <Problem text={error} />
        {!current && !error && <p role="status">Writing it up…</p>}
        {current && (
          <article class="lab-card story">
            <Paired
              blocks={current.blocks}
              show={(block) => <Passage key={block.id} block={block} rewrites={rewrites} />}
            />
          </article>
        )}
      </main>
    </div>
  );
}
