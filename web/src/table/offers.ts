// The orders on offer, sorted by whose they are and where they lead.
import type { Game, Offer, Pair, Piece } from "../types";
import { percent } from "../words";

export function offersOf({ scene, waiting, seating }: Game): Offer[] {
  if (waiting?.for !== "order" && waiting?.for !== "battle") return [];
  if (waiting.for === "battle") return waiting.offers.map((offer) => ({ ...offer, caption: offer.order, piece: 0 }));
  const listed = scene.orders.map((order, index) => ({ ...waiting.offers[index], ...order }));
  const extras = scene.extras.filter((extra) => (extra.rough ? seating.real_table : extra.timely || extra.at));
  return [...listed, ...extras.map((extra) => ({ ...extra, boardOnly: !extra.rough && !extra.timely }))];
}

export function actorsOf(pieces: Piece[], offers: Offer[]): Piece[] {
  return pieces.filter((piece) => offers.some((offer) => offer.piece === piece.number));
}

export function samePlace(a: Pair | undefined, b: Pair | undefined): boolean {
  return a !== undefined && b !== undefined && a[0] === b[0] && a[1] === b[1];
}

/** Whether touching the board can give it. One that leaves a piece where it is, or is one of many places that it could be dragged to, has only its button. */
export function isOnBoard(offer: Offer, pieces: Piece[]): boolean {
  const owner = pieces.find((piece) => piece.number === offer.piece);
  return offer.at !== undefined && !(owner?.move && offer.facing !== undefined) && !samePlace(offer.at, owner?.at);
}

export function isUncertain(offer: Offer): offer is Offer & { probability: number } {
  return offer.probability !== undefined && offer.probability < 1 - 1e-9 && (offer.outcomes?.length ?? 0) > 1;
}

/** A chance that belongs to an offer, marked if it is an estimate. */
export function chanceOf(offer: Offer & { probability: number }, chance = offer.probability): string {
  return `${offer.exact === false ? "about " : ""}${percent(chance)}`;
}
