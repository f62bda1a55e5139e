// The strip at the foot of the editor. Its height never changes, so that a map does not shift under the brush.
import { useState } from "preact/hooks";
import { Dialog } from "../parts/Dialog";
import type { DraftProblem } from "./draft";
import { plainWords } from "./forms";

interface Props {
  problems: DraftProblem[];
  checked: boolean;
  /** The player is looking at the text, and so wants lines and paths as it has them. */
  inText: boolean;
  onShow(problem: DraftProblem): void;
}

export function Problems({ problems, checked, inText, onShow }: Props) {
  const wordsOf = (problem: DraftProblem) =>
    inText ? `${problem.line ? `Line ${problem.line}: ` : ""}${problem.message}` : plainWords(problem);
  const [listing, setListing] = useState(false);
  const [first] = problems;
  function show(problem: DraftProblem): void {
    setListing(false);
    onShow(problem);
  }
  return (
    <footer class={`workshop-problems ${first ? (first.warning ? "warning" : "wrong") : ""}`} aria-busy={!checked}>
      <p role="status">
        {first ? (
          <button type="button" onClick={() => show(first)}>
            <span>{wordsOf(first)}</span>
          </button>
        ) : (
          "No mistakes. It is ready to play."
        )}
      </p>
      {first && (
        <button type="button" onClick={() => (problems.length > 1 ? setListing(true) : show(first))}>
          {problems.length > 1 ? `See all ${problems.length}` : "Show me"}
        </button>
      )}
      {listing && (
        <Dialog title="To be mended" wide onClose={() => setListing(false)}>
          {problems.map((problem) => (
            <div key={wordsOf(problem)} class="workshop-problem">
              <p>{wordsOf(problem)}</p>
              <button type="button" onClick={() => show(problem)}>
                Show me
              </button>
            </div>
          ))}
        </Dialog>
      )}
    </footer>
  );
}
