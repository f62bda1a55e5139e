// The first text of a new scenario.
import { request } from "../server";
import type { Listed } from "../types";
import type { Values } from "./draft";
import { openFile, writtenText } from "./files";

/** A game's scenario as it now stands. */
export type Played = Values & { name: string; rules: string };

export const extending = (name: string) =>
  `format: 1\nextends: ${/^\w[\w .-]*$/.test(name) ? name : JSON.stringify(name)}\n`;
export const onBlankMap = async (rules: string) =>
  (await request<{ text: string }>("GET", `workshop/rules/${rules}`)).text;
export const copyOf = async (name: string) => (await openFile(name)).text;

export const withValues = (text: string, values: Partial<Values>) =>
  writtenText({ text, changes: Object.entries(values).map(([key, value]) => ({ path: [key], value })) });

/** Only what differs from the game's own scenario, if that is still there to be extended. */
export function fromGame(played: Played, title: string, listed: Listed[]): Promise<string> {
  const { name, rules, about, credit, settings, cards = {} } = played;
  const there = listed.some((scenario) => scenario.name === name && scenario.rules === rules);
  return withValues(there ? extending(name) : `format: 1\nrules: ${rules}\n`, {
    title,
    about,
    credit,
    settings,
    cards,
  });
}
