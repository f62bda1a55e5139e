// A book of the player's own: its name, and rough moves and ranges. It is kept as a scenario of theirs that extends ours.
import { useState } from "preact/hooks";
import { TextBox } from "../parts/Boxes";
import { Choice } from "../parts/Choice";
import { Dialog } from "../parts/Dialog";
import { useFetch } from "../parts/hooks";
import type { Json, Scenario } from "../types";
import { capitalise } from "../words";
import { addUnder, fileNameFor, openFile, saveFile, writtenText } from "../workshop/files";

export const USUAL_BOOK = "own-book";

type Kinds = Record<string, Record<string, number | string>>;

interface Book {
  book: string;
  measure: string;
  hexes: boolean;
  activation: string;
  kinds: Kinds;
}

const MEASURES = [
  { value: "inches", label: "Inches", inches: 1 },
  { value: "centimetres", label: "Centimetres", inches: 0.4 },
  { value: "squares", label: "Squares", inches: 6 },
  { value: "hexes", label: "Hexes", inches: 6 },
];
const COLUMNS = ["move", "range", "hits"];

const measureOf = ({ measure, hexes }: Book) => (measure !== "cells" ? measure : hexes ? "hexes" : "squares");
const inchesIn = (measure: string) => MEASURES.find(({ value }) => value === measure)?.inches ?? 1;

/** Numbers that the player has not touched are carried over to the new measure. */
function remeasured(book: Book, stored: Book, measure: string): Book {
  const scaled = (from: Book, to: string, kind: string, column: string) => {
    const number = Number(from.kinds[kind]?.[column]);
    const converted = Math.max(Math.round((number * inchesIn(measureOf(from))) / inchesIn(to)), Math.sign(number));
    return column === "hits" || to === measureOf(from) ? number : converted;
  };
  const kinds = Object.entries(book.kinds).map(([kind, profile]) => [
    kind,
    Object.fromEntries(
      Object.entries(profile).map(([column, value]) => [
        column,
        value === scaled(stored, measureOf(book), kind, column) ? scaled(stored, measure, kind, column) : value,
      ]),
    ),
  ]);
  const cells = measure === "squares" || measure === "hexes";
  return { ...book, measure: cells ? "cells" : measure, hexes: measure === "hexes", kinds: Object.fromEntries(kinds) };
}

async function save(name: string | undefined, book: Book): Promise<string> {
  if (!book.book.trim()) throw new Error("Give the book its name.");
  const change = (path: string[], value: Json) => ({ path, value });
  const changes = [
    ...(name
      ? []
      : [change(["title"], book.book), change(["about"], "Our sample battle, by this book's moves and ranges.")]),
    ...(["book", "measure", "hexes", "activation"] as const).map((key) => change(["settings", key], book[key])),
    ...Object.entries(book.kinds).flatMap(([kind, profile]) =>
      Object.entries(profile).map(([column, value]) =>
        change(["settings", "kinds", kind, column], numberIn(value, kind, column)),
      ),
    ),
  ];
  if (!name)
    return (await addUnder(fileNameFor(book.book), await writtenText({ text: `extends: ${USUAL_BOOK}\n`, changes })))
      .name;
  const { text, version } = await openFile(name);
  return (await saveFile(name, { text: await writtenText({ text, changes }, name), version })).name;
}

function numberIn(typed: number | string, kind: string, column: string): number {
  const number = Number(String(typed).trim().replace(",", "."));
  const [least, most] = column === "hits" ? [1, 99] : [0, 999];
  if (!(number >= least && number <= most) || (column === "hits" && !Number.isInteger(number)))
    throw new Error(`${capitalise(kind)}: give the ${column} as a number from ${least} to ${most}.`);
  return Math.round(10 * number) / 10;
}

interface Props {
  /** Its file's, unless it is new. */
  name?: string;
  onSaved(name: string): void;
  onClose(): void;
}

export function BookDialog({ name, onSaved, onClose }: Props) {
  const { data, error } = useFetch<Scenario>(`scenarios/${encodeURIComponent(name ?? USUAL_BOOK)}`);
  const stored = data && ({ ...data.settings, ...(!name && { book: "" }) } as unknown as Book);
  const [edited, setEdited] = useState<Book>();
  const book = edited ?? stored;
  const setNumber = (kind: string, column: string, text: string) =>
    book && setEdited({ ...book, kinds: { ...book.kinds, [kind]: { ...book.kinds[kind], [column]: text } } });
  return (
    <Dialog
      title={name ? "Your book" : "A book of your own"}
      wide
      error={error}
      unsaved={edited !== undefined}
      submit="Save"
      disabled={!book}
      onSubmit={() => book && save(name, book).then(onSaved)}
      onClose={onClose}
    >
      {book && stored && (
        <>
          <TextBox
            label="What the rules are called"
            value={book.book}
            onChange={(text) => setEdited({ ...book, book: text })}
          />
          <Choice
            legend="They measure in"
            options={MEASURES}
            value={measureOf(book)}
            onChange={(measure) => setEdited(remeasured(book, stored, measure))}
          />
          <Choice
            legend="Units act"
            value={book.activation}
            options={[
              { value: "all at once", label: "A side at a time", about: "The general gives all his orders together." },
              {
                value: "one at a time",
                label: "One by one",
                about: "You ask him for each unit, as your book calls it.",
              },
            ]}
            onChange={(activation) => setEdited({ ...book, activation })}
          />
          <table class="book-kinds">
            <thead>
              <tr>
                <td />
                <th scope="col">Usual move</th>
                <th scope="col">Range, or 0</th>
                <th scope="col">Hits it can take</th>
              </tr>
            </thead>
            <tbody>
              {Object.entries(book.kinds).map(([kind, profile]) => (
                <tr key={kind}>
                  <th scope="row">{capitalise(kind)}</th>
                  {COLUMNS.map((column) => (
                    <td key={column}>
                      <input
                        type="text"
                        inputMode="decimal"
                        aria-label={`${capitalise(kind)}: ${column}`}
                        value={profile[column]}
                        onFocus={(event) => event.currentTarget.select()}
                        onInput={(event) => setNumber(kind, column, event.currentTarget.value)}
                      />
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
          <p class="help">
            Rough numbers will do: they only tell the general what he can ask of his troops. If your foot have muskets
            or rifles, give them a range.
          </p>
        </>
      )}
    </Dialog>
  );
}
