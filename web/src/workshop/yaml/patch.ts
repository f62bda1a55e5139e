// Brings a scenario's text into line with new values, by as small a change as will do.
import { asList, asObject, same, shown } from "../../forms/values";
import type { Field, Json } from "../../types";
import type { Reading, Values } from "../draft";
import {
  goesWithoutSaying,
  keepsOrder,
  known,
  mapRow,
  overlay,
  REMOVE,
  THE_REST,
  type Under,
  underName,
} from "./overlay";
import type { Part } from "./parts";
import { quoted, type Written } from "./write";
import { type Place, YamlFile } from "./YamlFile";

interface Spot {
  field: Field;
  place: Place;
  was: Json | undefined;
  now: Json;
  under: Under;
  /** It must stay in the file even if it says nothing new. */
  needed?: boolean;
  /** It is an item of a list, with or without a name. */
  item?: boolean;
}

const HEADINGS = ["format", "extends", "rules", "title", "about", "credit", "settings", "cards"];

const isWord = (cell: Json) => /^-?[\p{L}\p{N}][\p{L}\p{N}+-]*$/u.test(shown(cell));
const isWords = (row: Json) => asList(row).length > 1 && asList(row).every(isWord);
const holdsScenario = (field: Field) => field.scenario || field.fields?.some((part) => part.scenario);
const isSpaced = (part: Part) => /\S \S/.test(part.entries[0]?.value.text ?? part.text);

/** A whole list, laid out as the one that it replaces was. */
function inTheSameManner({ field, now, under, item }: Spot, old: Part): Written {
  const items = asList(now);
  const rows = items.map((row) => mapRow(row, isSpaced(old)));
  if (field.type === "grid")
    return old.style === "lines" && rows.length > 0 && rows.every(Boolean)
      ? { lines: rows }
      : { items: rows.map((row) => ({ raw: quoted(row) })) };
  if (old.style === "lines" && items.length > 0 && items.every(isWords))
    return { lines: items.map((row) => asList(row).map(shown).join(" ")) };
  if (old.style === "plain" && /[ ,]/.test(old.text) && isWords(now))
    return { raw: items.map(shown).join(old.text.includes(",") || field.item?.type === "name" ? ", " : " ") };
  return overlay(field, now, under, item || old.flow);
}

function rewrite(file: YamlFile, spot: Spot): void {
  const { field, place, now, under, needed, item } = spot;
  const old = file.find(place);
  if (!needed && !holdsScenario(field) && goesWithoutSaying(field, now, under) && !old?.text) file.remove(place);
  else if (old) file.set(place, inTheSameManner(spot, old));
  else
    file.set(place, overlay(field, now, under, item), place[1] ? [] : HEADINGS.slice(0, HEADINGS.indexOf(`${place}`)));
}

function patchRecord(file: YamlFile, { field, place, was, now, under }: Spot): void {
  for (const part of field.fields ?? []) {
    const name = part.name ?? "";
    const spot = { field: part, place: [...place, name], was: asObject(was)[name], under: underName(under, name) };
    const value = asObject(now)[name];
    if (value !== undefined) patch(file, { ...spot, now: value });
    else if (spot.was !== undefined) file.remove(spot.place);
  }
}

/** A nested scenario may be just a name, and may have its settings with or without "settings:" above them. */
function patchNested(file: YamlFile, spot: Spot, part: Part): void {
  const { place, under } = spot;
  if (part.kind === "text") file.set(place, { pairs: part.text ? [["extends", part.text]] : [] });
  const field = spot.field.fields?.find(({ name }) => name === "settings") as Field;
  const [was, now] = [spot.was, spot.now].map((value) => asObject(asObject(value).settings));
  const inner = { was, now: now ?? {}, under: underName(under, "settings") };
  const loose = field.fields?.filter(({ name = "" }) => file.find([...place, name])) ?? [];
  const rest = field.fields?.filter((part) => !loose.includes(part));
  patchRecord(file, { ...inner, place, field: { ...field, fields: loose } });
  patchRecord(file, { ...inner, place: [...place, "settings"], field: { ...field, fields: rest } });
  if (file.find([...place, "settings"])?.entries.length === 0) file.remove([...place, "settings"]);
}

function patchNamed(file: YamlFile, spot: Spot): void {
  const { place, under } = spot;
  const field = spot.field.item as Field;
  const now = asObject(spot.now);
  const names = Object.keys(now);
  const before = Object.entries(asObject(spot.was));
  const afresh = file.find([...place, THE_REST]) !== undefined;
  const inherits = (name: string) => underName(under, name) !== undefined;
  const moved = before.filter(([name], index) => name !== names[index]);
  if (moved[0] && moved.length === 1 && before.length === names.length) {
    const [renamed] = moved;
    const name = names[before.indexOf(renamed)] as string;
    if (!inherits(renamed[0]) && !inherits(name)) {
      file.rename([...place, renamed[0]], name);
      renamed[0] = name;
    }
  }
  const was = Object.fromEntries(before);
  const returning = !afresh && names.some((name) => !(name in was) && inherits(name));
  if (names.length === 0 || returning || (under === null && !afresh) || !keepsOrder(Object.keys(was), names)) {
    rewrite(file, spot);
    return;
  }
  for (const [name, value] of Object.entries(now)) {
    const entry = { field, place: [...place, name], was: was[name], under: underName(under, name) };
    patch(file, { ...entry, now: value, needed: afresh || !inherits(name), item: true });
  }
  for (const name of Object.keys(was).filter((name) => !names.includes(name))) {
    if (inherits(name) && !afresh) file.set([...place, name], REMOVE);
    else file.remove([...place, name]);
  }
}

