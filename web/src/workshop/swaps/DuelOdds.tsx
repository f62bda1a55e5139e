// The exact odds of one unit's order at another, under the rules as they are on the screen.
import { useRef, useState } from "preact/hooks";
import { SelectBox } from "../../parts/Boxes";
import { Problem } from "../../parts/Dialog";
import { Fold } from "../../parts/Fold";
import { capitalise, looksAlike, percent } from "../../words";
import { type DraftText, useAsked } from "./parts";

interface Circumstance {
  key: string;
  owner: string;
  label: string;
  options: string[];
  picked: string;
  minor: boolean;
}

/** It has its outcomes, or else the reason that the order cannot be given. */
interface Odds {
  outcomes?: { text: string; probability: number }[];
  refusal?: string;
  samples?: number;
  replied?: boolean;
}

interface Duel {
  circumstances?: Circumstance[];
  odds?: Odds;
  /** Under the saved file, if they differ. */
  were?: Odds;
  refusal?: string;
}

const chanceOf = (odds: Odds, outcome: string) => odds.outcomes?.find(({ text }) => text === outcome)?.probability;
const shown = (chance?: number) => (chance === undefined ? "–" : percent(chance));

function Chances({ odds, were }: { odds: Odds; were?: Odds }) {
  if (!odds.outcomes) return <p class="duel-refusal">{odds.refusal}</p>;
  const old = were?.outcomes && were;
  const outcomes = new Set([...odds.outcomes, ...(old?.outcomes ?? [])].map(({ text }) => text));
  return (
    <>
      <table>
        <thead>
          <tr>
            <th>What happens</th>
            {old && <th>Was</th>}
            <th>{old ? "Now" : "Chance"}</th>
          </tr>
        </thead>
        <tbody>
          {[...outcomes].map((text) => (
            <tr key={text} style={{ "--chance": `${100 * (chanceOf(odds, text) ?? 0)}%` }}>
              <td>{text}</td>
              {old && <td class="was">{shown(chanceOf(old, text))}</td>}
              <td>
                <b>{shown(chanceOf(odds, text))}</b>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="help">
        {odds.samples ? `Estimated from ${odds.samples.toLocaleString("en")} trials` : "Exact"}, once the unit has its
        order. {odds.replied && "Any choice is made as the sensible opponent would make it. "}
        {old && "“Was” is under the rules as they are saved."}
        {were?.refusal && "Under the rules as they are saved, this order could not be given."}
      </p>
    </>
  );
}

/** With an `order`, it shows that one, or nothing if it is not aimed at a unit. Otherwise the player picks. */
export function DuelOdds({ name, text, order, heading }: DraftText & { order?: string; heading?: string }) {
  const [picks, setPicks] = useState<Record<string, string>>({});
  const { data, error, stale } = useAsked<Duel>("workshop/odds", {
    name,
    text,
    picks: { ...picks, ...(order && { order }) },
  });
  // While the draft has a mistake, the boxes stay as they were.
  const latest = useRef<Circumstance[]>([]);
  latest.current = data?.circumstances ?? latest.current;
  const all = latest.current.filter(({ key }) => key !== "order" || !order);
  const aimed = !order || latest.current.some(({ key, picked }) => key === "order" && looksAlike(picked, order));
  const owners = [...new Set(all.map(({ owner }) => owner))];

  /** The units stay as they are shown, until another order is picked. */
  function pick(key: string, option: string): void {
    const seen = all.filter((one) => !one.minor && key !== "order").map((one) => [one.key, one.picked]);
    setPicks({ ...Object.fromEntries(seen), ...(key !== "order" && picks), [key]: option });
  }
  const box = ({ key, label, options, picked }: Circumstance) => (
    <SelectBox
      key={key}
      label={label}
      options={options.map((value) => ({ value, label: capitalise(value) }))}
      value={stale && options.includes(picks[key] ?? "") ? (picks[key] as string) : picked}
      onChange={(option) => pick(key, option)}
    />
  );

  if (!aimed) return null;
  return (
    <div class="duel" aria-busy={stale}>
      {heading && <h3>{heading}</h3>}
      {owners.map((owner) => {
        const own = all.filter((one) => one.owner === owner);
        const minor = own.filter((one) => one.minor);
        const boxes = <div class="duel-boxes">{own.filter((one) => !one.minor).map(box)}</div>;
        return owner ? (
          <fieldset key={owner}>
            <legend>{owner}</legend>
            {boxes}
            {minor.length > 0 && (
              <Fold title="Its condition">
                <div class="duel-boxes">{minor.map(box)}</div>
              </Fold>
            )}
          </fieldset>
        ) : (
          <div key={owner}>{boxes}</div>
        );
      })}
      <div role="status">
        <Problem text={error} />
        {data?.refusal && <p class="duel-refusal">{data.refusal}</p>}
        {data?.odds && <Chances odds={data.odds} were={data.were} />}
      </div>
    </div>
  );
}
