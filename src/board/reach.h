/* Where a move on a grid of squares can go. */
#pragma once

#include "board/square.h"

enum { REACH_MOST_STEPS = 24 };

typedef struct {
    Square square;
    int16_t steps;
    int16_t previous; /* in the same list */
} Stride;

/* Nearest first. The first is where the move begins. There is one place to spare, for reach_find to work in. */
typedef LIST(Stride, 2 * REACH_MOST_STEPS * (REACH_MOST_STEPS + 1) + 2) Reach;

/* Entering a square of `stops`, which may be null, ends the move. */
void reach_find(const Grid *grid, Square from, int most_steps, const SquareSet *barred, const SquareSet *stops,
                Reach *reach);
/* Null if a move cannot end there. */
const Stride *reach_stride_to(const Reach *reach, Square square);
/* Where the way to `end` has got to after so many steps. */
const Stride *reach_part_way(const Reach *reach, const Stride *end, int steps);
