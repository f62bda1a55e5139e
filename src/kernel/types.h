/* The names that the whole kernel shares. */
#pragma once

/* Each rule set defines these two structs for itself. Everything outside it holds only pointers and sizes. */
typedef struct Settings Settings;
typedef struct State State;

/* Every game has two sides, 0 and 1. */
enum { SIDES = 2, NO_SIDE = -1, MOST_UNITS = 40 };
/* As a set, with a bit for each. */
enum { ALL_SIDES = (1 << SIDES) - 1 };

static inline int other_side(int side)
{
    return 1 - side;
}
