// Random games of Pig to 100 in boardgame.io, set up as lightly as it allows: one client, no server and no undo.
import type { Game } from "boardgame.io";
import { Client } from "boardgame.io/client";

const GOAL = 100;
const WARM_UP_SECONDS = 1;
const SECONDS = 4;

type Position = { scores: Record<string, number>; points: number };

const pig: Game<Position> = {
  setup: () => ({ scores: {}, points: 0 }),
  disableUndo: true,
  moves: {
    roll: ({ G, random, events }) => {
      const face = random.D6();
      G.points = face === 1 ? 0 : G.points + face;
      if (face === 1) events.endTurn();
    },
    hold: ({ G, ctx, events }) => {
      G.scores[ctx.currentPlayer] = (G.scores[ctx.currentPlayer] ?? 0) + G.points;
      G.points = 0;
      events.endTurn();
    },
  },
  endIf: ({ G, ctx }) => ((G.scores[ctx.currentPlayer] ?? 0) >= GOAL ? { winner: ctx.currentPlayer } : undefined),
};

/** Plays one game, and returns how many decisions it took. */
function play(): number {
  const client = Client({ game: pig, numPlayers: 2, debug: false });
  let decisions = 0;
  for (let state = client.getState(); state && !state.ctx.gameover; state = client.getState()) {
    const wins = (state.G.scores[state.ctx.currentPlayer] ?? 0) + state.G.points >= GOAL;
    client.moves[wins || Math.random() < 0.5 ? "hold" : "roll"]?.();
    decisions++;
  }
  return decisions;
}

/** By the clock, since Node's compiler and collector work on other threads. */
function playFor(seconds: number) {
  const started = performance.now();
  let games = 0;
  let decisions = 0;
  for (; performance.now() - started < 1000 * seconds; games++) decisions += play();
  return { games, decisions, seconds: (performance.now() - started) / 1000 };
}

playFor(WARM_UP_SECONDS);
console.log(JSON.stringify(playFor(SECONDS)));
