// Who plays, who throws, and where: asked for a new game, and again whenever the player likes.
import type { Seating, Side } from "../types";
import { Choice } from "./Choice";

interface Props {
  sides: Side[];
  seating: Seating;
  onChange(seating: Seating): void;
}

const opponents = [
  { value: "drill", label: "Sensible", about: "Plays by a wargamer's rules of thumb, and says why." },
  { value: "random", label: "Random", about: "Gives any legal order. Good for learning the rules." },
];

const battles = [
  { value: "ask", label: "Ask each time" },
  { value: "quick", label: "Quick", about: "Each battle is settled at once by the dice." },
  { value: "screen", label: "On the screen", about: "Each is a game of its own, and its result comes back by itself." },
  { value: "table", label: "On my table", about: "You are briefed, fight it under any rules, and give the result." },
];

function opponentOf({ sides, seating }: Props): string | undefined {
  return sides
    .filter((side) => !side.automatic)
    .map((side) => seating.players[side.id])
    .find((player) => player !== "you");
}

export function SideChoice(props: Props) {
  const { seating, onChange } = props;
  const playable = props.sides.filter((side) => !side.automatic);
  const mine = playable.filter((side) => seating.players[side.id] === "you");
  const value = mine.length === 1 ? `side ${mine[0]?.id}` : mine.length ? "both" : "neither";
  function choose(chosen: string): void {
    const players = { ...seating.players };
    for (const side of playable)
      players[side.id] = chosen === "both" || chosen === `side ${side.id}` ? "you" : (opponentOf(props) ?? "drill");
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

export function SeatingOptions(props: Props & { campaign: boolean }) {
  const { sides, seating, onChange } = props;
  const opponent = opponentOf(props);
  function chooseOpponent(player: string): void {
    const players = { ...seating.players };
    for (const side of sides) if (!side.automatic && players[side.id] !== "you") players[side.id] = player;
    onChange({ ...seating, players });
  }
  return (
    <>
      {opponent && <Choice legend="Sandtable's play" options={opponents} value={opponent} onChange={chooseOpponent} />}
      {sides.map((side) => (
        <Choice
          key={side.id}
          legend={`Dice for ${side.name}`}
          options={[
            { value: "auto", label: "Sandtable throws" },
            { value: "own", label: "I throw" },
          ]}
          value={seating.dice[side.id] ?? "auto"}
          onChange={(dice) =>
            onChange({ ...seating, dice: { ...seating.dice, [side.id]: dice === "own" ? "own" : "auto" } })
          }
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
            "Each enemy order waits until you have moved the figures. Your own moves need only be rough, and your tape measure settles anything close.",
        },
      ]}
      value={seating.real_table ? "real" : "screen"}
      onChange={(where) => onChange({ ...seating, real_table: where === "real" })}
    />
  );
}
