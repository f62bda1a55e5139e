/* The chances of the march and of the pursuit under the settings in force, worked out before play. No rule reads them:
 * they are what features.c measures a position by. Chances are out of CERTAIN. */
#pragma once

#include "kernel/likelihood.h"
#include "rules/agincourt/state.h"

/* A *march* is a day on which the supply throw is passed. */
enum { ONE_MARCH = 64, NO_ROAD = 10000 * ONE_MARCH, MOST_URGENCY = 20, FARTHEST_REACH = 8 };

typedef struct {
    int16_t destroyed, beaten, won; /* `beaten` is any English retreat, and `won` any French loss */
} Prospects;

typedef struct {
    int16_t of[CODES];
} Habits;

typedef struct Outlook {
    const int *road;               /* by hex: the marches that the best road to the goal takes, on average, unopposed */
    const Hex *next;               /* by hex: the first step of that road, or NO_CELL */
    const Hex *crossing;           /* by hex: where that road reaches the far bank of the next river to be blocked */
    int marches[MOST_DAYS + 2];    /* by day: how many can be expected before it */
    int step[2][3];                /* the marches that one step takes: by hills, and by no, open or defended river */
    int reach[FARTHEST_REACH + 1]; /* that a force may march so many hexes */
    Habits habits[2 * MOST_URGENCY + 1][MOST_COLUMNS]; /* by urgency and column */
    Likelihood sally, score, retreat;
    const Prospects *prospects; /* by handicap, from `least_handicap` to `most_handicap` */
    int least_handicap, most_handicap;
} Outlook;

/* Once the map has been surveyed. */
const Outlook *agincourt_outlook(const Settings *rules, Arena *arena);

/* The marches that it takes to leave a hex by one of its exits. */
static inline int step_cost(const Settings *rules, const Outlook *outlook, Hex from, int exit, bool defended)
{
    bool river = rules->hexes[from].rivers[exit] != NO_RIVER;
    return outlook->step[rules->map.at[rules->exits[from].at[exit]] == HILLS][river ? 1 + defended : 0];
}

static inline const Prospects *prospects_against(const Settings *rules, int week, int divisions)
{
    const Outlook *outlook = rules->outlook;
    int handicap = rules->division_bonus * divisions + rules->week_penalty * (week - 1);
    return &outlook
                ->prospects[clamp(handicap, outlook->least_handicap, outlook->most_handicap) - outlook->least_handicap];
}
