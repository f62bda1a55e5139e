// Changing the rules, the position or one piece, in forms made from the rule set's own field tables.
import { useState } from "preact/hooks";
import { FieldsForm } from "../forms/FieldsForm";
import { asList, asObject, fieldAt, valueAt, withValue } from "../forms/values";
import { Dialog } from "../parts/Dialog";
import { useFetch, useTask } from "../parts/hooks";
import { PieceCard } from "../table/Panels";
import type { Field, GameFields, Json, JsonObject, Piece } from "../types";
import type { HandProps, Placing } from "./Dialogs";

export function SettingsDialog({ game, session, onClose }: HandProps) {
  const { data, error } = useFetch<GameFields>(`games/${game.game}/fields`);
  const [settings, setSettings] = useState<JsonObject>();
  const task = useTask();
  return (
    <Dialog
      title="Change a rule"
      wide
      error={task.error ?? error}
      onClose={onClose}
      onSubmit={() => settings && task.run(() => session.change("settings", { settings }).then(onClose))}
      actions={
        <button type="submit" class="primary" disabled={!settings}>
          Play on with these
        </button>
      }
    >
      <p class="help">
        A change holds from now on, and goes into the log. What the game was set up with, such as its map, cannot
        change.
      </p>
      {data && (
        <FieldsForm
          fields={data.settings_fields.filter((field) => !field.fixed)}
          value={settings ?? data.settings}
          original={data.first_settings}
          onChange={setSettings}
          searchable
        />
      )}
    </Dialog>
  );
}

export function PositionDialog({ game, session, onClose }: HandProps) {
  const { data, error } = useFetch<GameFields>(`games/${game.game}/fields`);
  const [position, setPosition] = useState<JsonObject>();
  const task = useTask();
  return (
    <Dialog
      title="Change the position"
      wide
      error={task.error ?? error}
      onClose={onClose}
      onSubmit={() => position && task.run(() => session.change("position", { position }).then(onClose))}
      actions={
        <button type="submit" class="primary" disabled={!position}>
          Make it so
        </button>
      }
    >
      {data && (
        <FieldsForm
          fields={data.position_fields}
          value={position ?? game.position}
          original={game.position}
          onChange={setPosition}
        />
      )}
    </Dialog>
  );
}

/** A copy of a piece needs a tag of its own: the next that nothing else in its list has. */
function copyOf(record: JsonObject, fields: Field[], label: string, others: Json[]): JsonObject {
  const { name = "", choices = [] } =
    fields.find((field) => field.type === "reference" && record[field.name ?? ""] === label) ?? {};
  const free = choices
    .slice(choices.indexOf(label))
    .find((tag) => !others.some((other) => asObject(other)[name] === tag));
  return free ? { ...record, [name]: free } : record;
}

export function PieceDialog({
  game,
  session,
  piece,
  onPlacing,
  onClose,
}: HandProps & { piece: Piece; onPlacing(placing: Placing): void }) {
  const { data, error } = useFetch<GameFields>(`games/${game.game}/fields`);
  const path = piece.path?.split(".") ?? [];
  const original = asObject(valueAt(game.position, path));
  const [record, setRecord] = useState(original);
  const task = useTask();
  const fields = (data && fieldAt(data.position_fields, path)?.fields) ?? [];
  const where = fields.find((field) => field.type === "cell" || field.type === "point")?.name;
  const list = valueAt(game.position, path.slice(0, -1));
  const save = (at: string[], value: Json | undefined) =>
    session.change("position", { position: withValue(game.position, at, value) });

  function place(name: string, at: string[], value: JsonObject): void {
    onPlacing({ name, put: (spot) => save(at, { ...value, [where ?? ""]: spot }) });
    onClose();
  }

  function copy(): void {
    const others = asList(list);
    place(
      "the new piece",
      [...path.slice(0, -1), String(others.length + 1)],
      copyOf(record, fields, piece.label, others),
    );
  }

  return (
    <Dialog
      title="Change a piece"
      wide
      error={task.error ?? error}
      onClose={onClose}
      onSubmit={() => task.run(() => save(path, record).then(onClose))}
      actions={
        <button type="submit" class="primary" disabled={record === original}>
          Make it so
        </button>
      }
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
          <button type="button" onClick={() => task.run(() => save(path, undefined).then(onClose))}>
            Remove it
          </button>
        )}
      </div>
      {data && <FieldsForm fields={fields} value={record} original={original} onChange={setRecord} />}
    </Dialog>
  );
}