function patchList(file: YamlFile, spot: Spot, part: Part): void {
  const { place } = spot;
  const [was, now] = [asList(spot.was), asList(spot.now)];
  const field = spot.field.item;
  const row = (value: Json) => ({ raw: quoted(mapRow(value, isSpaced(part))) });
  if (part.entries.length !== was.length || now.length === 0 || (part.flow && was.length !== now.length)) {
    rewrite(file, spot);
    return;
  }
  const both = Math.min(was.length, now.length);
  let tail = 0;
  while (tail < both && same(was.at(-1 - tail), now.at(-1 - tail))) tail++;
  now.slice(0, now.length - tail).forEach((value, index) => {
    const item = { place: [...place, index], was: was[index], now: value, under: undefined, needed: true, item: true };
    if (index >= both - tail) file.insert(place, index, field ? overlay(field, value, undefined, true) : row(value));
    else if (field) patch(file, { ...item, field });
    else if (value !== was[index]) file.set(item.place, row(value));
  });
  for (let count = now.length; count < was.length; count++) file.remove([...place, now.length - tail]);
}

/** A list that the file changes by the numbers of its items. */
function patchNumbered(file: YamlFile, spot: Spot, part: Part): void {
  const [was, now, under] = [asList(spot.was), asList(spot.now), asList(spot.under)];
  const field = spot.field.item;
  const plain = part.entries.every(({ key = "", value }) => /^[1-9]\d*$/.test(key) && !/^remove$/i.test(value.text));
  if (!field || !plain || now.length < was.length) {
    rewrite(file, spot);
    return;
  }
  now.forEach((value, index) => {
    const place = [...spot.place, `${index + 1}`];
    const needed = index >= under.length;
    patch(file, { field, place, was: was[index], now: value, under: under[index], needed, item: true });
  });
}

function patch(file: YamlFile, given: Spot): void {
  const spot = { ...given, under: known(given.field, given.under) };
  const { field, place, now } = spot;
  if (same(spot.was, now)) return;
  const part = file.open(place);
  const spare = !spot.needed && !holdsScenario(field) && spot.under !== undefined && same(now, spot.under);
  if (part && spare && !file.hasComments(place)) file.remove(place);
  else if (part && field.scenario && field.fields && typeof now === "object") patchNested(file, spot, part);
  else if (!part?.entries.length || typeof now !== "object") rewrite(file, spot);
  else if (part.kind === "list") (field.fields || field.type === "named" ? rewrite : patchList)(file, spot, part);
  else {
    (field.fields ? patchRecord : field.type === "named" ? patchNamed : patchNumbered)(file, spot, part);
    // Empty brackets change nothing in a record, but they would empty a list.
    const emptied = file.find(place)?.kind === "map" && file.find(place)?.entries.length === 0;
    if (emptied && !field.fields) rewrite(file, spot);
    else if (emptied && !spot.needed) file.remove(place);
  }
}

/** The cells of the named places that are going. */
function placesLost({ fields, values }: Reading, now: Values): Json[] {
  return fields
    .filter(({ type, item }) => type === "named" && item?.type === "cell")
    .flatMap(({ name = "" }) =>
      Object.entries(asObject(values.settings[name])).flatMap(([place, cell]) =>
        place in asObject(now.settings[name]) ? [] : [cell],
      ),
    );
}

/** Blanks those cells wherever they may have been given by name, so that they are written again as numbers. */
function unnamed(field: Field, value: Json, lost: Json[]): Json {
  if (field.type === "cell") return field.choices && lost.includes(value) ? "" : value;
  if (typeof value !== "object" || field.scenario || field.type === "grid") return value;
  if (Array.isArray(value)) return value.map((item) => unnamed(field.item as Field, item, lost));
  return Object.fromEntries(
    Object.entries(asObject(value)).map(([key, part]) => {
      const inner = field.item ?? field.fields?.find(({ name }) => name === key);
      return [key, inner ? unnamed(inner, part, lost) : part];
    }),
  );
}

/** Throws if the text is laid out in a way that cannot be followed. */
export function patched(text: string, reading: Reading, values: Values): string {
  const file = new YamlFile(text);
  const fields: Field[] = [
    ...["title", "about", "credit"].map((name) => ({ name, type: "name" })),
    { name: "settings", type: "record", fields: reading.fields },
    ...reading.card_fields,
  ];
  const field = { type: "record", fields };
  const lost = placesLost(reading, values);
  const [was, under] = [reading.values, reading.inherited].map((all) => unnamed(field, all, lost));
  patchRecord(file, { field, place: [], was, now: values, under });
  return file.text;
}
