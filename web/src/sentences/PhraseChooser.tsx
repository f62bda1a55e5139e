// Choosing a condition or an amount: ready made, built from its parts, or typed.
import { useState } from "preact/hooks";
import { CheckBox, SelectBox } from "../parts/Boxes";
import { Choice } from "../parts/Choice";
import { IconButton } from "../parts/Icon";
import { inGroups, Menu, useSeeking } from "./Menu";
import { NumberBox } from "./TypedBox";
import type { PhraseChoices, Piece } from "./types";

type Portion = { join: string; text: string };
type Subjects = NonNullable<PhraseChoices["subjects"]>;

const A_NUMBER = "a number";
const asOptions = (pieces: Piece[]) => pieces.map(({ text, words }) => ({ value: text, label: words }));

function UseButton({ children, onUse }: { children: string; onUse(): void }) {
  return (
    <button type="submit" class="primary" onClick={onUse}>
      {children}
    </button>
  );
}

function Comparison({ subjects, onPick }: { subjects: Subjects; onPick(text: string): void }) {
  const [picked, setPicked] = useState({ subject: "", sign: "", value: "" });
  const [number, setNumber] = useState("1");
  const subject = subjects.find(({ text }) => text === picked.subject) ?? subjects[0];
  if (!subject) return null;
  const values = subject.values ?? [{ text: A_NUMBER, words: A_NUMBER }, ...subjects.filter((one) => !one.values)];
  const among = (pieces: Piece[], text: string) => (pieces.find((one) => one.text === text) ?? pieces[0])?.text ?? "";
  const sign = among(subject.signs, picked.sign);
  const value = among(values, picked.value);
  return (
    <>
      <label class="stacked">
        What
        <select value={subject.text} onChange={(event) => setPicked({ ...picked, subject: event.currentTarget.value })}>
          {inGroups(subjects).map(([name, items]) => (
            <optgroup key={name} label={name}>
              {items.map(({ text, words }) => (
                <option key={text} value={text}>
                  {words}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      </label>
      <div class="box-pair">
        <SelectBox
          label="How"
          options={asOptions(subject.signs)}
          value={sign}
          onChange={(sign) => setPicked({ ...picked, sign })}
        />
        <SelectBox
          label="With"
          options={asOptions(values)}
          value={value}
          onChange={(value) => setPicked({ ...picked, value })}
        />
      </div>
      {value === A_NUMBER && <NumberBox label="The number" value={number} onChange={setNumber} />}
      <UseButton onUse={() => onPick(subject.text + sign + (value === A_NUMBER ? number : value))}>Use this</UseButton>
    </>
  );
}

function ReadyMade({ ready, onPick }: { ready: PhraseChoices["ready"]; onPick(text: string): void }) {
  const [denied, setDenied] = useState(false);
  const { box, found } = useSeeking(ready.map((piece) => ({ ...piece, ...(denied && piece.opposite) })));
  return (
    <>
      <div class="seeking">
        {box}
        {ready.some(({ opposite }) => opposite) && (
          <CheckBox label="The opposite" checked={denied} onChange={setDenied} />
        )}
      </div>
      <Menu
        items={found}
        show={({ text, words }) => (
          <button key={text} type="button" onClick={() => onPick(text)}>
            {words}
          </button>
        )}
      />
    </>
  );
}

interface Props {
  choices: PhraseChoices;
  /** The box in which the whole can be typed. */
  typed: string;
  onType(text: string): void;
  onChoose(text: string): void;
}

export function PhraseChooser({ choices, typed, onType, onChoose }: Props) {
  const { portions, joins, ready, subjects, numeric, ending } = choices;
  // The next thing that is picked takes the place of one portion, or comes after them all with a join.
  const [place, setPlace] = useState<number | string>(0);
  const [way, setWay] = useState("ready");
  const [number, setNumber] = useState(/^-?\d+$/.exec(portions[0]?.text ?? "")?.[0] ?? "1");
  const write = (all: Portion[]) => onChoose(all.map(({ join, text }, i) => (i ? join : "") + text).join("") + ending);
  function pick(text: string): void {
    if (typeof place === "string" || portions.length === 0) write([...portions, { join: String(place), text }]);
    else write(portions.map((portion, index) => (index === place ? { ...portion, text } : portion)));
  }
  const ways = [
    { value: "ready", label: "Choose" },
    ...(subjects?.length ? [{ value: "compare", label: "Compare" }] : []),
    { value: "type", label: "Type it" },
  ];
  return (
    <>
      {portions.length > 0 && way !== "type" && (
        <div class="portions">
          {portions.map(({ join, words }, index) => (
            <span key={index}>
              {joins.find(({ text }) => text === join)?.words}
              <button type="button" aria-pressed={place === index} onClick={() => setPlace(index)}>
                {words}
              </button>
              {portions.length > 1 && (
                <IconButton
                  name="close"
                  label={`Take out: ${words}`}
                  onClick={() => write(portions.filter((_, other) => other !== index))}
                />
              )}
            </span>
          ))}
          {joins.map(({ text, words }) => (
            <button key={text} type="button" class="join" aria-pressed={place === text} onClick={() => setPlace(text)}>
              {words}…
            </button>
          ))}
        </div>
      )}
      <Choice
        legend={typeof place === "string" ? "What comes next" : portions.length ? "In its place" : ""}
        options={ways}
        value={way}
        onChange={setWay}
      />
      {way === "ready" && numeric && (
        <div class="seeking">
          <NumberBox label="The number" value={number} onChange={setNumber} />
          <UseButton onUse={() => pick(number)}>Use this number</UseButton>
        </div>
      )}
      {way === "ready" && <ReadyMade ready={ready} onPick={pick} />}
      {way === "compare" && subjects && <Comparison subjects={subjects} onPick={pick} />}
      {way === "type" && (
        <>
          <textarea
            class="prose"
            rows={2}
            aria-label="As it is written"
            autocapitalize="none"
            value={typed}
            onInput={(event) => onType(event.currentTarget.value)}
          />
          <UseButton onUse={() => onChoose(typed)}>Use this</UseButton>
        </>
      )}
    </>
  );
}
