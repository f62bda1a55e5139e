// Changing the rules or the position, in forms made from the rule set's own field tables.
import { changesBetween, useEdited } from "../forms/changes";
import { FieldsForm } from "../forms/FieldsForm";
import { useMistakes } from "../forms/useMistakes";
import { Dialog, Problem } from "../parts/Dialog";
import type { GameFields } from "../types";
import { type FormProps, useGameData } from "./opened";

export function SettingsDialog({ game, change, onClose }: FormProps) {
  const { data, error, stale } = useGameData<GameFields>(game, "fields");
  const { value: settings, set, loss } = useEdited(data?.settings);
  const { mistakes, watch } = useMistakes();
  const save = () => watch(change("settings", { changes: changesBetween(data?.settings, settings) }));
  return (
    <Dialog
      title="Change a rule"
      wide
      error={error}
      unsaved={Boolean(settings)}
      onClose={onClose}
      onSubmit={() => save().then(onClose)}
      submit="Play on with these"
      disabled={!settings || stale}
    >
      <p class="help">
        A change holds from now on, and goes into the log. What the game was set up with, such as its map, cannot
        change.
      </p>
      <Problem text={loss} />
      {data && (
        <FieldsForm
          fields={data.settings_fields.filter((field) => !field.fixed)}
          value={settings ?? data.settings}
          original={data.first_settings}
          mistakes={mistakes}
          onChange={set}
          searchable
        />
      )}
    </Dialog>
  );
}

export function PositionDialog({ game, change, onClose }: FormProps) {
  const { data, error } = useGameData<GameFields>(game, "fields");
  const { value: position, set, loss } = useEdited(game.position, { cautious: true });
  const { mistakes, watch } = useMistakes();
  const save = () => watch(change("position", { changes: changesBetween(game.position, position) }));
  return (
    <Dialog
      title="Change the position"
      wide
      error={error}
      unsaved={Boolean(position)}
      onClose={onClose}
      onSubmit={() => save().then(onClose)}
      submit="Make it so"
      disabled={!position}
    >
      <Problem text={loss} />
      {data && (
        <FieldsForm
          fields={data.position_fields}
          value={position ?? game.position}
          original={game.position}
          mistakes={mistakes}
          onChange={set}
        />
      )}
    </Dialog>
  );
}
