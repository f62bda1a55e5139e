import { useEffect, useState } from "preact/hooks";
import { TextBox } from "../parts/Boxes";
import { Choice } from "../parts/Choice";
import { Dialog } from "../parts/Dialog";
import type { Listed, Listing } from "../types";
import { type WorkshopPlace, workshopAddress } from "./address";
import { addUnder, fileNameFor } from "./files";
import { type Blank, copyOf, extending, fromGame, onBlankMap, otherBlanks, withValues } from "./start";

const MANNERS = [
  {
    value: "changes",
    label: "Just my changes",
    about: "Your file says only what you change, and the rules sheet marks those as house rules.",
  },
  { value: "copy", label: "A full copy", about: "Your file starts as a copy of that one, with all its notes." },
];

// No scenario's name has a slash in it.
const BARE = "/";

const originOf = ({ name, is_rulebook }: Listed) => (is_rulebook ? BARE + name : name);

function Origins({ listed, rulebooks }: { listed: Listed[]; rulebooks: Listed[] }) {
  const bare = new Map([
    ...listed.filter(({ rulebook }) => !rulebook).map(({ rules, rules_title }) => [rules, rules_title] as const),
    ...rulebooks.map(({ name, title }) => [name, title] as const),
  ]);
  const own = listed.filter(({ is_rulebook }) => is_rulebook);
  return (
    <>
      {own.length > 0 && (
        <optgroup label="Your rulebooks, on a blank map">
          {own.map((rulebook) => (
            <option key={rulebook.name} value={originOf(rulebook)}>
              {rulebook.title}
            </option>
          ))}
        </optgroup>
      )}
      <optgroup label="A scenario">
        {listed
          .filter(({ is_rulebook }) => !is_rulebook)
          .map(({ name, title }) => (
            <option key={name} value={name}>
              {title}
            </option>
          ))}
      </optgroup>
      <optgroup label="Bare rules, on a blank map">
        {[...bare].sort().map(([rules, title]) => (
          <option key={rules} value={BARE + rules}>
            {title}
          </option>
        ))}
      </optgroup>
    </>
  );
}

export function NewScenario({ place, listing, onClose }: { place: WorkshopPlace; listing: Listing; onClose(): void }) {
  const sound = listing.scenarios.filter(({ error }) => !error);
  const [title, setTitle] = useState("");
  const first = sound.find(({ name }) => name === (place.from ?? name));
  const [from, setFrom] = useState(first ? originOf(first) : (place.from ?? ""));
  const [manner, setManner] = useState("changes");
  const bare = from.startsWith(BARE);
  const [others, setOthers] = useState<Blank[]>([]);
  const [kind, setKind] = useState("");
  useEffect(() => {
    let wanted = true;
    setOthers([]);
    if (bare)
      otherBlanks(from.slice(1)).then(
        (found) => wanted && setOthers(found),
        () => {},
      );
    return () => {
      wanted = false;
    };
  }, [from]);
  const other = others.find((each) => each.title === kind);

  async function firstText(): Promise<string> {
    if (place.game) return fromGame(place.game, title);
    const text = bare
      ? (other?.text ?? (await onBlankMap(from.slice(1))))
      : manner === "copy"
        ? await copyOf(from)
        : extending(from);
    return withValues(text, { title });
  }

  async function make(): Promise<void> {
    if (!title.trim()) throw new Error("Give it a title.");
    const { name } = await addUnder(fileNameFor(title), await firstText());
    const address = workshopAddress({ scenario: name, tab: bare ? "map" : undefined });
    if (place.game || place.from) location.replace(address);
    else location.hash = address;
  }

  return (
    <Dialog
      title={place.game ? "Keep these house rules" : "A new scenario"}
      onClose={onClose}
      onSubmit={make}
      submit="Make it"
    >
      {place.game && <p>The game's rules and cards, as they now stand, become a scenario of your own.</p>}
      <TextBox label="Title" autofocus value={title} onChange={setTitle} />
      {!place.game && (
        <label class="stacked">
          Start from
          <select value={from} onChange={(event) => setFrom(event.currentTarget.value)}>
            <Origins listed={sound} rulebooks={listing.rulebooks} />
          </select>
        </label>
      )}
      {others.length > 0 && (
        <Choice
          legend="Kind of map"
          options={[{ value: "", label: "Squares" }, ...others.map(({ title }) => ({ value: title, label: title }))]}
          value={other?.title ?? ""}
          onChange={setKind}
        />
      )}
      {!place.game && !bare && <Choice legend="Keep" options={MANNERS} value={manner} onChange={setManner} />}
    </Dialog>
  );
}
