/* Playing many games on several threads. Each game's dice depend only on the seed and the game's number, and the totals
 * are kept in whole numbers, so the result is the same however the games are shared out. */
#pragma once

#include "lab/usage.h"
#include "players/estimate.h"
#include "players/player.h"

#include <stdatomic.h>

typedef struct SimPlan {
    const Scenario *scenario;
    Players players;
    int64_t games;
    uint64_t seed;
    int threads;
    bool count_usage;
    void (*progress)(void *context, int64_t done, int64_t games); /* on the caller's thread; may be null */
    void *context;
    int64_t first; /* the number of the first game, for a run that carries on from another */
    /* Once this is set no game is begun, and those under way are finished. So the games counted are always the first
     * so many, and short ones are not favoured. May be null. */
    const atomic_bool *stop;
} SimPlan;

enum { MOST_SIM_CARDS = 2 * MOST_HOUSE_CARDS }; /* a campaign's, and its battles' */

typedef struct {
    int64_t games, wins[SIDES], draws;
    int64_t unfinished; /* stopped at MOST_STEPS */
    int64_t reasons[MOST_REASONS];
    MeasureSums measures[MOST_MEASURES];
    /* By card, as cards_at numbers them. */
    MeasureSums card_plays[MOST_SIM_CARDS], card_tallies[MOST_HOUSE_CARDS];
    CardCount card_counts[MOST_SIM_CARDS];
    int64_t first_refused[MOST_SIM_CARDS]; /* the number of the game that each `why` is from */
    Usage usage;                           /* if the plan asks for it */
} Totals;

/* A run that is stopped may have no games at all. */
Totals sim_run(const SimPlan *plan);
void sim_add(Totals *totals, const Totals *more);
/* As many games as take a second or so. It goes by the rule set and the players, and never by the clock. */
int64_t sim_usual_games(const SimPlan *plan);
/* For showing figures as they come: the next part of a plan of which `done` games have been played. False if the plan
 * is finished or stopped. */
bool sim_next_round(const SimPlan *plan, int64_t done, SimPlan *round);

/* The parts of sim_run, for runs that count something else: see also sharing.h. */

typedef struct {
    bool ended;
    Outcome outcome;
    Reading readings[MOST_MEASURES];
} SimGame;

/* One thread's place to play a scenario. */
typedef struct {
    const SimPlan *plan;
    Play opening, play;
    int cards;    /* with those of its battles */
    SimGame game; /* how the latest ended */
    Log *log;     /* if set, it is told of each game, in place of the plan's count of usage */
} SimTable;

/* The seed with which "play" has the same game. */
static inline uint64_t sim_game_seed(uint64_t seed, int64_t number)
{
    return random_stream(seed, (uint64_t)number).state;
}

SimTable sim_table(const SimPlan *plan, Arena *arena);
/* Plays the game of this number, and counts it. */
void sim_play(SimTable *table, int64_t number, Totals *totals);
