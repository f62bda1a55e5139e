/* The chance of each whole number in a range, and the ways in which dice make one. The work grows with the number of
 * totals, never with the number of ways that the dice can fall. */
#pragma once

#include "base/arena.h"

typedef struct {
    int least, size;
    double *of; /* of[i] is the chance of least + i */
} Spread;

/* Every chance is 0. */
Spread spread_new(Arena *arena, int least, int size);

/* One way in which a die can fall. Its weight is above 0, and counts only in proportion to the others. */
typedef struct {
    int worth;
    double weight;
} Way;

typedef VECTOR(Way) Ways;

/* The total of `count` such dice. */
Spread spread_of_sum(Arena *arena, Ways ways, int count);
/* The total of the `keep` best of them, where the ways are listed from the best to the worst. */
Spread spread_of_best(Arena *arena, Ways ways, int count, int keep);

static inline int spread_most(const Spread *spread)
{
    return spread->least + spread->size - 1;
}

static inline double spread_chance(const Spread *spread, int value)
{
    return value >= spread->least && value <= spread_most(spread) ? spread->of[value - spread->least] : 0;
}

double spread_mean(const Spread *spread);
/* The same, less any values at either end that have no chance. */
Spread spread_trimmed(Spread spread);
