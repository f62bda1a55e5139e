// What the rule set shows beside its board.
import { Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Piece, Row, Scene, Side } from "../types";
import { PieceButton } from "./Orders";

export function Rows({ rows }: { rows: Row[] }) {
  return (
    <dl class="rows">
      {rows.map(([label, value], index) => (
        <Fragment key={index}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

export function Panels({ scene }: { scene: Scene }) {
  // It never shrinks in the course of a game, or the board above it would jump at every step.
  const strip = useRef<HTMLElement>(null);
  useLayoutEffect(() => strip.current?.style.setProperty("min-height", "0"), [scene.ground_key, innerWidth]);
  useLayoutEffect(() => void document.fonts.ready.then(() => strip.current?.style.setProperty("min-height", "0")), []);
  useLayoutEffect(() => strip.current?.style.setProperty("min-height", `${strip.current.offsetHeight}px`));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it can scroll, so the keyboard must be able to reach it
    <section class="panels" ref={strip} tabIndex={0} aria-label="How things stand">
      {scene.panels.map(({ title, rows }) => (
        <section key={title}>
          <h2>{title}</h2>
          <Rows rows={rows} />
        </section>
      ))}
    </section>
  );
}

function strengthOf({ strength, full_strength }: Piece): string {
  return full_strength ? `${strength} of ${full_strength}` : "";
}

export function PieceCard({ piece, onEdit }: { piece: Piece; onEdit?(): void }) {
  const facts = piece.full_strength ? [["Strength", strengthOf(piece)], ...piece.details] : piece.details;
  return (
    <section class="piece-card" aria-label="The chosen piece">
      <div>
        <span class={`piece-tag side-${piece.side}`}>{piece.label}</span> <strong>{piece.name}</strong>
        <p>
          {facts.map(([label, value]) => (
            <span key={label}>
              <span class="help">{label}:</span> {value}
            </span>
          ))}
        </p>
      </div>
      {onEdit && piece.path && (
        <button type="button" class="small" onClick={onEdit}>
          Change
        </button>
      )}
    </section>
  );
}

export function Forces({ scene, sides, onChoose }: { scene: Scene; sides: Side[]; onChoose(piece: Piece): void }) {
  return (
    <div class="forces">
      {/* In full: under the board they can be cut short, and a phone has no room for them there. */}
      <Panels scene={scene} />
      {sides.map((side, index) => (
        <section key={side.id}>
          <h2>{side.name}</h2>
          {scene.pieces
            .filter((piece) => piece.side === index)
            .map((piece) => (
              <div class={piece.at ? "" : "absent"} key={piece.number}>
                <PieceButton piece={piece} onClick={() => onChoose(piece)} />
                <span class="strength">{piece.at ? strengthOf(piece) : piece.hidden ? "hidden" : "off the board"}</span>
              </div>
            ))}
        </section>
      ))}
    </div>
  );
}
