// The strip at the foot of the editor. Its height never changes, so that a map does not shift under the brush.
import { useState } from "preact/hooks";
import { Dialog } from "../parts/Dialog";
import type { DraftProblem } from "./draft";

interface Props {
  problems: DraftProblem[];
  checked: boolean;
  onShow(problem: DraftProblem): void;
}

const wordsOf = ({ line, message, words = message }: DraftProblem) => (line ? `Line ${line}: ${words}` : words);

export function Problems({ problems, checked, onShow }: Props) {
  const [listing, setListing] = useState(false);
  const [first] = problems;
  function show(problem: DraftProblem): void {
    setListing(false);
    onShow(problem);
  }
  return (
    <footer class={`workshop-problems ${first ? (first.warning ? "warning" : "wrong") : ""}`} aria-busy={!checked}>
      <p role="status">{first ? wordsOf(first) : "No mistakes. It is ready to play."}</p>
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
