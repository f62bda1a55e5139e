// One sentence, with the lists under it.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Problem } from "../parts/Dialog";
import { Icon, IconButton } from "../parts/Icon";
import type { Box, Group, Opener, Run, Sentence, TreeEdit } from "./types";

export const Taps = createContext({ open(_id: string): void {}, edit(_edits: TreeEdit[]): void {} });

const mistakeIn = (runs: Run[]) => runs.map((run) => (typeof run === "string" ? undefined : run.mistake)).find(Boolean);
const wordsOf = (runs: Run[]) => runs.map((run) => (typeof run === "string" ? run : run.words)).join("");

function BoxView({ box: { id, kind, words, label, mistake, ticked, edits = [] } }: { box: Box }) {
  const { open, edit } = useContext(Taps);
  if (kind === "tick")
    return (
      <label class={`tick ${mistake ? "wrong" : ""}`}>
        <input type="checkbox" checked={ticked} onChange={() => edit(edits)} /> {words}
      </label>
    );
  if (kind === "add") return <IconButton name="plus" label={words} onClick={() => open(id)} />;
  // A button cannot be broken over lines with the words round it.
  return (
    // biome-ignore lint/a11y/useSemanticElements: see above
    <span
      role="button"
      tabIndex={0}
      class={`box ${kind} ${mistake ? "wrong" : ""}`}
      title={label}
      aria-haspopup="dialog"
      onClick={() => open(id)}
      onKeyDown={(event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        open(id);
      }}
    >
      {words}
    </span>
  );
}

function Runs({ runs }: { runs: Run[] }) {
  return <>{runs.map((run, index) => (typeof run === "string" ? run : <BoxView key={index} box={run} />))}</>;
}

function AddButton({ opener: { id, words } }: { opener: Opener }) {
  const { open } = useContext(Taps);
  return (
    <button type="button" class="adds" onClick={() => open(id)}>
      <Icon name="plus" /> {words}
    </button>
  );
}

function GroupView({ group: { heading, sentences, grid, add, mistake } }: { group: Group }) {
  return (
    <div class="sentence-group">
      {heading && <p class="heading">{heading}</p>}
      {sentences.map((sentence) => (
        <SentenceView key={sentence.id} sentence={sentence} />
      ))}
      {grid && (
        <div class="grid">
          <table>
            <tbody>
              {grid.map((row, index) => (
                <tr key={index}>
                  {row.map((cell, column) => (
                    <td key={column}>
                      <Runs runs={[cell]} />
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      <Problem text={mistake ?? mistakeIn(grid?.flat() ?? [])} />
      {add && <AddButton opener={add} />}
    </div>
  );
}

export function SentenceView({ sentence: { id, menu, runs, aside, groups, button, mistake } }: { sentence: Sentence }) {
  const { open } = useContext(Taps);
  const begins = wordsOf(runs).split("\n")[0]?.slice(0, 60);
  return (
    <div class="sentence">
      {(runs.length > 0 || aside.length > 0 || menu || mistake) && (
        <div class="line">
          <div>
            <p>
              <Runs runs={runs} />
            </p>
            <Problem text={mistake ?? mistakeIn(runs)} />
            <p class="minor">
              <Runs runs={aside} />
            </p>
            {button && <AddButton opener={button} />}
          </div>
          {menu && <IconButton name="more" label={`More for: ${begins}`} onClick={() => open(id)} />}
        </div>
      )}
      <Problem text={mistakeIn(aside)} />
      {groups.map((group, index) => (
        <GroupView key={group.add?.id ?? index} group={group} />
      ))}
    </div>
  );
}
