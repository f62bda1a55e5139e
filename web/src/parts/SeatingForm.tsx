// Who plays, who throws, and where: asked for a new game, and again whenever the player likes.

import type { Seating, Side } from "../types";
import { Choice } from "./Choice";
import { recall, remember } from "./storage";

interface Props {
  sides: Side[];
  campaign: boolean;
  seating: Seating;
  onChange(seating: Seating): void;
}

const opponents = [
  { value: "novice", label: "Easy", about: "Knows what to do, but makes a beginner's mistakes." },
  { value: "drill", label: "Sensible", about: "Plays by a wargamer's rules of thumb, at once, and says why." },
  {
    value: "search",
    label: "Strong",
    about: "Looks ahead by playing trial games, and takes a moment over its turn. It cannot see the dice to come.",
  },
];

/** The one chosen last. A newcomer meets the sensible one, whose reasons teach the game. */
export function usualOpponent(): string {
  return opponents.find(({ value }) => value === recall("opponent"))?.value ?? "drill";
}

const dice = [
  { value: "auto", label: "Sandtable throws" },
  {
    value: "main",
    label: "The main ones are mine",
    about: "You throw for fighting and what comes of it. Sandtable sees to the small throws, and draws any cards.",
  },
  { value: "own", label: "I throw" },
];

const battles = [
  { value: "ask", label: "Ask each time" },
  { value: "quick", label: "Quick", about: "Each battle is settled at once by the dice." },
  { value: "screen", label: "On the screen", about: "Each is a game of its own, and its result comes back by itself." },
  { value: "table", label: "On my table", about: "You are briefed, fight it under any rules, and give the result." },
];

/** A side that a campaign runs by tables still needs a player for its battles on the screen. */
function opposingSides({ sides, seating, campaign }: Props): Side[] {
  return sides.filter((side) => (campaign || !side.automatic) && seating.players[side.id] !== "you");
}

function opponentOf(props: Props): string | undefined {
  return opposingSides(props).map((side) => props.seating.players[side.id])[0];
}

export function SideChoice(props: Props) {
  const { seating, onChange } = props;
  const playable = props.sides.filter((side) => !side.automatic);
  const mine = playable.filter((side) => seating.players[side.id] === "you");
  const value = mine.length === 1 ? `side ${mine[0]?.id}` : mine.length ? "both" : "neither";
  function choose(chosen: string): void {
    const players = { ...seating.players };
    for (const side of playable)
      players[side.id] =
        chosen === "both" || chosen === `side ${side.id}` ? "you" : (opponentOf(props) ?? usualOpponent());
    onChange({ ...seating, players });
  }
  const options = [
    ...playable.map((side) => ({ value: `side ${side.id}`, label: side.name })),
    ...(playable.length > 1
      ? [{ value: "both", label: "Both", about: "Play each side in turn, or share the screen." }]
      : []),
    { value: "neither", label: "Just watch" },
  ];
  return <Choice legend="Play as" options={options} value={value} onChange={choose} />;
}

export function OpponentChoice(props: Props) {
  const { seating, onChange } = props;
  const opposing = opposingSides(props);
  const opponent = opponentOf(props);
  function choose(player: string): void {
    remember("opponent", player);
    onChange({
      ...seating,
      players: { ...seating.players, ...Object.fromEntries(opposing.map(({ id }) => [id, player])) },
    });
  }
  if (!opponent) return null;
  const watched = !Object.values(seating.players).includes("you");
  const legend = watched
    ? "Sandtable's play"
    : opposing.every((side) => side.automatic)
      ? "Opponent, in battles on the screen"
      : "Opponent";
  return (
    <>
      <Choice
        legend={legend}
        options={opponent === "random" ? [{ value: "random", label: "Random" }, ...opponents] : opponents}
        value={opponent}
        onChange={choose}
      />
      {watched && opponent === "search" && (
        <p class="help">The whole game is played before you see it, which can take a minute.</p>
      )}
    </>
  );
}

export function SeatingOptions(props: Props) {
  const { sides, seating, onChange } = props;
  return (
    <>
      {sides.map((side) => (
        <Choice
          key={side.id}
          legend={`Dice for ${side.name}`}
          options={dice}
          value={seating.dice[side.id] ?? "auto"}
          onChange={(how) => onChange({ ...seating, dice: { ...seating.dice, [side.id]: how } })}
        />
      ))}
      {props.campaign && (
        <Choice
          legend="Battles"
          options={battles}
          value={seating.battles}
          onChange={(how) => onChange({ ...seating, battles: how })}
        />
      )}
    </>
  );
}

export function TableChoice({ seating, onChange }: Props) {
  return (
    <Choice
      legend="Where the game is played"
      options={[
        { value: "screen", label: "Only on the screen" },
        {
          value: "real",
          label: "On a real table",
          about:
            "Whatever moves or removes a figure waits until you have seen to it. Your own moves need only be rough, and your tape measure settles anything close.",
        },
      ]}
      value={seating.real_table ? "real" : "screen"}
      onChange={(where) => onChange({ ...seating, real_table: where === "real" })}
    />
  );
}
