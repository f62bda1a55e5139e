// The best few orders, asked for and shown. Advice belongs to one revision, and goes when the game moves on.
import { useEffect, useRef, useState } from "preact/hooks";
import { Problem } from "../parts/Dialog";
import { IconButton } from "../parts/Icon";
import { messageOf, request } from "../server";
import type { Advice, Game, Suggestion } from "../types";
import { capitalise, percent } from "../words";

interface Asked {
  revision: number;
  advice?: Advice;
  error?: string;
}

export interface Adviser {
  open: boolean;
  advice?: Advice;
  error?: string;
  toggle(): void;
}

export function useAdviser(game: Game): Adviser {
  const [asked, setAsked] = useState<Asked>();
  const [openAt, setOpenAt] = useState<number>();
  const { revision } = game;
  const current = asked?.revision === revision ? asked : undefined;
  const open = openAt === revision;

  function toggle(): void {
    setOpenAt(open ? undefined : revision);
    if (open || (current && !current.error)) return;
    const settle = (answer: Asked) => setAsked((latest) => (latest?.revision === answer.revision ? answer : latest));
    setAsked({ revision });
    request<Advice>("GET", `games/${game.game}/advice`).then(
      (advice) =>
        settle(advice.revision === revision ? { revision, advice } : { revision, error: "The game has moved on." }),
      (error) => settle({ revision, error: messageOf(error) }),
    );
  }

  return { open, advice: open ? current?.advice : undefined, error: current?.error, toggle };
}

function Suggested(props: {
  game: Game;
  suggestion: Suggestion;
  rough?: boolean;
  number: number;
  give(line: string): void;
}) {
  const { order, caption, reason, win, draw } = props.suggestion;
  const piece = props.game.scene.pieces.find(({ number }) => number === props.suggestion.piece);
  return (
    <button type="button" class="order suggestion" data-suggestion={order} onClick={() => props.give(order)}>
      <strong>
        <span class="number">{props.number}</span>{" "}
        {piece?.label && <span class={`piece-tag side-${piece.side}`}>{piece.label}</span>} {capitalise(caption)}
      </strong>
      <span class="chance">{!props.rough && `wins ${percent(win.rate)}`}</span>
      <span class="hint">{capitalise(reason)}.</span>
      <span class="range" aria-hidden="true">
        <span style={{ left: `${win.low * 100}%`, right: `${(1 - win.high) * 100}%` }} />
      </span>
      <span class="margin">
        {Math.floor(win.low * 100)} to {Math.ceil(win.high * 100)}%
        {draw > 0 && !props.rough && `; draws ${percent(draw)}`}
      </span>
    </button>
  );
}

export function AdvicePanel({ game, adviser, give }: { game: Game; adviser: Adviser; give(line: string): void }) {
  const { advice, error } = adviser;
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    panel.current?.closest(".answers")?.scrollTo(0, 0);
    panel.current?.closest(".aside")?.scrollTo(0, 0);
  }, [advice]);
  return (
    <section class="advice" aria-label="Advice" ref={panel}>
      <header>
        <p aria-live="polite">{advice?.summary ?? (error ? "No advice has come." : "Playing trial games…")}</p>
        <IconButton name="close" label="Put the advice away" onClick={adviser.toggle} />
      </header>
      <Problem text={error} />
      {advice?.suggestions.map((suggestion, index) => (
        <Suggested
          key={suggestion.order}
          game={game}
          suggestion={suggestion}
          rough={advice.rough}
          number={index + 1}
          give={give}
        />
      ))}
      {advice?.assumes && <p class="help">{advice.assumes}</p>}
    </section>
  );
}
