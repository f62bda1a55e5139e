// CodeMirror, set up for scenarios. It is a chunk of its own, fetched only by those who open the text.
import { defaultKeymap, indentWithTab } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { bracketMatching, HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import type { Text } from "@codemirror/state";
import { EditorView, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { DraftProblem } from "./draft";

export interface TextEditor {
  setText(text: string): void;
  mark(problems: DraftProblem[]): void;
  goTo(problem: DraftProblem): void;
  destroy(): void;
}

const theme = EditorView.theme({
  "&": { height: "100%", background: "var(--card)", fontSize: "0.95rem", wordSpacing: "0" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "ui-monospace, Consolas, monospace", lineHeight: "1.5" },
  "&.cm-editor .cm-content": { caretColor: "var(--ink)" },
  "&.cm-editor :is(.cm-gutters, .cm-panels, .cm-tooltip)": {
    borderColor: "var(--rule)",
    color: "var(--ink)",
    background: "var(--sunk)",
  },
  "&.cm-editor :is(.cm-button, .cm-textfield)": { color: "var(--ink)", background: "var(--card)", fontSize: "1rem" },
  "&.cm-editor .cm-activeLine": { background: "#e2ad351a" },
  ".cm-tooltip": { maxWidth: "30rem" },
  ".cm-lintRange-error": { backgroundColor: "var(--problem-ground)" },
  ".cm-lintRange-warning": { backgroundColor: "var(--glow)" },
});

const colours = HighlightStyle.define([
  { tag: tags.comment, color: "var(--faint)", fontStyle: "italic" },
  { tag: tags.propertyName, color: "var(--accent)" },
]);

/** From its column, which counts characters, to the end of that value. */
function rangeOf(text: Text, { line = 1, column = 1 }: DraftProblem): { from: number; to: number } {
  const { from, text: letters } = text.line(Math.min(line, text.lines));
  const start = [...letters].slice(0, column - 1).join("").length;
  const value = /^.(?:(?!: |:$| #|[,\]}]).)*/u.exec(letters.slice(start))?.[0] ?? "";
  return { from: from + start, to: from + start + value.length };
}

/** The least that turns one text into another, so that the cursor and the scrolling stay near where they were. */
function difference(old: string, text: string): { from: number; to: number; insert: string } {
  const both = Math.min(old.length, text.length);
  let [head, tail] = [0, 0];
  while (head < both && old[head] === text[head]) head++;
  while (tail < both - head && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) };
}

/** Undo is the workshop's, so that the text and the forms have one history. */
export function openEditor(
  holder: HTMLElement,
  text: string,
  kind: string,
  onType: (text: string) => void,
): TextEditor {
  // In a shadow root CodeMirror's styles are constructed sheets, which the page's policy allows without a nonce.
  const root = holder.attachShadow({ mode: "open" });
  const view = new EditorView({
    doc: text,
    parent: root,
    root,
    extensions: [
      lineNumbers(),
      lintGutter(),
      highlightActiveLine(),
      highlightSpecialChars(),
      bracketMatching(),
      yaml(),
      syntaxHighlighting(colours),
      theme,
      keymap.of([...defaultKeymap, ...searchKeymap, indentWithTab]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": `The ${kind}'s text`, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onType(state.doc.toString())),
    ],
  });
  return {
    setText(wanted) {
      const changes = difference(view.state.doc.toString(), wanted);
      if (changes.from === changes.to && !changes.insert) return;
      view.dispatch({ changes, selection: { anchor: changes.from + changes.insert.length }, scrollIntoView: true });
    },
    mark(problems) {
      const diagnostics = problems
        .filter(({ line }) => line)
        .map(
          (problem): Diagnostic => ({
            ...rangeOf(view.state.doc, problem),
            message: problem.message,
            severity: problem.warning ? "warning" : "error",
          }),
        );
      view.dispatch(setDiagnostics(view.state, diagnostics));
    },
    goTo(problem) {
      const { from } = rangeOf(view.state.doc, problem);
      view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
      view.focus();
    },
    destroy: () => view.destroy(),
  };
}
