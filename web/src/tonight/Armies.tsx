// Choosing the two armies, adding one, and saying once how any unknown units fight.
import { useState } from "preact/hooks";
import { Counter } from "../collection/Counter";
import { KINDS, QUALITIES } from "../collection/types";
import { SelectBox, TextBox } from "../parts/Boxes";
import { Dialog } from "../parts/Dialog";
import { request } from "../server";
import { capitalise, counted, looksAlike } from "../words";
import type { Army, Troops } from "./types";

/** As a request names it. */
export const armyValue = ({ name, sample }: Army) => (sample ? `sample ${name}` : name);

const unitsIn = (army: Army) => army.units.reduce((sum, { painted }) => sum + painted, 0);

export function ArmyChoice(props: { label: string; armies: Army[]; value: string; onChange(value: string): void }) {
  const army = props.armies.find((each) => armyValue(each) === props.value);
  return (
    <>
      {" "}
      <SelectBox
        label={props.label}
        value={props.value}
        options={props.armies.map((each) => ({
          value: armyValue(each),
          label: `${each.name} (${each.sample ? "sample" : counted(unitsIn(each), "painted unit")})`,
        }))}
        onChange={props.onChange}
      />
      <p class="help">{army?.units.map(({ painted, type }) => `${type} (${painted})`).join(", ")}</p>
    </>
  );
}

export type Answers = Record<string, Pick<Troops, "kind" | "quality">>;

const keyOf = ({ army, type }: Troops) => `${army}\n${type}`;
const optionsOf = (words: string[]) => words.map((value) => ({ value, label: capitalise(value) }));

export function unknownIn(armies: (Army | undefined)[]): Troops[] {
  const all = armies.flatMap((army) => army?.units.filter(({ known }) => !known) ?? []);
  return all.filter((troops, index) => all.findIndex((other) => keyOf(other) === keyOf(troops)) === index);
}

/** A guess that has been left as it is counts as an answer. */
export async function rememberAnswers(unknown: Troops[], answers: Answers): Promise<void> {
  for (const troops of unknown) {
    const { kind, quality } = answers[keyOf(troops)] ?? troops;
    await request("POST", "collection", { army: troops.army, type: troops.type, fights_as: `${quality} ${kind}` });
  }
}

export function Unknown({
  unknown,
  answers,
  onChange,
}: {
  unknown: Troops[];
  answers: Answers;
  onChange(answers: Answers): void;
}) {
  if (unknown.length === 0) return null;
  return (
    <fieldset class="unknown-units">
      <legend>How do these fight? You are asked only once.</legend>
      {unknown.map((troops) => {
        const { kind, quality } = answers[keyOf(troops)] ?? troops;
        const answer = (change: object) => onChange({ ...answers, [keyOf(troops)]: { kind, quality, ...change } });
        return (
          <div key={keyOf(troops)}>
            <SelectBox
              label={`${troops.type}: kind`}
              value={kind}
              options={optionsOf(KINDS)}
              onChange={(kind) => answer({ kind })}
            />
            <SelectBox
              label={`${troops.type}: how good`}
              value={quality}
              options={optionsOf(QUALITIES)}
              onChange={(quality) => answer({ quality })}
            />
          </div>
        );
      })}
    </fieldset>
  );
}

const BLANK = { type: "", painted: 2 };

/** Adds a whole army to the collection at once. */
export function NewArmyDialog({
  armies,
  onAdded,
  onClose,
}: {
  armies: Army[];
  onAdded(name: string): void;
  onClose(): void;
}) {
  const [name, setName] = useState("");
  const [lines, setLines] = useState([BLANK, BLANK, BLANK]);
  const [pattern, setPattern] = useState("");
  const samples = armies.filter(({ sample }) => sample);
  const filled = lines.filter(({ type, painted }) => type.trim() && painted > 0);

  /** It takes the place of only what the last sample put there, and the player has not changed. */
  function startFrom(value: string): void {
    const linesOf = (sample: string) => samples.find((each) => each.name === sample)?.units ?? [];
    const own = lines.filter(
      ({ type, painted }) =>
        type.trim() && !linesOf(pattern).some((old) => old.type === type && old.painted === painted),
    );
    const added = linesOf(value).filter(({ type }) => !own.some((line) => looksAlike(line.type.trim(), type)));
    setPattern(value);
    if (name === "" || name === pattern) setName(value);
    setLines([...own, ...added.map(({ type, painted }) => ({ type, painted })), BLANK]);
  }

  function change(index: number, part: object): void {
    const changed = lines.map((line, place) => (place === index ? { ...line, ...part } : line));
    setLines(changed.at(-1)?.type.trim() ? [...changed, BLANK] : changed);
  }

  async function add(): Promise<void> {
    const army = name.trim().replace(/\s+/g, " ");
    if (!army || filled.length === 0) throw new Error("Give the army a name, and at least one type of unit.");
    if (army.includes("/")) throw new Error("Leave the / out of its name: that stands between two armies.");
    if (armies.some((other) => !other.sample && other.units.some((troops) => looksAlike(troops.army, army))))
      throw new Error(`Your collection has ${army} already. Change them there, or give this army another name.`);
    for (const { type } of filled) {
      const alike = filled.filter((line) => looksAlike(line.type.trim(), type.trim()));
      const painted = alike.reduce((sum, line) => sum + line.painted, 0);
      const like = samples.find(({ name }) => name === pattern)?.units.find((troops) => troops.type === type);
      await request("POST", "collection", { army, type, painted, fights_as: like && `${like.quality} ${like.kind}` });
    }
    onAdded(army);
  }

  return (
    <Dialog
      title="An army of your own"
      submit="Add it"
      unsaved={name !== "" || filled.length > 0}
      onSubmit={add}
      onClose={onClose}
    >
      <SelectBox
        label="Start from a sample"
        value={pattern}
        options={[{ value: "", label: "None" }, ...samples.map(({ name }) => ({ value: name, label: name }))]}
        onChange={startFrom}
      />
      <TextBox label="Army" placeholder="Carthaginians" value={name} onChange={setName} />
      {lines.map(({ type, painted }, index) => (
        <div class="army-line" key={index}>
          <TextBox label={`Type of unit ${index + 1}`} value={type} onChange={(type) => change(index, { type })} />
          <Counter
            label={`Units of type ${index + 1}`}
            value={painted}
            onChange={(painted) => change(index, { painted })}
          />
        </div>
      ))}
      <p class="help">
        Count units, not figures, and call them what you like. They go into your collection, but for any that you set to
        0.
      </p>
    </Dialog>
  );
}
