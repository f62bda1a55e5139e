// A campaign's battle: the briefing, and the result.
import { useState } from "preact/hooks";
import type { Briefing, Game, Offer } from "../types";
import { capitalise } from "../words";
import { OrderButton } from "./Orders";

interface Props {
  game: Game;
  briefing: Briefing;
  offers: Offer[];
  give(line: string): void;
}

export function Battle({ game, briefing, offers: [quick, ...results], give }: Props) {
  const [onTable, setOnTable] = useState(game.seating.battles === "table");
  if (!onTable)
    return (
      <div class="orders">
        {quick && <OrderButton offer={quick} primary give={give} />}
        <button type="button" class="order" onClick={() => setOnTable(true)}>
          <strong>Fight it on my table</strong>
          <span class="hint">Under any rules. The game will wait.</span>
        </button>
      </div>
    );
  return (
    <>
      <dl class="rows">
        <dt>Ground</dt>
        <dd>{capitalise(briefing.terrain)}</dd>
        {game.sides.map(({ id, name }) => {
          const force = briefing.forces[id];
          return (
            force && (
              <>
                <dt>{name}</dt>
                <dd>
                  {id === briefing.defender ? "Defending" : "Attacking"} with {force.men.toLocaleString("en")} men, or
                  about {force.units} units. {capitalise(force.notes)}
                </dd>
              </>
            )
          );
        })}
      </dl>
      <p class="pad-title">How did it go?</p>
      <div class="orders">
        {results.map((offer) => (
          <OrderButton key={offer.order} offer={{ ...offer, chance: undefined }} give={give} />
        ))}
        <button type="button" onClick={() => setOnTable(false)}>
          Settle it another way
        </button>
      </div>
    </>
  );
}
