// Asking for the player's own dice, with as few taps as the throw allows.
import { useState } from "preact/hooks";
import { useWindowEvent } from "../parts/hooks";
import type { ThrowQuestion } from "../types";
import { Die } from "./Dice";

const MOST_BUTTONS = 20;
const range = (least: number, most: number) => Array.from({ length: most - least + 1 }, (_, index) => least + index);

/** Any number, a digit at a time. It is sent as soon as no more digits could follow. */
function Keypad({ most, onNumber }: { most: number; onNumber(value: number): void }) {
  const [digits, setDigits] = useState("");
  // Percentile dice show two digits, and 00 for a hundred.
  const length = most === 100 ? 2 : String(most).length;
  function send(typed: string): void {
    setDigits("");
    onNumber(most === 100 && Number(typed) === 0 ? 100 : Number(typed));
  }
  const add = (digit: string) => (digits.length + 1 >= length ? send(digits + digit) : setDigits(digits + digit));
  useKeys((key) => /^\d$/.test(key) && add(key));
  return (
    <div class="keypad">
      <output aria-label="Typed so far">{digits.padEnd(length, "–")}</output>
      {[..."1234567890"].map((digit) => (
        <button type="button" key={digit} onClick={() => add(digit)}>
          {digit}
        </button>
      ))}
      <button type="button" class="small" disabled={!digits} onClick={() => setDigits("")}>
        Clear
      </button>
      <button type="button" class="small" disabled={!digits} onClick={() => send(digits)}>
        Enter
      </button>
    </div>
  );
}

/** Keys pressed anywhere but in a dialog. */
function useKeys(handle: (key: string) => void): void {
  useWindowEvent("keydown", (event) => {
    if (!event.ctrlKey && !event.metaKey && !event.altKey && !document.querySelector("dialog[open]")) handle(event.key);
  });
}

function Buttons({ values, sides, onNumber }: { values: number[]; sides?: number; onNumber(value: number): void }) {
  useKeys(
    (key) =>
      /^\d$/.test(key) && values.every((value) => value < 10) && values.includes(Number(key)) && onNumber(Number(key)),
  );
  return (
    <div class={`face-buttons ${values.length <= 6 ? "few" : ""}`}>
      {values.map((value) => (
        <button type="button" key={value} aria-label={String(value)} onClick={() => onNumber(value)}>
          {sides === 6 ? <Die face={value} sides={6} /> : value}
        </button>
      ))}
    </div>
  );
}

function Numbers(props: { values: number[]; sides?: number; onNumber(value: number): void }) {
  return props.values.length > MOST_BUTTONS ? (
    <Keypad most={Math.max(...props.values)} onNumber={props.onNumber} />
  ) : (
    <Buttons {...props} />
  );
}

const SUMMARIES: Record<string, string> = { total: "Total", hits: "How many", highest: "Highest" };

export function ThrowPad({ question, give }: { question: ThrowQuestion; give(line: string): void }) {
  const { summary, dice } = question;
  const [faces, setFaces] = useState<number[]>([]);
  const [byFaces, setByFaces] = useState(!summary);
  function add(face: number): void {
    const all = [...faces, face];
    setFaces(all.length < dice ? all : []);
    if (all.length === dice) give(all.join(" "));
  }
  const dieAt = (index: number) => question.each?.[index] ?? question;
  const next = dieAt(faces.length);
  const marks = next.marks ? [...new Set(next.marks)].sort((a, b) => a - b) : range(1, next.faces);
  return (
    <div class="pad">
      {summary && !byFaces ? (
        <>
          <p class="pad-title">
            {SUMMARIES[summary.word] ?? summary.word}, of {question.expression ?? `the ${dice} dice`}
          </p>
          <Numbers values={range(summary.least, summary.most)} onNumber={(value) => give(`${summary.word} ${value}`)} />
        </>
      ) : (
        <>
          {dice > 1 && (
            <p class="pad-title">
              Die {faces.length + 1} of {dice}
              {question.each && `, a d${next.marks ? `{${next.marks}}` : next.faces}`}{" "}
              <span class="faces">
                {faces.map((face, index) => (
                  <Die key={index} face={face} sides={dieAt(index).faces} />
                ))}
              </span>
              {faces.length > 0 && (
                <button type="button" class="small" onClick={() => setFaces([])}>
                  Start again
                </button>
              )}
            </p>
          )}
          <Numbers values={marks} sides={next.faces} onNumber={add} />
        </>
      )}
      <div class="button-row">
        <button type="button" onClick={() => give("")}>
          Throw for me
        </button>
        {summary && (
          <button type="button" onClick={() => setByFaces(!byFaces)}>
            {byFaces ? `Just give the ${summary.word}` : "Give each die"}
          </button>
        )}
      </div>
    </div>
  );
}
