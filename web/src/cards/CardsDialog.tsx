// The cards of a game in progress: playing one by hand, and changing them and their tallies.
import { useEffect, useRef, useState } from "preact/hooks";
import { onlyChanged, useEdited } from "../forms/changes";
import { same } from "../forms/values";
import { type FormProps, useGameData } from "../hand/opened";
import { Dialog, Problem } from "../parts/Dialog";
import { useTask } from "../parts/hooks";
import type { Chooser, Editing } from "../sentences/types";
import { messageOf, request } from "../server";
import type { Game, JsonObject } from "../types";
import { CardEditor, type WordedCards } from "./CardEditor";

interface InPlay {
  tallies: Record<string, number>;
  playable: string[];
}

/** The player's changes are laid over the game's cards, which may have changed too. */
function useCardSentences(game: Game) {
  const post = <Answer,>(route: string, body: object) =>
    request<Answer>("POST", `games/${game.game}/cards/${route}`, body);
  const [{ saved, revision }, setSaved] = useState<{ saved?: JsonObject; revision?: Game["revision"] }>({});
  const [state, setState] = useState<{ worded?: WordedCards; error?: string }>({});
  const edited = useEdited(saved);
  const cards = edited.value ?? saved;
  function fetch(body: object, then?: (worded: WordedCards) => void): () => void {
    let wanted = true;
    post<WordedCards>("sentences", body).then(
      (worded) => {
        if (!wanted) return;
        setState({ worded });
        then?.(worded);
      },
      (error) => wanted && setState(({ worded }) => ({ worded, error: messageOf(error) })),
    );
    return () => {
      wanted = false;
    };
  }
  useEffect(() => fetch({}, ({ cards }) => setSaved({ saved: cards, revision: game.revision })), [game.revision]);
  useEffect(() => (same(cards, state.worded?.cards) ? undefined : fetch({ cards })), [saved]);
  // An edit may follow another before the page is drawn again.
  const latest = useRef(cards);
  latest.current = cards;
  const editing: Editing = {
    onAsk: (id) => post<Chooser>("chooser", { cards: latest.current, id }),
    async onEdit(edits) {
      const worded = await post<WordedCards>("sentences", { cards: latest.current, edits });
      latest.current = worded.cards;
      setState({ worded });
      edited.set(worded.cards);
    },
  };
  return { ...state, cards, current: revision === game.revision, edited, editing };
}

function PlayNow({ cards, onPlay }: { cards: string[]; onPlay(card: string): void }) {
  return (
    <fieldset class="choice">
      <legend>Play now</legend>
      <div class="offers">
        {cards.map((card) => (
          <button key={card} type="button" onClick={() => onPlay(card)}>
            {card}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

export function CardsDialog({ game, change, onClose }: FormProps) {
  const { data, error, stale } = useGameData<InPlay>(game, "cards");
  const { worded, cards, current, edited, editing, error: unworded } = useCardSentences(game);
  const counted = useEdited(data?.tallies);
  const tallies = counted.value ?? data?.tallies ?? {};
  const unsaved = Boolean(edited.value ?? counted.value);
  const playing = useTask();
  const save = () => change("cards", { cards, tallies: onlyChanged(data?.tallies, tallies) });
  return (
    <Dialog
      title="House-rule cards"
      wide
      error={playing.error ?? error ?? unworded}
      unsaved={unsaved}
      onClose={onClose}
      onSubmit={() => save().then(onClose)}
      submit="Play on with these"
      disabled={!unsaved || stale || !current}
    >
      <Problem text={edited.loss ?? counted.loss} />
      {worded && <CardEditor worded={worded} {...editing} />}
      {Object.entries(tallies).map(([tally, count]) => (
        <label class="setting" key={`${tally} ${data?.tallies[tally]}`}>
          <strong>Tally: {tally}</strong>
          <input
            type="number"
            required
            defaultValue={Number(count)}
            onInput={(event) => counted.set({ ...tallies, [tally]: event.currentTarget.valueAsNumber })}
          />
        </label>
      ))}
      {data && data.playable.length > 0 && !unsaved && (
        <PlayNow cards={data.playable} onPlay={(card) => playing.run(() => change("draw", { card }).then(onClose))} />
      )}
    </Dialog>
  );
}
