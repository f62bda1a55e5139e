// The parts of a scenario that are forms, in the order of their tabs. Its sentences and its text come after them.
import type { ComponentType } from "preact";
import { AboutTab } from "./AboutTab";
import type { Draft, TabProps } from "./draft";
import { hasMap, MapTab } from "./map/MapTab";
import { RulesTab } from "./RulesTab";

export interface Tab {
  id: string;
  label: string;
  Panel: ComponentType<TabProps>;
  /** If given, the tab is offered only for some scenarios. */
  suits?(draft: Draft): boolean;
}

export const tabs: Tab[] = [
  { id: "about", label: "About", Panel: AboutTab },
  { id: "map", label: "Map and armies", Panel: MapTab, suits: hasMap },
  { id: "rules", label: "Rules", Panel: RulesTab },
];
