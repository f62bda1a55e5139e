// Picking one of the player's own books, or adding one.
import { useState } from "preact/hooks";
import { SelectBox } from "../parts/Boxes";
import { Dialog } from "../parts/Dialog";
import { useFetch } from "../parts/hooks";
import { recall, remember } from "../parts/storage";
import type { Choices } from "../tonight/types";
import { BookDialog, USUAL_BOOK } from "./BookDialog";

type Books = Choices["books"];

/** The one that was used last, if it is still there. */
export function usualBook(books: Books): string {
  return (books.find(({ name }) => name === recall("book")) ?? books[0])?.name ?? USUAL_BOOK;
}

interface Props {
  books: Books;
  value: string;
  onChange(name: string): void;
  /** Opens a BookDialog, for a new book or this one. */
  onEdit(name?: string): void;
}

export function BookChoice({ books, value, onChange, onEdit }: Props) {
  const options = books.map(({ name, title }) => ({ value: name, label: title }));
  return (
    <div class="book-choice">
      <SelectBox
        label="Book"
        value={value}
        options={[...options, { value: USUAL_BOOK, label: "Any: foot move 6 inches, and horse 12" }]}
        onChange={(name) => {
          remember("book", name);
          onChange(name);
        }}
      />
      {value !== USUAL_BOOK && (
        <button type="button" onClick={() => onEdit(value)}>
          Change it…
        </button>
      )}
      <button type="button" onClick={() => onEdit()}>
        Add my book…
      </button>
    </div>
  );
}

/** For a campaign's battle. */
export function WhichBookDialog({ onChosen, onClose }: { onChosen(name: string): Promise<void>; onClose(): void }) {
  const { data, error, reload } = useFetch<Choices>("tonight");
  const [chosen, setChosen] = useState<string>();
  const [editing, setEditing] = useState<{ name?: string }>();
  const book = chosen ?? usualBook(data?.books ?? []);
  function saved(name: string): void {
    remember("book", name);
    setChosen(name);
    setEditing(undefined);
    reload();
  }
  if (editing) return <BookDialog name={editing.name} onSaved={saved} onClose={() => setEditing(undefined)} />;
  return (
    <Dialog
      title="By your own book"
      error={error}
      submit="Set out the battle"
      disabled={!data}
      onSubmit={() => onChosen(book)}
      onClose={onClose}
    >
      <p>You move and fight on your table. Sandtable is the enemy general, and takes the result back to the map.</p>
      {data && (
        <BookChoice books={data.books} value={book} onChange={setChosen} onEdit={(name) => setEditing({ name })} />
      )}
    </Dialog>
  );
}
