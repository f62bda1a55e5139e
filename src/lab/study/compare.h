/* Two versions of the rules, played game for game on the same dice, so that luck which both share drops out. */
#pragma once

#include "lab/study/figures.h"
#include "lab/study/series.h"
#include "lab/study/statistics.h"

typedef struct {
    Totals each[2];
    PairedSums figures[MOST_FIGURES]; /* as the first rules number them; empty for any that the others lack */
    int64_t unlike;                   /* the pairs in which any figure differs */
} PairedTotals;

typedef struct {
    const SimPlan *plan;     /* for the rules as they were; its `games` counts pairs */
    const Scenario *changed; /* whose rules are akin */
    int side;                /* whose wins are the question */
    bool independent;        /* the changed rules have dice of their own */
    PairedTotals totals;     /* so far */
} Comparison;

bool compare_check(const Scenario *before, const Scenario *after, Error *error);
/* The plan by which the changed rules are played. */
SimPlan compare_changed_plan(const Comparison *comparison);
void compare_run(Comparison *comparison, Onlooker onlooker);

typedef struct {
    Figure figure;
    double before, after; /* NAN where there were no readings */
    Estimate change;
    bool clear; /* its interval leaves out 0 */
} Shift;

typedef VECTOR(Shift) Shifts;

/* Once a pair has been played. The side's wins come first, with a 95% interval. The intervals of the rest are widened
 * (Bonferroni) until there is a 95% chance that they all hold. What never happened is left out, and so are the other
 * side's wins if they only mirror the first's. */
Shifts compare_shifts(Arena *arena, const Comparison *comparison);
