// Changing, moving, copying or removing one piece.
import { changesBetween, useEdited } from "../forms/changes";
import { FieldsForm } from "../forms/FieldsForm";
import { mistakesIn } from "../forms/narrowing";
import { useMistakes } from "../forms/useMistakes";
import { asList, asObject, fieldAt, valueAt, withValue } from "../forms/values";
import { Dialog, Problem } from "../parts/Dialog";
import { useTask } from "../parts/hooks";
import { PieceCard } from "../table/Panels";
import type { Field, GameFields, Json, JsonObject, Piece } from "../types";
import { type FormProps, MovedOn, type Placing, useGameData } from "./opened";

/** A copy of a piece needs a tag of its own: the next that nothing else in its list has. */
function copyOf(record: JsonObject, fields: Field[], label: string, others: Json[]): JsonObject {
  const { name = "", choices = [] } =
    fields.find((field) => field.type === "reference" && record[field.name ?? ""] === label) ?? {};
  const free = choices
    .slice(choices.indexOf(label))
    .find((tag) => !others.some((other) => asObject(other)[name] === tag));
  return free ? { ...record, [name]: free } : record;
}

interface Props extends FormProps {
  piece: Piece;
  /** While a piece is waiting for its place, the form is out of sight, and keeps what was typed. */
  placing?: Placing;
  onPlacing(placing: Placing | undefined): void;
}

export function PieceDialog({ game, change, piece: chosen, placing, onPlacing, onClose }: Props) {
  const { data, error } = useGameData<GameFields>(game, "fields");
  // Its place in the position shifts when another piece is removed.
  const piece = game.scene.pieces.find(({ number, label }) => number === chosen.number && label === chosen.label);
  const path = piece?.path?.split(".") ?? [];
  const original = asObject(piece && valueAt(game.position, path));
  const edited = useEdited(original, { cautious: true });
  const task = useTask();
  const { mistakes, watch } = useMistakes();
  if (placing) return null;
  if (!piece)
    return (
      <Dialog title="Change a piece" onClose={onClose}>
        <Problem text={`The game has moved on, and ${chosen.label} is no longer in it. Nothing was changed.`} />
      </Dialog>
    );

  const record = edited.value ?? original;
  const fields = (data && fieldAt(data.position_fields, path)?.fields) ?? [];
  const where = fields.find((field) => field.type === "cell" || field.type === "point")?.name;
  const list = valueAt(game.position, path.slice(0, -1));
  const save = (at: string[], value: Json | undefined) =>
    change("position", { changes: changesBetween(game.position, withValue(game.position, at, value)) }).then(onClose);

  function place(name: string, at: string[], value: JsonObject): void {
    function comeBackIfMovedOn(refusal: unknown): void {
      if (!(refusal instanceof MovedOn)) throw refusal;
      onPlacing(undefined);
      task.run(() => Promise.reject(refusal));
    }
    onPlacing({ name, put: (spot) => save(at, { ...value, [where ?? ""]: spot }).catch(comeBackIfMovedOn) });
  }

  function copy(): void {
    const others = asList(list);
    place(
      "the new piece",
      [...path.slice(0, -1), String(others.length + 1)],
      copyOf(record, fields, chosen.label, others),
    );
  }

  return (
    <Dialog
      title="Change a piece"
      wide
      error={task.error ?? error}
      unsaved={Boolean(edited.value)}
      onClose={onClose}
      onSubmit={() => task.run(() => watch(save(path, record)))}
      submit="Make it so"
      disabled={!edited.value}
    >
      <PieceCard piece={piece} />
      <div class="button-row">
        {where && (
          <button type="button" onClick={() => place(piece.name, path, record)}>
            Move it
          </button>
        )}
        {where && Array.isArray(list) && (
          <button type="button" onClick={copy}>
            Add another like it
          </button>
        )}
        {Array.isArray(list) && (
          <button type="button" onClick={() => task.run(() => save(path, undefined))}>
            Remove it
          </button>
        )}
      </div>
      <Problem text={edited.loss} />
      {data && (
        <FieldsForm
          fields={fields}
          value={record}
          original={original}
          mistakes={mistakesIn(mistakes, path.join("."))}
          onChange={edited.set}
        />
      )}
    </Dialog>
  );
}
