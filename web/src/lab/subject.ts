// What the lab is asked about: a scenario, or the rules of a game in progress.
import type { Field, JsonObject, Side } from "../types";

export interface Subject {
  /** Names it in a job's request. */
  source: { scenario: string; variant?: string } | { game: string };
  title: string;
  sides: Side[];
  fields: Field[];
  settings: JsonObject;
  /** A game's, when it began. */
  first_settings?: JsonObject;
}

export interface PanelProps {
  subject: Subject;
  /** The subject's settings as the player has changed them in the lab, if they have. Every tab shares them. */
  draft?: JsonObject;
  onDraft(settings: JsonObject | undefined): void;
}
