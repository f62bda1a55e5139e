/* Where reinforcements come on to a grid of squares. */
#pragma once

#include "board/square.h"

/* The square of an edge that is nearest its middle and not barred, or NO_CELL. Of two, the lower numbered. */
Square entry_square(const Grid *grid, Compass edge, const SquareSet *barred);
/* The same, but nearest to `wanted`, if that is not NO_CELL. */
Square entry_square_near(const Grid *grid, Compass edge, Square wanted, const SquareSet *barred);
