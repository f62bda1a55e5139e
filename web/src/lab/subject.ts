// What the lab is asked about: a scenario, or the rules of a game in progress.
import type { Field, JsonObject, Scenario, Side } from "../types";

export interface Subject {
  /** Names it in a job's request. */
  source: { scenario: string; variant?: string } | { game: string };
  title: string;
  sides: Side[];
  fields: Field[];
  settings: JsonObject;
  /** A scenario's. */
  rules?: string;
  variants?: Scenario["variants"];
  /** A game's, when it began. */
  first_settings?: JsonObject;
  /** A game's, when `settings` were in force. */
  revision?: number;
}

export interface PanelProps {
  subject: Subject;
  /** The subject's settings as the player has changed them in the lab, if they have. Every tab shares them. */
  draft?: JsonObject;
  onDraft(settings: JsonObject | undefined): void;
}

/** What a game was set up with, such as its map, cannot change once it has begun. */
export function changeable({ source, fields }: Subject): Field[] {
  return fields.filter(({ fixed }) => !(fixed && "game" in source));
}

export const playerOptions = [
  { value: "drill", label: "Sensible" },
  { value: "novice", label: "Easy" },
  { value: "random", label: "At random" },
];

/** One player for every side that gives orders, as a job's request names them. */
export function playersOf({ sides }: Subject, player: string): Record<string, string> {
  return Object.fromEntries(sides.filter(({ automatic }) => !automatic).map(({ id }) => [id, player]));
}
