/* Several runs that answer one question, and so share one count of progress and one stop. */
#pragma once

#include "lab/sim.h"

/* Told after each round that there are new figures, on the caller's thread. In the last call of a study that has not
 * been stopped, `done` is `total`. */
typedef struct {
    void (*show)(void *context, int64_t done, int64_t total); /* may be null */
    void *context;
} Onlooker;

typedef struct {
    const SimPlan *plan;
    Onlooker onlooker;
    int64_t total, done; /* games */
} Series;

/* The seed for games that are to owe nothing to the plan's own. */
static inline uint64_t series_fresh_seed(const SimPlan *plan)
{
    return plan->seed + 1;
}

/* The series' plan, with its progress reported as a part of the whole. */
SimPlan series_plan(Series *series);
/* Carries the totals on, towards `games` in all, by a round of at most `most`. */
void series_play(Series *series, const Scenario *scenario, uint64_t seed, int64_t games, int64_t most, Totals *totals);
bool series_stopped(const Series *series);
void series_show(const Series *series);
