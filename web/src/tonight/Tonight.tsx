// "Game tonight": from two armies and a table to a scenario and its briefing.
import { useState } from "preact/hooks";
import { Problem } from "../parts/Dialog";
import { useFetch } from "../parts/hooks";
import { Masthead } from "../parts/Masthead";
import { Diced } from "./Diced";
import { Setup } from "./Setup";
import type { Choices } from "./types";
import { useEvening } from "./useEvening";

export function Tonight() {
  const choices = useFetch<Choices>("tonight");
  const { evening, wishes, error, dice, save } = useEvening();
  const [showing, setShowing] = useState(false);
  return (
    <div class="home tonight">
      <Masthead
        title="A game tonight"
        about="Say what you have, and Sandtable dices a battle for it."
        manual="game-tonight"
      />
      <main>
        <Problem text={choices.error} />
        {showing && evening && wishes ? (
          <Diced
            evening={evening}
            error={error}
            save={save}
            onAgain={(kept) => dice(wishes, kept)}
            onBack={() => setShowing(false)}
          />
        ) : (
          choices.data && (
            <>
              {evening && (
                <button type="button" class="small" onClick={() => setShowing(true)}>
                  Back to {evening.title}
                </button>
              )}
              <Setup
                choices={choices.data}
                reload={choices.reload}
                onDice={(wanted) => dice(wanted, []).then(() => setShowing(true))}
              />
            </>
          )
        )}
      </main>
    </div>
  );
}
