// The lab's parts, in the order of their tabs.
import type { ComponentType } from "preact";
import { Playtest } from "./playtest/Playtest";
import type { PanelProps } from "./subject";

/** A `Panel` is about a scenario or a game. A `Page` stands alone. */
export type Tab = { id: string; label: string } & ({ Panel: ComponentType<PanelProps> } | { Page: ComponentType });

export const tabs: Tab[] = [{ id: "playtest", label: "Playtest", Panel: Playtest }];
