// The game that has been diced, part by part. Any part can be kept while the rest is diced again.
import { useState } from "preact/hooks";
import { NewGame } from "../home/NewGame";
import { CheckBox } from "../parts/Boxes";
import { Problem } from "../parts/Dialog";
import { useTask } from "../parts/hooks";
import { Icon } from "../parts/Icon";
import { BriefingPrintDialog } from "../print/BriefingPrintDialog";
import { capitalise } from "../words";
import { workshopAddress } from "../workshop/address";
import type { Evening } from "./types";

/** The parts that each makes no sense without. */
const NEEDS: Record<string, string[]> = { objectives: ["mission", "ground"], arrivals: ["mission"] };

function partsOf({ mission, about, turns, table, sides, objectives, twist_about }: Evening): Record<string, string[]> {
  const orders =
    sides[0]?.orders === sides[1]?.orders
      ? [sides[0]?.orders ?? ""]
      : sides.map(({ name, orders }) => `${name}: ${orders}`);
  return {
    mission: [`${capitalise(mission)}, in ${turns} turns. ${about}`, ...orders],
    ground: [
      `As the map has it: ${table.columns} by ${table.rows} ${table.hexes ? "hexes" : "squares"}, each ${table.cell} inches across.`,
    ],
    objectives: [objectives.join(", ")],
    forces: sides.map(({ name, forces }) => `${name}: ${forces}.`),
    arrivals: sides.map(({ name, arrivals }) => `${name}: ${arrivals}.`),
    twist: [twist_about ?? "None."],
  };
}

interface Props {
  evening: Evening;
  error?: string;
  save(): Promise<string>;
  onAgain(kept: string[]): Promise<void>;
  onBack(): void;
}

export function Diced({ evening, error, save, onAgain, onBack }: Props) {
  const [kept, setKept] = useState<string[]>([]);
  const [opened, setOpened] = useState<{ what: "briefing" | "game"; name: string }>();
  const task = useTask();
  const open = (what: "briefing" | "game") => task.run(() => save().then((name) => setOpened({ what, name })));
  const busy = Boolean(evening.job) && !error;

  function keep(part: string, on: boolean): void {
    const others = kept.filter((each) => each !== part && (on || !NEEDS[each]?.includes(part)));
    setKept(on ? [...new Set([...others, part, ...(NEEDS[part] ?? [])])] : others);
  }

  return (
    <div class="tonight-game">
      <div>
        <h2>{evening.title}</h2>
        <div
          class="tonight-map"
          role="img"
          aria-label="The table"
          dangerouslySetInnerHTML={{ __html: evening.picture }}
        />
        <p class={`evenness ${busy ? "busy" : ""}`} role="status">
          {busy ? "Trying it out, to make it even. The forces and turns may change…" : evening.evenness.verdict}
        </p>
        {evening.notes.map((note) => (
          <p class="help" key={note}>
            {note}
          </p>
        ))}
      </div>
      <ul class="tonight-parts">
        {Object.entries(partsOf(evening)).map(([part, lines]) => (
          <li key={part}>
            <h3>{capitalise(part)}</h3>
            <CheckBox label={`Keep the ${part}`} checked={kept.includes(part)} onChange={(on) => keep(part, on)} />
            {lines.map((line, index) => (
              <p key={index}>{line}</p>
            ))}
          </li>
        ))}
      </ul>
      <div class="tonight-actions">
        <Problem text={task.error ?? error} />
        <div class="button-row">
          <button type="button" onClick={onBack}>
            <Icon name="back" /> Armies and table
          </button>
          <button type="button" onClick={() => task.run(() => onAgain(kept))}>
            {kept.length > 0 ? "Dice the rest again" : "Dice again"}
          </button>
          <button
            type="button"
            disabled={busy}
            onClick={() =>
              task.run(async () => {
                location.hash = workshopAddress({ scenario: await save() });
              })
            }
          >
            <Icon name="pencil" /> Change it
          </button>
          <button type="button" class="primary" disabled={busy} onClick={() => open("briefing")}>
            <Icon name="print" /> Print the briefing
          </button>
          <button type="button" class="primary" disabled={busy} onClick={() => open("game")}>
            Play it
          </button>
        </div>
      </div>
      {opened?.what === "briefing" && (
        <BriefingPrintDialog scenario={opened.name} title={evening.title} onClose={() => setOpened(undefined)} />
      )}
      {opened?.what === "game" && (
        <NewGame
          listed={{ name: opened.name, title: evening.title, about: evening.about, own_book: evening.own_book }}
          atTable
          onClose={() => setOpened(undefined)}
        />
      )}
    </div>
  );
}
