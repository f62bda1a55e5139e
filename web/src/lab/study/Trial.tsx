// How the games are played, which all three studies ask.

import { TextBox, type TextProps } from "../../parts/Boxes";
import { Choice } from "../../parts/Choice";
import { Fold } from "../../parts/Fold";
import { useKept } from "../bench";
import { playerOptions, playersOf, type Subject } from "../subject";

export function useTrial(subject: Subject) {
  const [side, setSide] = useKept("side", subject.sides.find(({ automatic }) => !automatic)?.id ?? "");
  const [player, setPlayer] = useKept("player", "drill");
  const [games, setGames] = useKept("games", "");
  const [seed, setSeed] = useKept("seed", "");
  const sideChoice = (
    <Choice
      legend="Count the wins for"
      options={subject.sides.map(({ id, name }) => ({ value: id, label: name }))}
      value={side}
      onChange={setSide}
    />
  );
  const form = (withSide: boolean) => (
    <Fold title="Players, games and dice">
      {withSide && sideChoice}
      <Choice legend="Players" options={playerOptions} value={player} onChange={setPlayer} />
      <div class="box-pair">
        <Entry label="Games" placeholder="A few seconds' worth" value={games} onChange={setGames} />
        <Entry label="Seed, for other dice" placeholder="1" value={seed} onChange={setSeed} />
      </div>
    </Fold>
  );
  const request = {
    ...subject.source,
    side,
    players: playersOf(subject, player),
    games: games.trim() ? Number(games.replace(/[, ]/g, "")) : undefined,
    seed: seed.trim() || undefined,
  };
  return { request, sideChoice, form };
}

/** A box for a number. If it is `wordy` it may need letters or a minus sign, which a tablet's number pad lacks. */
export function Entry({ wordy, ...props }: TextProps & { wordy?: boolean }) {
  return <TextBox {...props} inputMode={wordy ? "text" : "decimal"} autocapitalize="off" />;
}
