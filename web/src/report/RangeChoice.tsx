import { useState } from "preact/hooks";
import { SelectBox } from "../parts/Boxes";
import { Choice } from "../parts/Choice";
import type { Range, Report } from "./report";

function Numbers(props: { label: string; from: number; to: number; value: number; onChange(value: number): void }) {
  const { label, from, to, value, onChange } = props;
  const numbers = Array.from({ length: to - from + 1 }, (_, at) => String(from + at));
  const options = numbers.map((number) => ({ value: number, label: number }));
  return <SelectBox label={label} value={String(value)} options={options} onChange={(now) => onChange(Number(now))} />;
}

/** `whole` is any report of the game, for its numbers of turns and battles. */
export function RangeChoice({ whole, onChange }: { whole: Report; onChange(range: Range): void }) {
  const { turn_name: turn, battles } = whole;
  const turns = Math.max(whole.turns, 1);
  const [chosen, setChosen] = useState({ kind: "whole", from: 1, to: turns, battle: battles });
  function choose(change: Partial<typeof chosen>): void {
    const next = { ...chosen, ...change };
    next.to = Math.max(next.from, next.to);
    setChosen(next);
    const ranges: Record<string, Range> = {
      since: { since_last: "true" },
      turns: { turns: `${next.from}..${next.to}` },
      battle: { battle: String(next.battle) },
    };
    onChange(ranges[next.kind] ?? {});
  }
  const options = [
    { value: "whole", label: "The whole game" },
    { value: "since", label: "Since the last report", about: "All since you last saved or copied one." },
    { value: "turns", label: `Some ${turn}s` },
    ...(battles > 0 ? [{ value: "battle", label: "One battle" }] : []),
  ];
  return (
    <>
      <Choice legend="It covers" options={options} value={chosen.kind} onChange={(kind) => choose({ kind })} />
      {chosen.kind === "turns" && (
        <div class="lab-subject">
          <Numbers
            label={`From ${turn}`}
            from={1}
            to={turns}
            value={chosen.from}
            onChange={(from) => choose({ from })}
          />
          <Numbers
            label={`To ${turn}`}
            from={chosen.from}
            to={turns}
            value={chosen.to}
            onChange={(to) => choose({ to })}
          />
        </div>
      )}
      {chosen.kind === "battle" && (
        <div class="lab-subject">
          <Numbers
            label="Battle"
            from={1}
            to={battles}
            value={chosen.battle}
            onChange={(battle) => choose({ battle })}
          />
        </div>
      )}
    </>
  );
}
