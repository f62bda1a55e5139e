// Each part of the rules as it is now, and the answers that it can be swapped for.
import { useState } from "preact/hooks";
import { Problem } from "../../parts/Dialog";
import { useTask } from "../../parts/hooks";
import type { Parts, RulePart } from "./parts";

interface Props {
  parts?: Parts;
  /** They are about to be replaced. */
  stale?: boolean;
  onSwap(part: string, answer: string): Promise<unknown>;
}

function Answers({ part, busy, onPick }: { part: RulePart; busy?: boolean; onPick(answer: string): void }) {
  const isPresent = (name: string) => name === part.present && !part.altered;
  const others = part.answers.filter(({ name }) => !isPresent(name));
  const shared = others[0]?.refusal;
  if (shared && others.every(({ refusal }) => refusal === shared)) return <p>{shared}</p>;
  return (
    <>
      {part.caution && <p class="help">{part.caution}</p>}
      <div class="part-answers">
        {part.answers.map(({ name, title, about, refusal }) => (
          <button
            key={name}
            type="button"
            aria-current={isPresent(name) || undefined}
            disabled={busy || isPresent(name) || Boolean(refusal)}
            onClick={() => onPick(name)}
          >
            <b>
              {title}
              {name === part.present && (part.altered ? ", as it comes" : " (now)")}
            </b>
            <span class="part-about">{refusal ?? about}</span>
          </button>
        ))}
      </div>
    </>
  );
}

function presentWords({ answers, present, altered }: RulePart): string {
  const title = answers.find(({ name }) => name === present)?.title;
  return title ? `${title}${altered ? ", in its own way" : ""}` : "In these rules' own way";
}

export function PartList({ parts, stale, onSwap }: Props) {
  const [open, setOpen] = useState<string>();
  const task = useTask();
  const swap = (part: string, answer: string) => task.run(() => onSwap(part, answer).then(() => setOpen(undefined)));
  return (
    <div class="part-list" aria-busy={!parts || stale || task.busy}>
      {parts?.refusal && <p>{parts.refusal}</p>}
      {parts?.parts?.map((part) => (
        <section key={part.name}>
          <button
            type="button"
            class="part-question"
            aria-expanded={open === part.name}
            onClick={() => {
              task.clearError();
              setOpen(open === part.name ? undefined : part.name);
            }}
          >
            <span>{part.question}</span> <b>{presentWords(part)}</b>
          </button>
          {open === part.name && (
            <>
              <Problem text={task.error} />
              <Answers part={part} busy={stale || task.busy} onPick={(answer) => swap(part.name, answer)} />
            </>
          )}
        </section>
      ))}
    </div>
  );
}
