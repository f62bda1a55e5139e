// What can be done at one box or menu.
import { useState } from "preact/hooks";
import { Dialog } from "../parts/Dialog";
import { useTask } from "../parts/hooks";
import { Menu, useSeeking } from "./Menu";
import { PhraseChooser } from "./PhraseChooser";
import { TypedBox } from "./TypedBox";
import type { Chooser, Offer, TreeEdit, Typing } from "./types";

interface Props {
  chooser: Chooser;
  /** Its box has only just been added, so what is in it is there to be typed over. */
  fresh?: boolean;
  /** If it fails, the dialog stays as it is, and says why. */
  onChoose(edits: TreeEdit[], opens?: string): Promise<void>;
  onClose(): void;
}

const SCREENFUL = 40;

function editsFor({ edits, field }: Typing, text: string): TreeEdit[] {
  const line = text.trim().replace(/\s+/g, " ");
  return edits.map((edit, index) => (index === edits.length - 1 ? { ...edit, [field]: line } : edit));
}

function NameDialog({ offer, naming, onChoose, onClose }: Omit<Props, "chooser"> & { offer: Offer; naming: Typing }) {
  const [name, setName] = useState(naming.value);
  return (
    <Dialog
      title="What is it called?"
      submit="Add it"
      disabled={!name.trim()}
      onSubmit={() => onChoose([...offer.edits, ...editsFor(naming, name)])}
      onClose={onClose}
    >
      <p>{[offer.group, offer.words].filter(Boolean).join(": ")}.</p>
      <TypedBox typing={naming} label="Its name" value={name} onChange={setName} />
    </Dialog>
  );
}

export function ChooserDialog({ chooser: { title, help, offers, typing, phrase }, fresh, onChoose, onClose }: Props) {
  const [only, ...others] = offers;
  const [named, setNamed] = useState(others.length === 0 && !typing ? only : undefined);
  const [typed, setTyped] = useState(typing?.value ?? "");
  const task = useTask();
  const seeking = useSeeking(phrase ? [] : offers, SCREENFUL);
  if (named?.naming) return <NameDialog offer={named} naming={named.naming} onChoose={onChoose} onClose={onClose} />;

  const write = (text: string) => onChoose(typing && text !== typing.value ? editsFor(typing, text) : []);
  const offerButton = (offer: Offer) => (
    <button
      key={offer.words}
      type="button"
      class={offer.removes ? "removes" : ""}
      aria-pressed={offer.chosen}
      onClick={() => (offer.naming ? setNamed(offer) : task.run(() => onChoose(offer.edits, offer.opens)))}
    >
      {offer.words}
      {offer.warning && !offer.removes && <small>To be mended afterwards: {offer.warning}</small>}
    </button>
  );
  const menu = (grouped: boolean) => (
    <Menu
      items={(phrase ? offers : seeking.found).filter(({ removes, group }) => !removes && Boolean(group) === grouped)}
      show={offerButton}
    />
  );
  const removals = offers.filter(({ removes, warning }) => removes && !(fresh && warning));
  const warning = removals.find((offer) => offer.warning)?.warning;
  return (
    <Dialog
      title={title}
      wide={Boolean(phrase) || offers.length > 6}
      error={task.error}
      unsaved={typing !== undefined && typed !== typing.value}
      actions={removals.length > 0 && removals.map(offerButton)}
      submit={typing && !phrase ? "Done" : undefined}
      onSubmit={() => phrase || write(typed)}
      onClose={onClose}
    >
      {help && <p class="help">{help}</p>}
      {typing && !phrase && (
        <TypedBox typing={typing} label={title} selected={fresh} value={typed} onChange={setTyped} />
      )}
      <div class="seeking">{seeking.box}</div>
      {menu(false)}
      {phrase && (
        <PhraseChooser
          choices={phrase}
          typed={typed}
          onType={setTyped}
          onChoose={(text) => task.run(() => write(text))}
        />
      )}
      {menu(true)}
      {offers.length === 0 && !typing && !help && <p>Nothing more can be added here.</p>}
      {warning && <p class="help">If this is taken out, there will be something to mend: {warning}</p>}
    </Dialog>
  );
}
