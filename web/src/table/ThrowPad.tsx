// Asking for the player's own dice: all the throws of one action together, each with as few taps as it allows.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { recall, remember } from "../parts/storage";
import type { Game, ThrowQuestion } from "../types";
import { Die } from "./Dice";
import { Numbers, needsKeypad, range } from "./Numbers";

interface RowProps {
  question: ThrowQuestion;
  /** Every face is wanted, where a total or a span would do. */
  exact: boolean;
  answer?: string;
  /** It is the first that has no answer. */
  current: boolean;
  onAnswer(line: string | undefined): void;
}

function Spans({ question, answer, onAnswer }: RowProps) {
  return (
    <div class="span-buttons">
      {question.spans?.map(([low, high]) => (
        <button
          type="button"
          key={low}
          aria-pressed={answer === undefined ? undefined : answer === `${low} to ${high}`}
          onClick={() => onAnswer(`${low} to ${high}`)}
        >
          {low === high ? low : `${low}–${high}`}
        </button>
      ))}
    </div>
  );
}

const facesOf = ({ marks, faces }: { marks?: number[]; faces: number }) =>
  marks ? [...new Set(marks)].sort((a, b) => a - b) : range(1, faces);

function EachDie({ question, current, onAnswer }: RowProps) {
  const [faces, setFaces] = useState<number[]>([]);
  const dieAt = (index: number) => question.each?.[index] ?? question;
  const next = dieAt(faces.length);
  function add(face: number): void {
    const all = [...faces, face];
    setFaces(all.length < question.dice ? all : []);
    if (all.length === question.dice) onAnswer(all.join(" "));
  }
  return (
    <>
      <p class="pad-title">
        Die {faces.length + 1} of {question.dice}
        {question.each && `, a d${next.marks ? `{${next.marks}}` : next.faces}`}{" "}
        <span class="faces">
          {faces.map((face, index) => (
            <Die key={index} face={face} sides={dieAt(index).faces} symbol={question.symbols?.[face - 1]} />
          ))}
        </span>
        {faces.length > 0 && (
          <button type="button" class="small" onClick={() => setFaces([])}>
            Start again
          </button>
        )}
      </p>
      <Numbers values={facesOf(next)} sides={next.faces} symbols={question.symbols} keyed={current} onNumber={add} />
    </>
  );
}

const inSymbols = ({ symbols }: ThrowQuestion, answer: string) =>
  symbols
    ? answer
        .split(" ")
        .map((face) => symbols[Number(face) - 1])
        .join(", ")
    : answer;

const SUMMARIES: Record<string, string> = { total: "Total", hits: "How many", highest: "Highest" };

/** An answer that takes several taps is asked for only in its turn. */
function Entry(props: RowProps) {
  const { question, exact, answer, current, onAnswer } = props;
  if (question.spans && !exact) return <Spans {...props} />;
  const summary = exact ? undefined : question.summary;
  const values = summary ? range(summary.least, summary.most) : facesOf(question);
  const byDie = !summary && question.dice > 1;
  if (!current && (byDie || needsKeypad(values)))
    return answer ? (
      <button type="button" class="small" onClick={() => onAnswer(undefined)}>
        Change {inSymbols(question, answer)}
      </button>
    ) : null;
  if (byDie) return <EachDie {...props} />;
  return (
    <>
      {summary && (
        <p class="pad-title">
          {SUMMARIES[summary.word] ?? summary.word}, of {question.expression ?? `the ${question.dice} dice`}
        </p>
      )}
      <Numbers
        values={values}
        sides={summary ? undefined : question.faces}
        symbols={question.symbols}
        chosen={answer ? Number(answer.split(" ").at(-1)) : undefined}
        keyed={current}
        onNumber={(value) => onAnswer(summary ? `${summary.word} ${value}` : String(value))}
      />
    </>
  );
}

/** Two rows have room for their whole prompts. */
function Whose({ game, question, brief }: { game: Game; question: ThrowQuestion; brief: boolean }) {
  if (!brief && !question.tied) return <legend>{question.prompt}</legend>;
  const piece = game.scene.pieces.find(({ number }) => number === question.piece);
  const side = game.sides.find(({ id }) => id === question.side);
  return (
    <legend>
      {piece && <span class={`piece-tag side-${piece.side}`}>{piece.label}</span>}{" "}
      <strong>{piece?.name ?? side?.name ?? "Umpire"}:</strong> {question.wanted}
    </legend>
  );
}

/** What the page says above a pad of several throws, each of which says whose it is. */
export const promptForSeveral = ({ tied }: ThrowQuestion) =>
  tied ? "That was a tie, so both throw again." : "Throw these together.";

interface Props {
  game: Game;
  questions: ThrowQuestion[];
  giveAll(answers: { prompt: string; line: string }[]): void;
  /** More buttons. */
  children?: ComponentChildren;
}

export function ThrowPad({ game, questions, giveAll, children }: Props) {
  const [answers, setAnswers] = useState<(string | undefined)[]>(questions.map(() => undefined));
  const [exact, setExact] = useState(recall<boolean>("every face") ?? false);
  const several = questions.length > 1;
  const send = (lines: typeof answers) =>
    giveAll(questions.map(({ prompt }, index) => ({ prompt, line: lines[index] ?? "" })));
  function answer(row: number, line: string | undefined): void {
    const all = answers.map((given, index) => (index === row ? line : given));
    if (all.includes(undefined)) setAnswers(all);
    else send(all);
  }
  function toggle(): void {
    remember("every face", !exact);
    setExact(!exact);
    setAnswers(questions.map(() => undefined));
  }
  const summary = questions.find((question) => question.summary)?.summary;
  const [inFull, inBrief] = summary ? ["each die", summary.word] : ["the number", "span"];
  return (
    <div class={`pad ${several ? "several" : ""}`}>
      {questions.map((question, index) => (
        <fieldset key={index}>
          {several && <Whose game={game} question={question} brief={questions.length > 2} />}
          <Entry
            question={question}
            exact={exact}
            answer={answers[index]}
            current={index === answers.indexOf(undefined)}
            onAnswer={(line) => answer(index, line)}
          />
        </fieldset>
      ))}
      <div class="button-row">
        <button type="button" onClick={() => send(answers)}>
          {answers.some(Boolean) ? "Throw the rest for me" : "Throw for me"}
        </button>
        {children}
        {questions.some((question) => question.summary ?? question.spans) && (
          <button type="button" onClick={toggle}>
            {exact ? `Just give the ${inBrief}` : `Give ${inFull}`}
          </button>
        )}
      </div>
    </div>
  );
}
