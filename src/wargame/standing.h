/* For a rule set's `evaluate`. */
#pragma once

#include "kernel/ruleset.h"

#include <stdlib.h>

/* Side 0's lead, in any unit, as an evaluation. A lead of `clear` is half way to a win, and no lead is quite one. */
static inline int standing_of(int lead, int clear)
{
    return (int)((int64_t)lead * EVALUATION_WON / ((int64_t)abs(lead) + greater(clear, 1)));
}

/* What belongs to a side, as a part of side 0's lead. */
static inline int lead_for(int side, int amount)
{
    return side == NO_SIDE ? 0 : side == 0 ? amount : -amount;
}

/* The same from two leads: troops count for less, and objectives for more, over the last few turns. */
static inline int standing_with_objectives(int troops, int objectives, int turns_left, int clear)
{
    enum { LAST_FEW = 4 };
    int to_come = clamp(turns_left, 0, LAST_FEW);
    return standing_of((troops * (1 + to_come) + objectives * (2 * LAST_FEW + 1 - to_come)) / (LAST_FEW + 1), clear);
}

/* What a lead of 100 in something is worth, in hundredths of a logit: so much always, and so much more divided by the
 * turns that are left. docs/programmers/performance.md says how these are found. */
typedef struct {
    int16_t always, late;
} Weight;

static inline int standing_by_weights(const int *leads, const Weight *weights, int count, int turns_left)
{
    enum { CLEAR = 500 };
    int64_t always = 0, late = 0;
    for (int i = 0; i < count; i++) {
        always += (int64_t)leads[i] * weights[i].always;
        late += (int64_t)leads[i] * weights[i].late;
    }
    return standing_of((int)((always + late / greater(turns_left, 1)) / 100), CLEAR);
}
