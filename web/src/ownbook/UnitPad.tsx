// All that can be told of one unit, or asked of it, each in one tap.
import { IconButton } from "../parts/Icon";
import type { Game, Ledger, Piece } from "../types";
import { capitalise, counted } from "../words";
import type { Sketch } from "./useSketch";

interface Props {
  game: Game;
  ledger: Ledger;
  piece: Piece;
  sketch: Sketch;
  give(line: string): void;
  onNewMarker(): void;
}

export function UnitPad({ game, ledger, piece, sketch, give, onNewMarker }: Props) {
  const line = ledger.units[piece.number];
  if (!line) return null;
  const enemy = game.seating.players[game.sides[piece.side]?.id ?? ""] !== "you";
  const fighting = ledger.stage !== "setting_out" && !line.blind;
  const tell = (verb: string, words: string, rest = "") => (
    <button type="button" onClick={() => give(`${verb} ${piece.label} ${rest}`)}>
      {words}
    </button>
  );
  return (
    <section class="unit-pad" aria-label="The chosen unit">
      <header>
        <span class={`piece-tag side-${piece.side}`}>{piece.label}</span>
        <strong>{piece.name}</strong>
        <output>
          {fighting && `${counted(line.hits, "hit")}, of about ${line.usual_hits}`}
          {fighting && line.hits >= line.usual_hits && <strong> Is it gone?</strong>}
        </output>
        <IconButton name="close" label="Put it down" onClick={() => sketch.choose(undefined)} />
      </header>
      {sketch.moving ? (
        <p>Tap the board, roughly where it is. To have it charge, tap the enemy.</p>
      ) : (
        <>
          {fighting && (
            <div class="button-row hits">
              {tell("hit", "1 hit", "1")}
              {[2, 3, 4].map((hits) => tell("hit", `${hits} hits`, String(hits)))}
              {line.hits > 0 && tell("recover", "Take one off")}
              {tell("gone", "Gone")}
            </div>
          )}
          <div class="button-row">
            <button type="button" onClick={sketch.startMoving}>
              Move…
            </button>
            {line.came_from && tell("stay", "Did not move")}
            {line.blind && ledger.stage !== "setting_out" && tell("spot", "Turn it over")}
            {fighting &&
              ledger.markers.map((marker) => (
                <button
                  type="button"
                  key={marker}
                  aria-pressed={line.markers.includes(marker)}
                  onClick={() => give(`${line.markers.includes(marker) ? "clear" : "mark"} ${piece.label} ${marker}`)}
                >
                  {capitalise(marker)}
                </button>
              ))}
            {fighting && (
              <button type="button" onClick={onNewMarker}>
                New marker…
              </button>
            )}
          </div>
          {enemy && (fighting || ledger.stage === "orders") && (
            <div class="button-row">
              {fighting && tell("charged", "Charged: what does it do?")}
              {fighting && tell("pursue", "Does it pursue?")}
              {ledger.stage === "orders" && tell("ask", line.awaits_order ? "Its order" : "A fresh order")}
            </div>
          )}
        </>
      )}
    </section>
  );
}
