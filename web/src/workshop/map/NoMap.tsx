import { same } from "../../forms/values";
import { Problem } from "../../parts/Dialog";
import { useTask } from "../../parts/hooks";
import type { Json } from "../../types";
import type { TabProps } from "../draft";
import { checkDraft } from "../files";
import { onBlankMap } from "../start";

const isEmpty = (value: Json | undefined) => ["", [], {}].some((empty) => same(value, empty));

/** In place of the editor, while there is nothing to draw on. A scenario that lacks more than a map gets that too. */
export function NoMap({ draft, error }: TabProps & { error: string }) {
  const task = useTask();
  async function begin(): Promise<void> {
    const {
      values: { settings },
      inherited,
    } = await checkDraft(await onBlankMap(draft.rules_key));
    const own = draft.values.settings;
    const bare = draft.fields.some(
      ({ name = "", type, default: usual }) => type !== "grid" && !usual && isEmpty(own[name]),
    );
    const isUntouched = (name: string) => isEmpty(own[name]) || same(own[name], inherited.settings[name]);
    const needed = draft.fields.filter(({ name = "", type }) => type === "grid" || (bare && isUntouched(name)));
    draft.change(needed.map(({ name = "" }) => ({ path: ["settings", name], value: settings[name] })));
  }
  return (
    <div class="workshop-form">
      <Problem text={task.error ?? error} />
      <button type="button" class="primary" onClick={() => task.run(begin)}>
        Start a blank map
      </button>
    </div>
  );
}
