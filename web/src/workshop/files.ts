// The player's scenario files, and the unsaved work that this browser keeps for each.
import { forget, recall, remember, rememberedKeys } from "../parts/storage";
import { request } from "../server";
import type { Listing } from "../types";
import { looksAlike } from "../words";
import type { DraftProblem, Edit, Reading, RulebookReading, SectionName } from "./draft";
import { moveTracing } from "./map/useTracing";

export interface ScenarioFile {
  name: string;
  text: string;
  version: string;
  /** False for a built-in scenario. */
  own: boolean;
}

/** A text, and any changes from the forms that the server has yet to write into it. */
export interface Work {
  text: string;
  changes?: Edit[];
  /** Those that the text has, and the scenarios made from its file do not. */
  renames?: Edit[];
}

/** `version` is that of the file that the work began from. */
export type Unsaved = Work & { version: string };

const route = (name: string) => `workshop/files/${encodeURIComponent(name)}`;
const key = (name: string) => `unsaved ${name}`;

export const unsavedOf = (name: string) => recall<Unsaved>(key(name));

export const namesWithUnsaved = () =>
  rememberedKeys()
    .filter((kept) => kept.startsWith(key("")))
    .map((kept) => kept.slice(key("").length))
    .sort();

export function keepUnsaved(name: string, work: Unsaved | undefined): void {
  if (work) remember(key(name), work);
  else forget(key(name));
}

/** If the text is no scenario at all, the answer has only its problems, and any `rulebook`. */
export const checkDraft = (text: string, name?: string) =>
  request<Reading & { problems: DraftProblem[]; rulebook?: RulebookReading; sections?: SectionName[] }>(
    "POST",
    "workshop/check",
    { name, text },
  );

/** The answer has only the renames that the changes made. */
export async function writeChanges({ text, changes, renames }: Work, name?: string): Promise<Work> {
  return changes ? request<Work>("POST", "workshop/change", { name, text, changes, renames }) : { text };
}

export const writtenText = async (work: Work, name?: string) => (await writeChanges(work, name)).text;
export const openFile = (name: string) => request<ScenarioFile>("GET", route(name));

async function listedNames(): Promise<string[]> {
  const { scenarios, rulebooks } = await request<Listing>("GET", "scenarios");
  return [...scenarios, ...rulebooks].map(({ name }) => name);
}

/** Posts a change of name, which is carried through this browser's unsaved work on other files too. */
async function postRenaming<T>(path: string, body: object): Promise<T> {
  const unsaved = Object.fromEntries((await listedNames()).map((name) => [name, unsavedOf(name)]));
  const answer = await request<T & { unsaved?: Record<string, Unsaved> }>("POST", path, { ...body, unsaved });
  for (const [name, work] of Object.entries(answer.unsaved ?? {})) {
    const now = unsavedOf(name);
    if (now?.text === unsaved[name]?.text) keepUnsaved(name, { ...now, ...work });
  }
  return answer;
}

export const saveFile = (name: string, work: Unsaved) =>
  work.renames?.length
    ? postRenaming<ScenarioFile>(route(name), work)
    : request<ScenarioFile>("POST", route(name), work);

export async function addFile(name: string, text: string): Promise<ScenarioFile> {
  const file = await request<ScenarioFile>("POST", "workshop/files", { name, text });
  keepUnsaved(file.name, undefined);
  return file;
}

export async function renameFile(old: string, wanted: string): Promise<string> {
  const { name } = await postRenaming<{ name: string }>(`${route(old)}/name`, { name: wanted });
  const work = unsavedOf(old);
  keepUnsaved(old, undefined);
  keepUnsaved(name, work);
  await moveTracing(old, name);
  return name;
}

export async function deleteFile(name: string): Promise<void> {
  await request("DELETE", route(name));
  keepUnsaved(name, undefined);
  await moveTracing(name);
}

/** "Crécy: the ford" as "crécy-the-ford". */
export function fileNameFor(title: string): string {
  const words = title
    .toLowerCase()
    .replace(/['’]/g, "")
    .match(/[\p{L}\p{N}]+/gu) ?? ["scenario"];
  return [...words.join("-")].slice(0, 32).join("").replace(/-$/, "");
}

/** Adds a file under this name or, if that is taken, the same with a number. */
export async function addUnder(name: string, text: string): Promise<ScenarioFile> {
  const taken = await listedNames();
  let free = name;
  for (let number = 2; taken.some((other) => looksAlike(other, free)); number++)
    free = `${[...name].slice(0, 26).join("")}-${number}`;
  return addFile(free, text);
}
