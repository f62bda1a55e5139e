// The lab's parts, in the order of their tabs.
import type { ComponentType } from "preact";
import { Calculator } from "./dice/Calculator";
import { Playtest } from "./playtest/Playtest";
import { Balance } from "./study/Balance";
import { Compare } from "./study/Compare";
import { Sweep } from "./study/Sweep";
import type { PanelProps } from "./subject";

/** A `Panel` is about a scenario or a game. A `Page` stands alone. */
export type Tab = { id: string; label: string } & ({ Panel: ComponentType<PanelProps> } | { Page: ComponentType });

export const tabs: Tab[] = [
  { id: "compare", label: "Try a change", Panel: Compare },
  { id: "sweep", label: "Vary a rule", Panel: Sweep },
  { id: "balance", label: "Balance", Panel: Balance },
  { id: "playtest", label: "Playtest", Panel: Playtest },
  { id: "dice", label: "Dice", Page: Calculator },
];
