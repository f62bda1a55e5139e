// The shelf of ready rules that fit a game.
import { Dialog } from "../parts/Dialog";
import { useTask } from "../parts/hooks";
import { Menu } from "../sentences/Menu";
import type { TreeEdit } from "../sentences/types";

export interface ReadyRule {
  name: string;
  about: string;
  group: string;
  /** The game has it already. */
  added: boolean;
  edits: TreeEdit[];
}

interface Props {
  rules: ReadyRule[];
  onEdit(edits: TreeEdit[]): Promise<void>;
  onClose(): void;
}

export function ReadyRules({ rules, onEdit, onClose }: Props) {
  const task = useTask();
  return (
    <Dialog title="Ready rules" wide error={task.error} onClose={onClose}>
      <p class="help">Tap one to add it. You can then change any part of it.</p>
      <div class="ready-rules">
        <Menu
          items={rules}
          show={({ name, about, added, edits }) => (
            <button
              key={name}
              type="button"
              disabled={added}
              onClick={() => task.run(() => onEdit(edits).then(onClose))}
            >
              <strong>{name}</strong>
              <span>{added ? "It is in the game already." : about}</span>
            </button>
          )}
        />
      </div>
    </Dialog>
  );
}
