// Choosing what to print, with the pages as they will come out.
import { useState } from "preact/hooks";
import { Choice, type Option } from "../parts/Choice";
import { Dialog } from "../parts/Dialog";
import { useFetch } from "../parts/hooks";
import { query } from "../server";
import type { JsonObject } from "../types";
import { capitalise } from "../words";
import { usePages } from "./Pages";

/** A saved game by its number, or a scenario by its name with those of its settings that have been changed. */
type Subject = { game: string } | { scenario: string; variant?: string; seed?: string; settings?: JsonObject };

interface Plan {
  title: string;
  parts: string[];
  board: "hexes" | "squares" | "table" | "none";
  scale?: string;
  tiles?: number;
  has_true_size?: boolean;
}

const LABELS: Record<string, string> = { sheet: "Rules sheet", roster: "Rosters" };
const MEASURED: Record<string, string> = {
  hexes: "A hex, from side to side",
  squares: "The side of a square",
  table: "What one inch of the table becomes",
};

function address(subject: Subject, route: string, choices: Record<string, string | undefined> = {}): string {
  if ("game" in subject) return `games/${subject.game}/${route}${query(choices)}`;
  const { scenario, variant, seed, settings } = subject;
  const given = { variant, seed, settings: settings && JSON.stringify(settings), ...choices };
  return `scenarios/${encodeURIComponent(scenario)}/${route}${query(given)}`;
}

function scalesOf(whole: Plan): Option[] {
  return [
    { value: "usual", label: "To play on" },
    { value: "page", label: "One page" },
    ...(whole.has_true_size ? [{ value: "true", label: "True size" }] : []),
    { value: "own", label: "Other" },
  ];
}

function Parts({ all, chosen, onChange }: { all: string[]; chosen: string[]; onChange(chosen: string[]): void }) {
  const toggle = (part: string) => onChange(all.filter((each) => chosen.includes(each) !== (each === part)));
  return (
    <fieldset class="choice">
      <legend>What to print</legend>
      <div class="segments">
        {all.map((part) => (
          <label key={part}>
            <input type="checkbox" checked={chosen.includes(part)} onChange={() => toggle(part)} />
            <span>{LABELS[part] ?? capitalise(part)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function PrintDialog({ onClose, ...subject }: Subject & { onClose(): void }) {
  const [chosen, setChosen] = useState<string[]>();
  const [scaling, setScaling] = useState("usual");
  const [size, setSize] = useState<string>();

  const { data: whole, error } = useFetch<Plan>(address(subject, "print"));
  const parts = chosen ?? whole?.parts ?? [];
  const ownSize = size ?? (whole?.board === "table" ? "10mm" : "30mm");
  const scaled = parts.includes("map") || parts.includes("counters");
  const scale = !scaled || scaling === "usual" ? undefined : scaling === "own" ? ownSize : scaling;
  const plan = useFetch<Plan>(address(subject, "print", { scale }));
  const sound = parts.length > 0 && !plan.stale;
  const { actions, preview } = usePages(
    sound ? address(subject, "print.html", { parts: parts.join(), scale }) : undefined,
    whole?.title,
  );
  const tiles = plan.data?.tiles;

  return (
    <Dialog title="Print" wide error={error ?? plan.error} onClose={onClose} actions={actions}>
      {whole && whole.parts.length > 1 && <Parts all={whole.parts} chosen={parts} onChange={setChosen} />}
      {whole && scaled && (
        <div class="kit-scale">
          <Choice
            legend="Size of the map and counters"
            options={scalesOf(whole)}
            value={scaling}
            onChange={setScaling}
          />
          {scaling === "own" && (
            <label>
              {MEASURED[whole.board]}, in mm, cm or inches
              <input type="text" defaultValue={ownSize} onChange={(event) => setSize(event.currentTarget.value)} />
            </label>
          )}
          <p class="help" role="status">
            {tiles && `With ${plan.data?.scale}, the map takes ${tiles === 1 ? "one page" : `${tiles} pages`}. `}
            Print at 100%, on A4 or Letter.
          </p>
        </div>
      )}
      <div class="kit-preview">{preview || (whole && parts.length === 0 && <p>Choose something to print.</p>)}</div>
    </Dialog>
  );
}
