/* One setting at several values, each played on the same dice. */
#pragma once

#include "lab/study/dial.h"
#include "lab/study/series.h"

/* One value of the setting, and the games played at it. */
typedef struct {
    DialValue value;
    const char *refusal; /* why the rules will not have it, or null */
    bool present;        /* it is the scenario's own */
    Scenario scenario;
    Totals totals;
} Trial;

/* Starts as {arena, plan, side}. */
typedef struct {
    Arena *arena;
    const SimPlan *plan; /* its `games` is for each value */
    int side;            /* whose wins are the question */
    Dial dial;
    VECTOR(Trial *) trials; /* numbers are in order */
} Sweep;

int64_t sweep_usual_games(const SimPlan *plan);
/* `values` is as dial_read_values takes them. If it is empty, a wide range is narrowed to the present value's
 * neighbourhood. Fails if the rules refuse every value. */
bool sweep_prepare(Sweep *sweep, const char *setting, const char *values, Error *error);
/* Plays a few games at each value in turn, so that a run which is stopped has figures for them all. */
void sweep_run(Sweep *sweep, Onlooker onlooker);

/* The first half of sweep_prepare: finds the setting, and adds any values that are listed. A range is left in `wanted`.
 */
bool sweep_read(Sweep *sweep, const char *setting, const char *values, DialValues *wanted, Error *error);
/* Each gives the trial that already has this value, if one does. */
Trial *sweep_add(Sweep *sweep, DialValue value);
Trial *sweep_add_number(Sweep *sweep, int number);
bool sweep_check_playable(const Sweep *sweep, Error *error);
/* Whether all its values lie on one scale. */
bool sweep_is_scaled(const Sweep *sweep);
/* The side's share of the wins, in a trial that has been played. */
double sweep_rate(const Sweep *sweep, const Trial *trial);

typedef struct {
    bool rises, falls; /* somewhere along the values. If nothing matters, there is at most a 5% chance of either. */
    const Trial *first, *last, *lowest, *highest; /* of those played */
    const Trial *level; /* from here on the wins stay within a point; null unless that is 3 values or more */
} SweepShape;

/* Of the side's wins, once a game has been played. */
SweepShape sweep_shape(const Sweep *sweep);
