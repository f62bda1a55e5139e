// For a new game: whether diced armies keep within the collection. It is asked only where that would change anything.
import { Choice } from "../parts/Choice";
import { useFetch } from "../parts/hooks";
import { query } from "../server";
import type { Fielding } from "./types";

const OPTIONS = [
  { value: "painted", label: "My painted figures", about: "No army has units that you have not painted." },
  { value: "owned", label: "All that I own", about: "Painted or not." },
  { value: "any", label: "Any", about: "As the scenario has them, whatever is in your collection." },
];

interface Props {
  scenario: string;
  variant?: string;
  seeded: boolean;
  /** Until the player chooses, the server does. */
  value?: string;
  onChange(value: string): void;
}

export function FiguresChoice({ scenario, variant, seeded, value, onChange }: Props) {
  const { data } = useFetch<Fielding>(`collection/scenarios/${encodeURIComponent(scenario)}${query({ variant })}`);
  if (!data?.diced || !data.needs.some(({ painted, to_paint }) => painted + to_paint > 0)) return null;
  const usual = data.limits && !seeded ? "painted" : "any";
  return <Choice legend="Make the armies from" options={OPTIONS} value={value ?? usual} onChange={onChange} />;
}
