/* Sharing out a plan's games among the cores, whatever is being counted of them. */
#pragma once

#include "lab/sim.h"

/* The games that have yet to be taken. */
typedef struct {
    const SimPlan *plan;
    const SimPlan *twin; /* by which each game is played again, for a comparison; or null */
    _Atomic int64_t taken;
} SimPile;

/* The next few games, from `*first` to just before `*end`, all of which must be played. False if there are no more. */
bool sharing_take(SimPile *pile, int member, int64_t *first, int64_t *end);
/* How many that is: a few milliseconds' work, so that a stop is prompt. */
int sharing_batch(const SimPlan *plan);

/* What is counted. The counts are flat, and start as zeros. */
typedef struct {
    size_t size;
    void (*play)(SimPile *pile, int member, void *counts); /* all that it can take */
    void (*add)(void *sum, const void *more);
} Counting;

/* Plays the plan's games, and adds them to `sum`. `counting` is a constant, and `twin` may be null. */
void sharing_run(const Counting *counting, const SimPlan *plan, const SimPlan *twin, void *sum);
