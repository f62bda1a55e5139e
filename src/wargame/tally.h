/* Counts that a position keeps for the simulator. */
#pragma once

#include "base/basics.h"

enum { MOST_TALLY = 30000 };

static inline void tally(int16_t *count, int more)
{
    *count = (int16_t)lesser(*count + more, MOST_TALLY);
}
