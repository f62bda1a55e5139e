import type { TabProps } from "./draft";
import { plainWords } from "./forms";

/** `wanted` may be about one of them. */
export function Variants({ draft, wanted }: TabProps) {
  const variants = Object.entries(draft.values.variants);
  if (variants.length === 0) return null;
  return (
    <section class="variants" aria-label="Variants">
      <h2>Variants</h2>
      <p class="help">Other ways to play it, offered at the start of a game.</p>
      {variants.map(([name, { about }]) => (
        <div key={name} class={`workshop-problem ${name === wanted?.variant ? "wanted" : ""}`}>
          <div>
            <strong>{name}</strong> {name in draft.misfits && <span class="badge">not offered</span>}
            <p>{about}</p>
            {draft.misfits[name] && <p class="help">It no longer fits. {plainWords(draft.misfits[name])}</p>}
          </div>
          <button
            type="button"
            aria-label={`Remove ${name}`}
            onClick={() => draft.change([{ path: ["variants", name] }])}
          >
            Remove
          </button>
        </div>
      ))}
    </section>
  );
}
