import { useState } from "preact/hooks";
import { openGame } from "../address";
import { FiguresChoice } from "../collection/FiguresChoice";
import { useEdited } from "../forms/changes";
import { FieldsForm } from "../forms/FieldsForm";
import { useMistakes } from "../forms/useMistakes";
import { same } from "../forms/values";
import { GeneralChoice, withGeneral } from "../generals/GeneralChoice";
import { openLab } from "../lab/address";
import { TextBox } from "../parts/Boxes";
import { Choice } from "../parts/Choice";
import { Dialog, Problem } from "../parts/Dialog";
import { Fold } from "../parts/Fold";
import { useFetch, useTask } from "../parts/hooks";
import { Icon } from "../parts/Icon";
import { OpponentChoice, SeatingOptions, SideChoice, TableChoice, usualOpponent } from "../parts/SeatingForm";
import { remember } from "../parts/storage";
import { PrintDialog } from "../print/PrintDialog";
import { query, request } from "../server";
import { Thinking } from "../table/Thinking";
import type { JsonObject, Listed, Scenario, Seating } from "../types";
import { titleOf } from "../words";
import { workshopAddress } from "../workshop/address";
import { FogChoice } from "./FogChoice";

function usualSeating({ sides, has_battles }: Scenario): Seating {
  const mine = sides.find((side) => !side.automatic);
  return {
    players: Object.fromEntries(
      sides.map((side) => [
        side.id,
        side === mine ? "you" : side.automatic && !has_battles ? "drill" : usualOpponent(),
      ]),
    ),
    dice: Object.fromEntries(sides.map((side) => [side.id, "auto"])),
    battles: "ask",
    real_table: false,
  };
}

function changedFrom(original: JsonObject, settings: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(settings).filter(([key, value]) => !same(value, original[key])));
}

async function startGame(body: object): Promise<void> {
  const { game } = await request<{ game: string }>("POST", "games", body);
  remember(`seen ${game}`, 0);
  openGame(game);
}

/** As if the player had tapped Start without changing anything. */
export async function startUsualGame(name: string): Promise<void> {
  const scenario = await request<Scenario>("GET", `scenarios/${encodeURIComponent(name)}`);
  await startGame({ scenario: name, ...usualSeating(scenario) });
}

interface Props {
  listed: Listed;
  /** Those that the lab has tried. */
  rules?: { variant?: string; settings?: JsonObject };
  /** The player has a table set out for it. */
  atTable?: boolean;
  onClose(): void;
}

export function NewGame({ listed, rules, atTable = false, onClose }: Props) {
  const [variant, setVariant] = useState(rules?.variant);
  const [chosenSeating, setSeating] = useState<Seating>();
  const [seed, setSeed] = useState("");
  const [printing, setPrinting] = useState(false);
  const fetched = useFetch<Scenario>(`scenarios/${encodeURIComponent(listed.name)}${query({ variant })}`);
  const { data: scenario, error } = fetched;
  const {
    value: settings,
    set: setSettings,
    loss,
  } = useEdited(scenario?.settings, { initial: { mine: rules?.settings } });
  // Until the variant has come, the house rules are still laid over the one before.
  const stale = scenario !== undefined && fetched.stale;
  const [figures, setFigures] = useState<string>();
  const [character, setCharacter] = useState<string>();
  const task = useTask();
  const { mistakes, watch } = useMistakes();
  const seating = chosenSeating ?? (scenario && { ...usualSeating(scenario), real_table: atTable && !listed.own_book });
  const form = scenario &&
    seating && { sides: scenario.sides, campaign: scenario.has_battles, seating, onChange: setSeating };
  const battle = scenario && form && { ...form, settings: settings ?? scenario.settings };
  const slow = !listed.own_book && Object.values(seating?.players ?? {}).includes("search");

  async function start(): Promise<void> {
    // Nobody is there to be asked about a battle in a game that is only watched.
    const watched = seating && !Object.values(seating.players).includes("you");
    const battles = watched && seating.battles === "ask" ? "quick" : seating?.battles;
    const body = { scenario: listed.name, variant, settings, seed: seed.trim() || undefined, ...seating, battles };
    await startGame({ ...body, figures, settings: (battle && withGeneral(battle, character)) ?? settings });
  }

  function chooseVariant(name: string): void {
    setVariant(name || undefined);
    setFigures(undefined);
  }

  if (printing)
    return (
      <PrintDialog
        scenario={listed.name}
        variant={variant}
        seed={seed.trim() || undefined}
        settings={scenario && settings && changedFrom(scenario.settings, settings)}
        onClose={() => setPrinting(false)}
      />
    );
  return (
    <Dialog
      title={listed.title}
      wide
      error={task.error ?? error}
      unsaved={settings !== undefined && !rules}
      onClose={onClose}
      onSubmit={() => task.run(() => watch(start()))}
      actions={
        <>
          {task.busy && slow && <Thinking game="new" />}
          <button type="button" disabled={stale} onClick={() => setPrinting(true)}>
            <Icon name="print" /> Print…
          </button>
          {!rules && !listed.own_book && (
            <button
              type="button"
              disabled={stale}
              onClick={() => openLab({ tab: "compare", scenario: listed.name, variant }, settings)}
            >
              Test in the lab
            </button>
          )}
          <button type="submit" class="primary" disabled={stale} autofocus>
            {task.busy ? (slow ? "Thinking…" : "Setting up…") : "Start"}
          </button>
        </>
      }
    >
      <p>{scenario?.about ?? listed.about}</p>
      {scenario && form && (
        <>
          <SideChoice {...form} />
          {!listed.own_book && <OpponentChoice {...form} />}
          {battle && <GeneralChoice {...battle} value={character} onChange={setCharacter} />}
          {!listed.own_book && <TableChoice {...form} />}
          <FogChoice fields={scenario.fields} settings={settings ?? scenario.settings} onChange={setSettings} />
          {scenario.variants.length > 0 && (
            <Choice
              legend="Rules"
              value={variant ?? ""}
              onChange={chooseVariant}
              options={[
                { value: "", label: "Standard", about: "Choose another to read how it differs." },
                ...scenario.variants.map(({ name, about }) => ({ value: name, label: titleOf(name), about })),
              ]}
            />
          )}
          <Problem text={loss} />
          <FiguresChoice
            scenario={listed.name}
            variant={variant}
            seeded={seed.trim() !== ""}
            value={figures}
            onChange={setFigures}
          />
          <Fold title="Your own dice, and more">
            <SeatingOptions {...form} />
            <TextBox
              label="Seed"
              help="The same number gives the same dice. Leave it empty for fresh ones."
              inputMode="numeric"
              value={seed}
              onChange={setSeed}
            />
          </Fold>
          <Fold
            title="House rules"
            changed={settings !== undefined}
            open={mistakes.length > 0}
            wrong={mistakes.length > 0}
          >
            <a class="button" href={workshopAddress({ scenario: listed.name, tab: "cards" })}>
              Invent a rule of your own
            </a>
            <FieldsForm
              fields={scenario.fields}
              value={settings ?? scenario.settings}
              original={scenario.settings}
              mistakes={mistakes}
              onChange={setSettings}
              searchable
            />
            <a class="button" href={workshopAddress({ from: listed.name })}>
              Make a scenario of my own from this
            </a>
          </Fold>
          <p class="help">{scenario.credit}</p>
        </>
      )}
    </Dialog>
  );
}
