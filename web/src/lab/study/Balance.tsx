// "What value makes it a fair game?"

import { inks } from "../../parts/Chart";
import { Choice } from "../../parts/Choice";
import { useKept } from "../bench";
import type { PanelProps } from "../subject";
import { useJob } from "../useJob";
import { PlayButton } from "./PlayButton";
import { type Balanced, percentTick } from "./reports";
import { Study } from "./Study";
import { Entry, useTrial } from "./Trial";
import { rulesAt, type Turned, useDial } from "./useDial";
import { ValuesChart, valueWords } from "./ValuesChart";
import { ValuesTable } from "./ValuesTable";

/** Both sides' wins, and the draws. */
const RESULTS = [0, 1, 2];

function Search({ report, label }: { report: Balanced; label: string }) {
  const side = report.figures.findIndex(({ name }) => name === report.side);
  const checks = Object.entries(report.check?.wins ?? {})
    .filter(([id]) => report.even || id === report.side)
    .map(([, wins]) => ({ ...wins, at: report.value }));
  const aim = report.even
    ? `The hollow points are ${report.figures[1 - side]?.label.replace("Wins", "wins")}. The game is fair where the two meet.`
    : `The dashed line is your target of ${percentTick(report.target)}.`;
  const rivals = report.values.flatMap(({ value, results }) =>
    report.even && results[1 - side] ? [{ at: value, rate: results[1 - side]?.value }] : [],
  );
  return (
    <>
      <ValuesChart
        title={`${report.figures[side]?.label}, at each value tried`}
        help={`${aim} A large ring is the check on fresh dice.`}
        report={report}
        label={label}
        figure={side}
        even
        target={report.even ? undefined : report.target}
        ceiling={Math.max(0, ...[...rivals, ...checks].map(({ rate }) => rate ?? 0))}
        more={(plot) => [
          plot.dot(rivals, { x: "at", y: "rate", r: 4, strokeWidth: 2, stroke: side ? inks.first : inks.second }),
          plot.dot(checks, { x: "at", y: "rate", r: 9, strokeWidth: 2 }),
        ]}
      />
      <ValuesTable report={report} label={label} columns={RESULTS} />
    </>
  );
}

export function Balance(panel: PanelProps) {
  const dial = useDial(panel);
  const trial = useTrial(panel.subject);
  const [aim, setAim] = useKept("aim", "even");
  const [target, setTarget] = useKept("target", "50");
  const job = useJob<Balanced>();
  const report = job.result;
  const turned = job.asked as Turned;
  return (
    <Study
      title="Which rule may change?"
      form={
        <>
          {dial.form}
          <Choice
            legend="Aim for"
            options={[
              { value: "even", label: "Equal chances" },
              { value: "share", label: "One side's share" },
            ]}
            value={aim}
            onChange={setAim}
          />
          {aim === "share" && trial.sideChoice}
          {aim === "share" && <Entry label="Games in 100 that they should win" value={target} onChange={setTarget} />}
          {trial.form(false)}
        </>
      }
      question={
        dial.request && {
          kind: "balance",
          ...trial.request,
          ...dial.request,
          target: aim === "share" ? `${target.replace("%", "").trim()}%` : undefined,
        }
      }
      action={dial.request ? `Balance with ${dial.request.label}` : "Choose a rule to change"}
      invitation="Choose one rule. Sandtable looks for the value that makes the game fair, or as hard as you want it, and checks it on fresh dice."
      job={job}
      games={report?.check?.games}
      offers={
        report && (
          <PlayButton
            primary={report.outcome === "met"}
            rules={rulesAt(panel, turned, report.value)}
            subject={panel.subject}
          >
            Play with it at {valueWords(report, report.value)}
          </PlayButton>
        )
      }
    >
      {report && <Search report={report} label={turned.label} />}
    </Study>
  );
}
