// The editor's parts, in the order of their tabs. The text itself comes after them.
import type { ComponentType } from "preact";
import { AboutTab } from "./AboutTab";
import { CardsTab } from "./CardsTab";
import type { Draft, TabProps } from "./draft";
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
  // The map goes here.

  { id: "rules", label: "Rules", Panel: RulesTab },
  { id: "cards", label: "Cards", Panel: CardsTab },
];
