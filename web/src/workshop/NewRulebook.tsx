import { useState } from "preact/hooks";
import { SelectBox, TextBox } from "../parts/Boxes";
import { Dialog } from "../parts/Dialog";
import type { Listed } from "../types";
import { workshopAddress } from "./address";
import { addUnder, fileNameFor } from "./files";
import { rulebookText } from "./start";

// No rulebook's name has a slash in it.
const STARTER = { value: "/", label: "A small game", about: "A page of rules that plays as it is, to build on." };

export function NewRulebook({ builtIn, onClose }: { builtIn: Listed[]; onClose(): void }) {
  const [title, setTitle] = useState("");
  const [from, setFrom] = useState(STARTER.value);
  const copies = builtIn.map(({ name, title, about }) => ({ value: name, label: `A copy of ${title}`, about }));
  const origins = [STARTER, ...copies];

  async function make(): Promise<void> {
    const text = await rulebookText(title, from === STARTER.value ? undefined : from);
    location.hash = workshopAddress({ scenario: (await addUnder(fileNameFor(title), text)).name });
  }

  return (
    <Dialog title="A new rulebook" onClose={onClose} onSubmit={make} submit="Make it">
      <p>
        A rulebook is a battle's rules, which you can change as you like. The opponent, the odds and the lab all work
        from it.
      </p>
      <TextBox label="Title" autofocus value={title} onChange={setTitle} />
      <SelectBox
        label="Start from"
        help={origins.find(({ value }) => value === from)?.about}
        options={origins}
        value={from}
        onChange={setFrom}
      />
    </Dialog>
  );
}
