import { useTyping } from "../parts/hooks";
import type { Draft, TabProps } from "./draft";
import { Variants } from "./Variants";

function useProse(draft: Draft, name: "title" | "about" | "credit") {
  return useTyping(draft.values[name], (value) => draft.change([{ path: [name], value }], name));
}

export function AboutTab({ draft, wanted }: TabProps) {
  return (
    <div class="workshop-form">
      <label class="stacked">
        Title <span class="help">What it is called in the list of games.</span>
        <input type="text" {...useProse(draft, "title")} />
      </label>
      <label class="stacked">
        About <span class="help">The situation, and what each side must do.</span>
        <textarea class="prose" rows={4} {...useProse(draft, "about")} />
      </label>
      <label class="stacked">
        Credit <span class="help">Whose work it is. This goes on its rules sheet.</span>
        <textarea class="prose" rows={3} {...useProse(draft, "credit")} />
      </label>
      <Variants draft={draft} wanted={wanted} />
    </div>
  );
}
