// What the player has for the evening: armies, a table, time and rules.
import { useState } from "preact/hooks";
import { BookChoice, usualBook } from "../ownbook/BookChoice";
import { BookDialog } from "../ownbook/BookDialog";
import { CheckBox, SelectBox, TextBox } from "../parts/Boxes";
import { Choice } from "../parts/Choice";
import { Problem } from "../parts/Dialog";
import { Fold } from "../parts/Fold";
import { useTask } from "../parts/hooks";
import { recall, remember } from "../parts/storage";
import { capitalise } from "../words";
import { type Answers, ArmyChoice, armyValue, NewArmyDialog, rememberAnswers, Unknown, unknownIn } from "./Armies";
import { MissionsDialog } from "./MissionsDialog";
import type { Choices, Wishes } from "./types";

const KEY = "tonight's wishes";
const TABLES = ["6x4", "5x4", "4x4", "4x3", "8x4"];
const LENGTHS = [
  { value: "short", label: "An hour", about: "About six units a side." },
  { value: "evening", label: "An evening", about: "About nine units a side." },
  { value: "long", label: "An afternoon", about: "A dozen units a side or so, and more turns." },
];

/** What was chosen last time, so far as it is still there. */
function settled(choices: Choices, chosen: Partial<Wishes>): Wishes {
  const known = (value?: string) => choices.armies.find((army) => armyValue(army) === value);
  const mine = known(chosen.armies?.[0]) ?? choices.armies[0];
  const rival = (army: typeof mine) => army?.name !== mine?.name && (!mine?.sample || army?.rules === mine.rules);
  const enemy = known(chosen.armies?.[1]) ?? choices.armies.find(rival);
  const rules = [...choices.rules, ...choices.books, { name: usualBook([]) }].find(({ name }) => name === chosen.rules);
  return {
    armies: [mine, enemy].map((army) => (army ? armyValue(army) : "")),
    rules: rules?.name ?? mine?.rules ?? usualBook(choices.books),
    table: chosen.table ?? "6x4",
    length: chosen.length ?? "evening",
    mission: choices.missions.find((mission) => mission === chosen.mission),
    unpainted: chosen.unpainted ?? false,
  };
}

function terrainText(terrain: Choices["terrain"]): string {
  const owned = Object.entries(terrain).filter(([, pieces]) => pieces > 0);
  if (Object.keys(terrain).length === 0)
    return "Any terrain may be used. To keep to the pieces that you own, list them in your collection.";
  return `Only the terrain in your collection is used: ${owned.map(([kind, pieces]) => `${kind} (${pieces})`).join(", ") || "none"}.`;
}

interface Props {
  choices: Choices;
  reload(): void;
  onDice(wishes: Wishes): Promise<void>;
}

