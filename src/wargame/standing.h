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
