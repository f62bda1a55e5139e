// "What does this setting do?"
import { useState } from "preact/hooks";
import { SelectBox } from "../../parts/Boxes";
import type { PanelProps } from "../subject";
import { useJob } from "../useJob";
import { PlayButton } from "./PlayButton";
import type { Swept } from "./reports";
import { Study } from "./Study";
import { useTrial } from "./Trial";
import { rulesAt, type Turned, useDial } from "./useDial";
import { ValuesChart, valueWords } from "./ValuesChart";
import { ValuesTable } from "./ValuesTable";

interface ResultProps {
  panel: PanelProps;
  report: Swept;
  turned: Turned;
}

function Results({ panel, report, turned }: ResultProps) {
  const [wanted, setWanted] = useState<string>();
  const others = report.figures.filter(({ kind }) => kind !== "wins");
  const other = others.find(({ label }) => label === wanted) ?? others.find(({ share }) => !share) ?? others[0];
  const options = others.map(({ label }) => ({ value: label, label }));
  const figure = other ? report.figures.indexOf(other) : -1;
  const side = report.figures.findIndex(({ name }) => name === report.side);
  return (
    <>
      <ValuesChart
        title={report.figures[side]?.label ?? ""}
        help="The shading, or the line through a point, is the likely range."
        report={report}
        label={turned.label}
        figure={side}
      />
      {other && (
        <>
          <SelectBox label="Also show" value={other.label} options={options} onChange={setWanted} />
          <ValuesChart title={other.label} help={other.help} report={report} label={turned.label} figure={figure} />
        </>
      )}
      <ValuesTable
        report={report}
        label={turned.label}
        columns={other ? [0, 1, figure] : [0, 1]}
        offer={(value) => (
          <PlayButton rules={rulesAt(panel, turned, value)} subject={panel.subject}>
            Play with {valueWords(report, value)}
          </PlayButton>
        )}
      />
    </>
  );
}

export function Sweep(panel: PanelProps) {
  const dial = useDial(panel);
  const trial = useTrial(panel.subject);
  const job = useJob<Swept>();
  const report = job.result;
  return (
    <Study
      title="Which rule would you vary?"
      form={
        <>
          {dial.form}
          {trial.form(true)}
        </>
      }
      question={dial.request && { kind: "sweep", ...trial.request, ...dial.request }}
      action={dial.request ? `Vary ${dial.request.label}` : "Choose a rule to vary"}
      invitation="Choose one rule. Sandtable plays it at several values, and charts what each does to the game."
      job={job}
      games={report && Math.max(...report.values.map(({ games }) => games))}
    >
      {report && <Results panel={panel} report={report} turned={job.asked as Turned} />}
    </Study>
  );
}
