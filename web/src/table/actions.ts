// The log by actions, and what each came to. An order that stopped for dice is several steps, but one action.
import type { GameEvent, Step } from "../types";

export interface Action {
  /** Of its last step. */
  revision: number;
  events: GameEvent[];
  upshot?: string;
  /** It is a step of play, and not the umpire's own doing. */
  played: boolean;
  /** A person gave the order. */
  ordered: boolean;
}

export function actionsOf(steps: Step[]): Action[] {
  const actions: Action[] = [];
  let open: Action | undefined;
  for (const { revision, events, upshot, order, unfinished, back_to } of steps) {
    // A note or a change of dice in the middle of an order is no part of it.
    if (open && order === undefined && !back_to && unfinished) continue;
    const action = (back_to ? undefined : open) ?? {
      revision,
      events: [],
      played: order !== undefined,
      ordered: Boolean(order),
    };
    if (action !== open) actions.push(action);
    action.revision = revision;
    action.events.push(...events);
    action.upshot = upshot;
    action.ordered &&= !events.some((event) => event.reason !== undefined);
    open = unfinished ? action : undefined;
  }
  return actions;
}

export const stepsBetween = (steps: Step[], since: number, upTo: number) =>
  steps.filter(({ revision }) => since < revision && revision <= upTo);

/** Its events, without headings and an automatic player's reasons. */
export const deedsOf = ({ events }: Action) =>
  events.filter((event) => event.text && !event.heading && event.reason === undefined);

export const threwDice = ({ events }: Action) => events.some((event) => event.throws.length > 0);

/** A sentence or two. It is empty for an action that has only a heading. */
export const resultOf = (action: Action) =>
  action.upshot ??
  deedsOf(action)
    .slice(-2)
    .map(({ text }) => text)
    .join(" ");
