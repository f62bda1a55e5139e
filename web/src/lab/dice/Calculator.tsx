// The dice calculator: exact odds, worked out as the player types.

import { useEffect, useState } from "preact/hooks";
import { TextBox } from "../../parts/Boxes";
import { Chart, inks } from "../../parts/Chart";
import { Choice } from "../../parts/Choice";
import { useFetch } from "../../parts/hooks";
import { recall, remember } from "../../parts/storage";
import { query } from "../../server";
import { type Band, type Calculation, figureOf, type Measure, measures, nameOf, summaryOf } from "./calculation";

const PAUSE_MS = 300;

const EXAMPLES = [
  ["2d6 + 1", "Add up two dice, and 1"],
  ["2d6 - d6", "One throw against another"],
  ["12d6 4+", "How many dice show 4 or more"],
  ["12d6 4+ reroll misses", "Throw the misses again; or reroll 1s"],
  ["2d6!", "Each 6 explodes: throw another, and add it"],
  ["(2d6) >= 7", "Whether the total is 7 or more"],
  ["4d6kh3", "Keep the highest three; kl keeps the lowest"],
  ["max(0, 5d6kh1 - 2)", "The best die less 2, but never below 0"],
  ["2d{2,3,3,4,4,5}", "Two average dice, or any faces you like"],
  ["d10 * 7", "Multiply; / divides, and rounds down"],
  ["d%", "Percentile dice"],
  ["d66", "Two d6, as tens and units"],
] as const;

function Bars({ calculation, measure }: { calculation: Calculation; measure: Measure }) {
  const { bands } = calculation;
  const x = (band: Band) => nameOf(band, measure);
  const longest = Math.max(...bands.map((band) => x(band).length));
  return (
    <Chart
      title={measures.find(({ value }) => value === measure)?.title ?? ""}
      alternative={`A bar chart of ${calculation.expression}. The table below has its figures.`}
      options={(plot, width) => {
        const room = (width - 60) / bands.length;
        const every = Math.ceil((8 * longest + 10) / room);
        return {
          height: 280,
          marginLeft: 52,
          marginBottom: 42,
          x: {
            type: "band",
            domain: bands.map(x),
            ticks: bands.filter((_, index) => index % every === Math.floor(every / 2)).map(x),
            label: "Result",
            padding: room > 120 ? 0.5 : 0.12,
          },
          y: { grid: true, label: null, ticks: 5, tickFormat: (chance: number) => `${+(100 * chance).toFixed(1)}%` },
          marks: [plot.barY(bands, { x, y: measure, fill: inks.second }), plot.ruleY([0])],
        };
      }}
    />
  );
}

function Answer({ calculation, stale }: { calculation: Calculation; stale: boolean }) {
  const [measure, setMeasure] = useState<Measure>("probability");
  return (
    <section class="lab-card" aria-label="The odds">
      <div role="status">
        <h2 class="notation">{calculation.expression}</h2>
        <p>
          {stale && "These are the last dice that could be read. "}
          {calculation.note} {summaryOf(calculation)}
        </p>
      </div>
      <Choice legend="Chart" value={measure} options={measures} onChange={(value) => setMeasure(value as Measure)} />
      <Bars calculation={calculation} measure={measure} />
      <table class="odds-table">
        <thead>
          <tr>
            <th scope="col">Result</th>
            {measures.map(({ label }) => (
              <th scope="col" key={label}>
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {calculation.bands.map((band) => (
            <tr key={band.from}>
              <th scope="row">{nameOf(band)}</th>
              {measures.map(({ value }) => (
                <td key={value}>{figureOf(calculation, band, value)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function Calculator() {
  const [typed, setTyped] = useState(() => recall<string>("dice") ?? "2d6");
  const [asked, setAsked] = useState(typed);
  const [kept, setKept] = useState<Calculation>();
  const { data, error } = useFetch<Calculation>(`odds${query({ expression: asked })}`);
  useEffect(() => {
    const timer = setTimeout(() => typed.trim() && setAsked(typed), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  useEffect(() => {
    if (!data) return;
    setKept(data);
    remember("dice", data.expression);
  }, [data]);
  function ask(text: string): void {
    setTyped(text);
    setAsked(text);
  }
  const shown = data ?? kept;
  return (
    <div class="lab-columns">
      <form
        class="lab-card"
        onSubmit={(event) => {
          event.preventDefault();
          ask(typed);
        }}
      >
        <h2>What are the odds?</h2>
        <TextBox
          label="Dice"
          class="notation"
          value={typed}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          aria-invalid={error !== undefined}
          onChange={setTyped}
        />
        {error && (
          <p class="problem" role="status">
            {error}
          </p>
        )}
        <div class="dice-examples">
          {EXAMPLES.map(([text, about]) => (
            <button type="button" class="order" key={text} onClick={() => ask(text)}>
              <strong>{text}</strong>
              <span class="hint">{about}</span>
            </button>
          ))}
        </div>
        <p class="help">A game's rules take the same notation, wherever they name a throw.</p>
      </form>
      {shown && <Answer calculation={shown} stale={!data} />}
    </div>
  );
}
