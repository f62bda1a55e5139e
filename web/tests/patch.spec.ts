// Changes made in the workshop's forms, as they reach the text. The program itself reads each result back.
import { expect } from "@playwright/test";
import { asList, asObject, same, valueAt, withValue } from "../src/forms/values";
import type { Field, Json, Listed } from "../src/types";
import type { DraftProblem, Edit, Reading, Values } from "../src/workshop/draft";
import { patched } from "../src/workshop/yaml/patch";
import { type Server, test } from "./fixture";

const read = (server: Server, text: string) =>
  server.call<Reading & { problems: DraftProblem[] }>("POST", "workshop/check", { text });

function edited(text: string, reading: Reading, edits: Edit[]): string {
  const values = edits.reduce<Json>((all, { path, value }) => withValue(all, path, value) ?? {}, reading.values);
  return patched(text, reading, values as Values);
}

const set = (path: string, value?: Json): Edit => ({ path: `settings.${path}`.split("."), value });
const march = (settings: string) => `extends: agincourt\nsettings:\n${settings}`;

const examples: [string, string, Edit[], string][] = [
  ["a first change", "extends: agincourt", [set("days", 30)], march("  days: 30")],
  ["a change put back", march("  days: 30\n"), [set("days", 42)], "extends: agincourt\n"],
  [
    "comments, capitals and spacing",
    "# Mine\nEXTENDS: agincourt\n\nSettings:\n    # Too long\n    Week Penalty:   2   # was 1\n",
    [set("week_penalty", 0), set("days", 30)],
    "# Mine\nEXTENDS: agincourt\n\nSettings:\n    # Too long\n    Week Penalty:   0   # was 1\n    days: 30\n",
  ],
  [
    "a hex keeps its zero, and a name its accents",
    march("  towns:\n    FECAMP: 0410\n"),
    [set("towns.Fécamp", "0510"), set("towns.Crécy", "0907"), set("towns.Beauvais")],
    march("  towns:\n    FECAMP: 0510\n    Crécy: 0907\n    Beauvais: remove\n"),
  ],
  [
    "a comment outlives its value",
    march("  towns:\n    Crécy: 0907 # 1346\n    Ham: 1710\n"),
    [set("towns.Crécy")],
    march("  towns:\n    # 1346\n    Ham: 1710\n"),
  ],
  [
    "a table as lines",
    march("  action_table: |  # fierce\n    D C B\n    C B A\n  days: 30\n"),
    [set("action_table.1.1", "A")],
    march("  action_table: |  # fierce\n    A C B\n    C B A\n  days: 30\n"),
  ],
  [
    "a table by numbers",
    march("  action_table:\n    1: E E E D D C\n"),
    [set("action_table.1.1", "A"), set("french.1", "Amiens")],
    march("  action_table:\n    1: A E E D D C\n  french: [Amiens, 1308, 1408, 0612, 1012, 1412]\n"),
  ],
  [
    "items with dashes",
    march("  french:\n  - 1006 # Boucicaut\n  - 1308\n  - 1012 # Albret\n"),
    [set("french", ["1006", "1012"])],
    march("  french:\n  - 1006 # Boucicaut\n  - 1012 # Albret\n"),
  ],
  [
    "a forum's fence, curly quotes and no-break spaces",
    "```yaml\nextends: agincourt\ntitle: “Crécy: the ford”\nsettings:\n\u00a0\u00a0days: 30\n```\n",
    [set("days", 31)],
    "```yaml\nextends: agincourt\ntitle: “Crécy: the ford”\nsettings:\n\u00a0\u00a0days: 31\n```\n",
  ],
  [
    "a repeat is written out before it differs",
    march("  towns:\n    Crécy: &here 0907\n  places:\n    Ford: *here\n"),
    [set("towns.Crécy", "1107")],
    march("  towns:\n    Crécy: 1107\n  places:\n    Ford: 0907\n"),
  ],
  [
    "brackets continued at the margin",
    march("  french: [1006, # Boucicaut\n1308]\n"),
    [set("french.2", "1012")],
    march("  french: [1006, # Boucicaut\n1012]\n"),
  ],
  [
    "what stood on a place stays there when the name goes",
    "extends: agincourt\n",
    [set("towns.Calais")],
    march("  towns:\n    Calais: remove\n  goal: 1102\n"),
  ],
  [
    "a nested scenario that was only named",
    "extends: border-war\nsettings:\n  battle: border-battle # for now\n",
    [set("battle.settings.turns", 9)],
    "extends: border-war\nsettings:\n  battle: # for now\n    extends: border-battle\n    settings:\n      turns: 9\n",
  ],
  [
    "a nested scenario's loose settings",
    "extends: border-war\nsettings: {battle: {Turns: 8}}\n",
    [set("battle.settings.turns", 9)],
    "extends: border-war\nsettings: {battle: {Turns: 9}}\n",
  ],
];

