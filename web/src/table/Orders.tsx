// The orders on offer, as buttons. All that can be done on the board can be done here too.
import { Fold } from "../parts/Fold";
import type { Game, Offer, Piece } from "../types";
import { capitalise, percent } from "../words";
import { chanceOf, isOnBoard, isUncertain, samePlace } from "./offers";
import type { Plan, Play } from "./usePlay";

const MOST_PROSPECTS = 8;
const LONG_LIST = 7;

/** The likeliest, in the server's order, and then the rest together. */
function Prospects({ offer: { outcomes = [], samples, replied } }: { offer: Offer }) {
  const likeliest = [...outcomes].sort((a, b) => b.probability - a.probability).slice(0, MOST_PROSPECTS);
  const rest = 1 - likeliest.reduce((sum, { probability }) => sum + probability, 0);
  const shown = outcomes.filter((outcome) => likeliest.includes(outcome));
  return (
    <span class={`prospects ${shown.length > 3 ? "many" : ""}`}>
      {[...shown, ...(shown.length < outcomes.length ? [{ text: "something else", probability: rest }] : [])].map(
        ({ text, probability }) => (
          <span key={text}>
            <b>{percent(probability)}</b> {text}
          </span>
        ),
      )}
      {replied && <i>If the enemy answers sensibly.</i>}
      {samples && <i>Estimated from {samples.toLocaleString("en")} trials.</i>}
    </span>
  );
}

/** Where an order simply works or fails, its chance is shown already, and only the failure needs words. */
function Outcomes({ offer, brief }: { offer: Offer; brief?: boolean }) {
  const [worse, better, ...more] = offer.outcomes ?? [];
  if (!worse || !better) return null;
  if (more.length > 0 || worse.success === better.success || offer.samples) return <Prospects offer={offer} />;
  return brief ? null : <span class="hint">Otherwise: {worse.text}</span>;
}

interface OrderProps {
  offer: Offer;
  primary?: boolean;
  /** It is one of a long list. */
  brief?: boolean;
  give(line: string): void;
}

export function OrderButton({ offer, primary, brief, give }: OrderProps) {
  return (
    <button
      type="button"
      class={`order ${primary ? "primary" : ""}`}
      data-order={offer.order}
      onClick={() => give(offer.order)}
    >
      <strong>{capitalise(offer.caption)}</strong>
      {isUncertain(offer) && <span class="chance">{chanceOf(offer)}</span>}
      {offer.rough && offer.probability === undefined && <span class="chance">measure</span>}
      <span class="hint">{capitalise(offer.hint)}</span>
      <Outcomes offer={offer} brief={brief} />
    </button>
  );
}

export function PieceButton({ piece, pressed, onClick }: { piece: Piece; pressed?: boolean; onClick(): void }) {
  return (
    <button type="button" class="piece" aria-pressed={pressed} onClick={onClick}>
      <span class={`piece-tag side-${piece.side}`}>{piece.label}</span> <span class="name">{piece.name}</span>
    </button>
  );
}

function Planned({ plan, play }: { plan: Plan; play: Play }) {
  const { preview } = plan;
  return (
    <div class="orders">
      {preview?.legal !== false && (
        <OrderButton
          offer={preview ?? { order: plan.order, caption: plan.turning ? "face" : "move", hint: "…", piece: 0 }}
          primary
          give={play.commit}
        />
      )}
      <button type="button" onClick={play.cancel}>
        Cancel
      </button>
    </div>
  );
}

function advice(game: Game, { actor, actors, turning }: Play): string | undefined {
  if (turning) return "Tap what it should face.";
  if (!actor) return actors.length > 1 ? "Tap a unit, here or on the board." : undefined;
  if (!actor.move) return undefined;
  return game.seating.real_table
    ? "Tap roughly where it went, or the enemy that it attacks."
    : "Drag it, or tap where it should go.";
}

export function Orders({ game, play, give }: { game: Game; play: Play; give(line: string): void }) {
  const { actor, actors, plan } = play;
  if (plan) return <Planned plan={plan} play={play} />;
  const tip = advice(game, play);
  // A unit that can go anywhere is moved on the board, so its listed moves are only suggestions.
  const buttons = play.offers.filter((offer) => !offer.boardOnly);
  const suggestions = buttons.filter((offer) => actor?.move && offer.facing !== undefined);
  const offers = buttons.filter((offer) => !suggestions.includes(offer));
  // In a long list, what only a button can do must not be pushed out of sight by moves that the board shows too.
  const { pieces } = game.scene;
  const isMove = (offer: Offer) => isOnBoard(offer, pieces) && !pieces.some((piece) => samePlace(piece.at, offer.at));
  if (game.scene.ground.cells && offers.length > LONG_LIST)
    offers.sort((a, b) => Number(isMove(a)) - Number(isMove(b)));
  const folded = game.scene.extras.filter(({ fold, piece }) => fold && piece === actor?.number);
  return (
    <>
      {tip && <p class="help">{tip}</p>}
      {actors.length > 1 && !play.narrowed && (
        <div class={`actors ${actor ? "compact" : ""}`}>
          {actors.map((piece) => (
            <PieceButton
              key={piece.number}
              piece={piece}
              pressed={piece === actor}
              onClick={() => play.choose(piece)}
            />
          ))}
        </div>
      )}
      <div class="orders">
        {!play.turning &&
          offers.map((offer) => (
            <OrderButton key={offer.order} offer={offer} brief={offers.length > LONG_LIST} give={give} />
          ))}
        {actor?.turn && !play.turning && !play.narrowed && (
          <button type="button" onClick={play.startTurning}>
            Turn to face…
          </button>
        )}
        {(play.narrowed || play.turning) && (
          <button type="button" onClick={play.cancel}>
            Cancel
          </button>
        )}
      </div>
      {folded[0]?.fold && (
        <Fold title={folded[0].fold}>
          <div class="orders">
            {folded.map((offer) => (
              <OrderButton key={offer.order} offer={offer} brief give={give} />
            ))}
          </div>
        </Fold>
      )}
      {suggestions.length > 0 && !play.turning && !game.seating.real_table && (
        <Fold title="Suggested moves">
          <div class="orders">
            {suggestions.map((offer) => (
              <OrderButton key={offer.order} offer={{ ...offer, caption: offer.hint, hint: "" }} brief give={give} />
            ))}
          </div>
        </Fold>
      )}
    </>
  );
}
