// What has happened, with the dice drawn. A line opens to show its working.
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Problem } from "../parts/Dialog";
import { useTask } from "../parts/hooks";
import { useAlbum } from "../photos/album";
import { Gallery } from "../photos/Gallery";
import type { GameEvent, Photo, Side, Step } from "../types";
import { capitalise } from "../words";
import { Faces } from "./Dice";

const PAGE = 150;
const UMPIRES = [
  "undo",
  "take_back",
  "edit",
  "set",
  "seating",
  "note",
  "peek",
  "rename",
  "branch",
  "house_rule",
  "casualties",
  "umpire",
];

/** An automatic player's order is left out where the next event tells it, and only its reason is kept. */
export function withReasons<T extends GameEvent>(events: T[]): (T & { why?: string })[] {
  const isToldBy = (event: T | undefined, next: T | undefined) =>
    event?.reason !== undefined &&
    next !== undefined &&
    next.reason === undefined &&
    !next.heading &&
    next.side === event.side;
  return events
    .map((event, index) => (isToldBy(events[index - 1], event) ? { ...event, why: events[index - 1]?.reason } : event))
    .filter((event, index) => event.text && !isToldBy(event, events[index + 1]));
}

export function Why({ reason }: { reason?: string }) {
  return reason ? <span class="why"> Why: {reason}.</span> : null;
}

interface EntryProps {
  event: GameEvent & { why?: string; revision: number; undone: boolean };
  sides: Side[];
  onLook(revision: number): void;
}

function Entry({ event, sides, onLook }: EntryProps) {
  const [open, setOpen] = useState(false);
  if (event.heading) return <li class={`heading ${event.undone ? "undone" : ""}`}>{event.text}</li>;
  const side = sides.findIndex(({ id }) => id === event.side);
  return (
    <li class={`${UMPIRES.includes(event.rule) ? "umpire" : `by-${side}`} ${event.undone ? "undone" : ""}`}>
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          <Faces throws={event.throws} /> {event.text}
          <Why reason={event.why} />
        </summary>
        {open && (
          <div class="working">
            {event.modifiers?.map(({ reason, amount }) => (
              <p key={reason}>
                {amount > 0 ? "+" : "−"}
                {Math.abs(amount)} {reason}
              </p>
            ))}
            {event.row && <p>{event.row}</p>}
            {event.throws.map((thrown, index) => (
              <p key={index}>
                {capitalise(thrown.label)}:{" "}
                {thrown.typed ? "given by you" : thrown.card ? "drawn by Sandtable" : "thrown by Sandtable"}
              </p>
            ))}
            <button type="button" class="small" onClick={() => onLook(event.revision)}>
              See the board then
            </button>
          </div>
        )}
      </details>
    </li>
  );
}

/** Undo passes over these, so they are never struck out. */
const LASTING = ["undo", "take_back", "note", "peek", "rename", "seating", "branch"];

function entriesOf(steps: Step[]) {
  const undos = steps.filter((step) => step.back_to);
  const isUndone = (revision: number) =>
    undos.some((undo) => (undo.back_to ?? 0) < revision && revision < undo.revision);
  return withReasons(
    steps.flatMap(({ revision, events }) =>
      events.map((event, index) => ({
        ...event,
        revision,
        key: `${revision} ${index}`,
        undone: !LASTING.includes(event.rule) && isUndone(revision),
      })),
    ),
  );
}

/** Each step's photos come after its events. The sort is stable. */
function withPhotos(entries: ReturnType<typeof entriesOf>, photos: Photo[]) {
  const galleries = [...new Set(photos.map(({ revision }) => revision))].map((revision) => ({
    key: `${revision} photos`,
    revision,
    photos: photos.filter((photo) => photo.revision === revision),
  }));
  return [...entries, ...galleries].sort((a, b) => a.revision - b.revision);
}

interface Props {
  /** They may not go back to the first. */
  steps: Step[];
  upTo: number;
  sides: Side[];
  onLook(revision: number): void;
  reachBack(revision: number): Promise<void>;
}

export function Log({ steps, upTo, sides, onLook, reachBack }: Props) {
  const [length, setLength] = useState(PAGE);
  const box = useRef<HTMLDivElement>(null);
  const { photos } = useAlbum();
  const first = steps[0]?.revision ?? 1;
  const entries = useMemo(() => {
    const isShown = ({ revision }: { revision: number }) => first <= revision && revision <= upTo;
    return withPhotos(entriesOf(steps.filter(isShown)), photos.filter(isShown));
  }, [steps, photos, upTo]);
  useLayoutEffect(() => box.current?.scrollTo(0, 0), [entries.at(-1)?.key]);
  const fetching = useTask();
  const short = first > 1 && entries.length < length;
  useEffect(() => {
    if (short && !fetching.error) fetching.run(() => reachBack(Math.max(Math.min(first, upTo) - 4 * PAGE, 1)));
  }, [short, first, fetching.busy, fetching.error]);
  function showEarlier(): void {
    fetching.clearError();
    setLength(length + 4 * PAGE);
  }
  // Newest first in the page, and laid out upward, so that the latest stays in sight however the box is resized.
  return (
    <div class="log" ref={box}>
      <ol reversed>
        {entries
          .slice(-length)
          .reverse()
          .map((entry) =>
            "photos" in entry ? (
              <li key={entry.key} class="umpire">
                <Gallery photos={entry.photos} />
              </li>
            ) : (
              <Entry key={entry.key} event={entry} sides={sides} onLook={onLook} />
            ),
          )}
      </ol>
      <Problem text={fetching.error} />
      {(entries.length > length || first > 1) && (
        <button type="button" class="small" onClick={showEarlier}>
          Show earlier
        </button>
      )}
      {entries.length === 0 && first === 1 && <p class="help">Every order and throw will be told here.</p>}
    </div>
  );
}