test("a change touches only its own part of the text", async ({ server }) => {
  server.addScenario("border-battle", "extends: meeting-columns");
  for (const [what, before, edits, after] of examples) {
    expect.soft(edited(before, await read(server, before), edits), what).toBe(after);
    expect.soft((await read(server, after)).rules, what).toBeDefined();
  }
});

test("the player's text comes back as it was typed", async ({ server }) => {
  const long = "It rained: and rained # and “rained”, 'til - the end. ".repeat(4).trim();
  const texts = [`a: b # c`, `"8" \\ 'x'`, "“Hal”", "‘x’", "- x", "&a *b !c", "[x], {y}", "remove", "<b>%@|>", long];
  for (const text of texts) {
    const before = "extends: agincourt\nsettings: {days: 30}\n";
    const name = text.slice(0, 40).trim();
    const edits = [{ path: ["title"], value: text }, set("leader", text), set("places", { [name]: "1205" })];
    const { values, problems } = await read(server, edited(before, await read(server, before), edits));
    expect
      .soft([values?.title, values?.settings.leader, values?.settings.places, problems])
      .toEqual([text, text, { [name]: "1205" }, []]);
  }
});

/** Every simple change to a value and to its parts. Some are mistakes, which must come back as they were made. */
function* changesTo(field: Field, value: Json, path: string[]): Generator<Edit> {
  const { item, least = 0, most = 64 } = field;
  const entries = Object.entries(item ? (value ?? {}) : {});
  const rebuilt = (kept: [string, Json][]) =>
    Array.isArray(value) ? kept.map(([, part]) => part) : Object.fromEntries(kept);
  const [first, ...rest] = entries;
  if (typeof value === "boolean") yield { path, value: !value };
  else if (typeof value === "number") yield { path, value: Math.floor(value) + 1 };
  else if (field.type === "name" && !field.scenario) yield { path, value: "Ours: new" };
  else if (field.type === "grid" && asList(value).length) yield { path, value: [...asList(value)].reverse().slice(1) };
  for (const part of field.fields ?? [])
    yield* changesTo(part, asObject(value)[part.name ?? ""] as Json, [...path, part.name ?? ""]);
  if (!item || !first) return;
  if (entries.length > least) yield { path, value: rebuilt(rest) };
  if (entries.length < most) yield { path, value: rebuilt([...entries, [`Extra ${entries.length}`, first[1]]]) };
  yield { path, value: rebuilt([...rest, first]) };
  yield { path, value: rebuilt([[`${first[0]} 2`, first[1]], ...rest]) };
  yield* changesTo(item, first[1], [...path, Array.isArray(value) ? "1" : first[0]]);
}

test("any run of changes reads back as it was made, and loses no comment", async ({ server }) => {
  const { scenarios } = await server.call<{ scenarios: Listed[] }>("GET", "scenarios");
  const comments = (text: string) => text.match(/(?<=^| )# .*/gm)?.sort() ?? [];
  let seed = 1;
  for (const { name } of scenarios) {
    const file = await server.call<{ text: string }>("GET", `workshop/files/${name}`);
    for (const first of [file.text, `extends: ${name}\n`]) {
      let text = first;
      let reading = await read(server, text);
      for (let round = 0; round < 2; round++) {
        const all = [...changesTo({ type: "record", fields: reading.fields }, reading.values.settings, ["settings"])];
        const large = all.filter(({ path, value }) => path.length > 2 || typeof value === "object");
        const choices = large.length > 0 ? large : all;
        seed = (seed * 48271) % 2147483647;
        const edit = choices[seed % choices.length] as Edit;
        text = edited(text, reading, [edit]);
        reading = await read(server, text);
        const got = reading.values && valueAt(reading.values, edit.path);
        expect(same(got, edit.value), `${JSON.stringify(edit)}\n${JSON.stringify(got)}\n${text}`).toBe(true);
        expect(comments(text)).toEqual(comments(first));
      }
    }
  }
});
