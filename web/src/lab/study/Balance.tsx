// "What value makes it a fair game?"
import { useState } from "preact/hooks";
import type { PanelProps } from "../subject";
import { useJob } from "../useJob";
import { PlayButton } from "./PlayButton";
import { type Balanced, percentTick } from "./reports";
import { Study } from "./Study";
import { Entry, useTrial } from "./Trial";
import { rulesAt, type Turned, useDial } from "./useDial";
import { ValuesChart, valueWords } from "./ValuesChart";

function Search({ report, label }: { report: Balanced; label: string }) {
  const side = report.figures.findIndex(({ name }) => name === report.side);
  const check = report.check?.wins[report.side];
  const checks = check ? [{ ...check, at: report.value }] : [];
  return (
    <ValuesChart
      title={`${report.figures[side]?.label}, at each value tried`}
      help={`The dashed line is your target of ${percentTick(report.target)}. The ring is the check on fresh dice.`}
      report={report}
      label={label}
      figure={side}
      even
      target={report.target}
      more={(plot) => [plot.dot(checks, { x: "at", y: "rate", r: 9, strokeWidth: 2 })]}
    />
  );
}

export function Balance(panel: PanelProps) {
  const dial = useDial(panel);
  const trial = useTrial(panel.subject);
  const [target, setTarget] = useState("50");
  const job = useJob<Balanced>();
  const report = job.result;
  const turned = job.asked as Turned;
  return (
    <Study
      title="Which rule may change?"
      form={
        <>
          {dial.form}
          {trial.sideChoice}
          <Entry label="Games in 100 that they should win" value={target} onChange={setTarget} />
          {trial.form(false)}
        </>
      }
      question={
        dial.request && {
          kind: "balance",
          ...trial.request,
          ...dial.request,
          target: `${target.replace("%", "").trim()}%`,
        }
      }
      action={dial.request ? `Balance with ${dial.request.label}` : "Choose a rule to change"}
      invitation="Choose one rule, and how often a side should win. Sandtable looks for the value that comes nearest, and checks it on fresh dice."
      job={job}
      games={report?.check?.games}
      offers={
        report && (
          <PlayButton
            primary={report.outcome === "met"}
            rules={rulesAt(panel, turned, report.value)}
            title={panel.subject.title}
          >
            Play with it at {valueWords(report.value)}
          </PlayButton>
        )
      }
    >
      {report && <Search report={report} label={turned.label} />}
    </Study>
  );
}
