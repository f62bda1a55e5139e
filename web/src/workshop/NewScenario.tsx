import { useState } from "preact/hooks";
import { TextBox } from "../parts/Boxes";
import { Choice } from "../parts/Choice";
import { Dialog } from "../parts/Dialog";
import { request } from "../server";
import type { Listed } from "../types";
import { type WorkshopPlace, workshopAddress } from "./address";
import { addUnder, fileNameFor } from "./files";
import { copyOf, extending, fromGame, onBlankMap, type Played, withValues } from "./start";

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

function Origins({ listed }: { listed: Listed[] }) {
  const examples = new Map([...listed].reverse().map(({ rules, rules_title }) => [rules, rules_title]));
  return (
    <>
      <optgroup label="A scenario">
        {listed.map(({ name, title }) => (
          <option key={name} value={name}>
            {title}
          </option>
        ))}
      </optgroup>
      <optgroup label="Bare rules, on a blank map">
        {[...examples].sort().map(([rules, title]) => (
          <option key={rules} value={BARE + rules}>
            {title}
          </option>
        ))}
      </optgroup>
    </>
  );
}

export function NewScenario({ place, listed, onClose }: { place: WorkshopPlace; listed: Listed[]; onClose(): void }) {
  const sound = listed.filter(({ error }) => !error);
  const [title, setTitle] = useState("");
  const [from, setFrom] = useState(place.from ?? sound[0]?.name ?? "");
  const [manner, setManner] = useState("changes");
  const bare = from.startsWith(BARE);

  async function firstText(): Promise<string> {
    if (place.game)
      return fromGame(await request<Played>("GET", `games/${encodeURIComponent(place.game)}/scenario`), title, sound);
    const text = bare ? await onBlankMap(from.slice(1)) : manner === "copy" ? await copyOf(from) : extending(from);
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
            <Origins listed={sound} />
          </select>
        </label>
      )}
      {!place.game && !bare && <Choice legend="Keep" options={MANNERS} value={manner} onChange={setManner} />}
    </Dialog>
  );
}
