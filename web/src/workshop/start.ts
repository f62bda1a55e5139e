// The first text of a new scenario or rulebook.
import { request } from "../server";
import type { Values } from "./draft";
import { openFile, writtenText } from "./files";

const textAt = async (method: "GET" | "POST", route: string, body?: object) =>
  (await request<{ text: string }>(method, route, body)).text;

export const extending = (name: string) =>
  `format: 1\nextends: ${/^\w[\w .-]*$/.test(name) ? name : JSON.stringify(name)}\n`;
export const onBlankMap = (rules: string) => textAt("GET", `workshop/rules/${encodeURIComponent(rules)}`);

export interface Blank {
  title: string;
  text: string;
}

/** On any other kinds of map that the rules have. */
export const otherBlanks = async (rules: string) =>
  (await request<{ others: Blank[] }>("GET", `workshop/rules/${encodeURIComponent(rules)}`)).others;
/** A copy of a built-in one or, without `from`, the one that the answers lead to. */
export const rulebookText = (title: string, origin: { from?: string; answers?: Record<string, string> }) =>
  textAt("POST", "workshop/rulebook", { title, ...origin });
export const copyOf = async (name: string) => (await openFile(name)).text;

export const withValues = (text: string, values: Partial<Values>) =>
  writtenText({ text, changes: Object.entries(values).map(([key, value]) => ({ path: [key], value })) });

/** Only what differs from the game's own scenario, if that is still there to be extended. */
export async function fromGame(game: string, title: string): Promise<string> {
  const route = `games/${encodeURIComponent(game)}`;
  const { about, credit, settings, cards = {} } = await request<Values>("GET", `${route}/scenario`);
  return withValues(await textAt("GET", `${route}/beginning`), { title, about, credit, settings, cards });
}