export function Setup({ choices, reload, onDice }: Props) {
  const [chosen, setChosen] = useState(() => recall<Partial<Wishes>>(KEY) ?? {});
  const [answers, setAnswers] = useState<Answers>({});
  const [dialog, setDialog] = useState<{ army?: number; book?: { name?: string }; missions?: true }>({});
  const task = useTask();
  const wishes = settled(choices, chosen);
  const armies = wishes.armies.map((value) => choices.armies.find((army) => armyValue(army) === value));
  const unknown = unknownIn(armies);
  const ours = choices.rules.some(({ name }) => name === wishes.rules);

  function choose(changes: Partial<Wishes>): void {
    setChosen({ ...chosen, ...changes });
    remember(KEY, { ...chosen, ...changes });
  }

  /** A sample army of the player's brings its usual enemy and its rules. */
  function chooseArmy(side: number, value: string): void {
    const sample = side === 0 && choices.armies.find((army) => armyValue(army) === value && army.sample);
    if (sample)
      choose({
        armies: armies[1]?.sample ? [value] : [value, wishes.armies[1] ?? ""],
        ...(ours && { rules: sample.rules }),
      });
    else choose({ armies: wishes.armies.map((old, index) => (index === side ? value : old)), rules: wishes.rules });
  }

  function close(): void {
    setDialog({});
    reload();
  }

  async function dice(): Promise<void> {
    await rememberAnswers(unknown, answers).finally(() => unknown.length > 0 && reload());
    await onDice(wishes);
  }

  return (
    <div class="tonight-setup">
      <div class="two-armies">
        {["Your army", "The enemy"].map((label, side) => (
          <div key={label}>
            <ArmyChoice
              label={label}
              armies={choices.armies}
              value={wishes.armies[side] ?? ""}
              onChange={(value) => chooseArmy(side, value)}
            />
            <button type="button" class="small" onClick={() => setDialog({ army: side })}>
              {side === 0 ? "Add my own army…" : "Add my own enemy…"}
            </button>
          </div>
        ))}
      </div>
      <Unknown unknown={unknown} answers={answers} onChange={setAnswers} />
      <Choice
        legend="Table, in feet"
        value={TABLES.includes(wishes.table) ? wishes.table : ""}
        options={[
          ...TABLES.map((value) => ({ value, label: value.replace("x", " × ") })),
          { value: "", label: "Other" },
        ]}
        onChange={(table) => choose({ table })}
      />
      {!TABLES.includes(wishes.table) && (
        <TextBox
          label="Size of the table"
          placeholder="120 x 90 cm"
          value={wishes.table}
          onChange={(table) => choose({ table })}
        />
      )}
      <Choice legend="Time" value={wishes.length} options={LENGTHS} onChange={(length) => choose({ length })} />
      <Choice
        legend="Rules"
        value={ours ? "ours" : "own"}
        options={[
          { value: "ours", label: "Sandtable's", about: "It plays by them too, and evens the game up first." },
          {
            value: "own",
            label: "My own book",
            about: "You move and fight by your book. Sandtable is the enemy general and the clerk.",
          },
        ]}
        onChange={(whose) =>
          choose({
            rules:
              whose === "own"
                ? usualBook(choices.books)
                : (armies.find((army) => army?.rules)?.rules ?? choices.rules[0]?.name),
          })
        }
      />
      {ours ? (
        <SelectBox
          label="Period"
          value={wishes.rules}
          options={choices.rules.map(({ name, period }) => ({ value: name, label: period }))}
          onChange={(rules) => choose({ rules })}
        />
      ) : (
        <BookChoice
          books={choices.books}
          value={wishes.rules}
          onChange={(rules) => choose({ rules })}
          onEdit={(name) => setDialog({ book: { name } })}
        />
      )}
      <Fold
        title="Mission, terrain and more"
        open={Boolean(choices.missions_error)}
        changed={Boolean(wishes.mission) || wishes.unpainted}
      >
        <SelectBox
          label="Mission"
          prompt="Dice for it"
          value={wishes.mission ?? ""}
          options={choices.missions.map((value) => ({ value, label: capitalise(value) }))}
          onChange={(mission) => choose({ mission })}
        />
        <Problem text={choices.missions_error} />
        <button type="button" onClick={() => setDialog({ missions: true })}>
          Missions of my own…
        </button>
        <CheckBox
          label="Unpainted units may take the field"
          checked={wishes.unpainted}
          onChange={(unpainted) => choose({ unpainted })}
        />
        <p>
          {terrainText(choices.terrain)} <a href="#/collection">Open the collection</a>
        </p>
      </Fold>
      <Problem text={task.error} />
      <div class="button-row large sticky">
        <button type="button" class="primary" onClick={() => task.run(dice)}>
          {task.busy ? "Dicing…" : "Dice a game"}
        </button>
      </div>
      {dialog.army !== undefined && (
        <NewArmyDialog
          armies={choices.armies}
          onAdded={(name) => {
            chooseArmy(dialog.army ?? 0, name);
            close();
          }}
          onClose={close}
        />
      )}
      {dialog.book && (
        <BookDialog
          name={dialog.book.name}
          onSaved={(rules) => {
            remember("book", rules);
            choose({ rules });
            close();
          }}
          onClose={close}
        />
      )}
      {dialog.missions && <MissionsDialog name={choices.missions_file} onClose={close} />}
    </div>
  );
}
