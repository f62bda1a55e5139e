/* The way across a table: round rivers to their crossings, and round bad ground and crowds where that is quicker. */
#pragma once

#include "board/square.h"
#include "wargame/terrain.h"

enum { ROUTE_STEP = 2 }; /* the price of an open square */

/* The price from each square to the nearest goal, or SQUARE_UNREACHABLE. It costs one more to enter ground that stops a
 * move, and one more to enter a crowded square. `costs` has GRID_CELLS places. */
void route_costs(const Grid *map, const Obstacles *obstacles, const SquareSet *crowded, const Square *goals, int count,
                 int16_t *costs);
/* The same for one journey through no crowd, and quicker: squares that are dearer than `from` are left unreachable. */
void route_costs_between(const Grid *map, const Obstacles *obstacles, Square from, Square goal, int16_t *costs);
/* How many squares can be reached from the north edge's first passable one; 0 if none on the south edge can. */
int route_spread(const Grid *map, const Obstacles *obstacles);
