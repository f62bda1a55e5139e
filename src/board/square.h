/* A grid of squares. Steps, distance and adjacency are orthogonal. */
#pragma once

#include "base/text.h"
#include "board/grid.h"

#include <stdlib.h>

typedef Cell Square;

/* A side of a square, or of the whole table. */
typedef enum { NORTH, EAST, SOUTH, WEST, COMPASS_POINTS } Compass;

/* "north" and so on; ends with null. */
extern const char *const compass_names[];

/* The same as cell_column and cell_row, and quicker, since a square that is on the map cannot be negative. */
static inline int square_column(Square square)
{
    return (uint16_t)square / GRID_MOST;
}

static inline int square_row(Square square)
{
    return (uint16_t)square % GRID_MOST;
}

/* Between two squares that are on the map. */
static inline int square_distance(Square a, Square b)
{
    return abs(square_column(a) - square_column(b)) + abs(square_row(a) - square_row(b));
}

/* The square across a side, or NO_CELL off the map. */
static inline Square square_across(const Grid *grid, Square square, Compass side)
{
    int column = cell_column(square) + (side == EAST) - (side == WEST);
    int row = cell_row(square) + (side == SOUTH) - (side == NORTH);
    return grid_contains(grid, column, row) ? cell_at(column, row) : NO_CELL;
}

static inline Compass compass_opposite(Compass side)
{
    return (side + 2) % COMPASS_POINTS;
}

/* The side of a square that a neighbour lies across. */
static inline Compass square_side_towards(Square from, Square neighbour)
{
    if (cell_column(from) == cell_column(neighbour))
        return neighbour > from ? SOUTH : NORTH;
    return neighbour > from ? EAST : WEST;
}

/* Whether `to` lies in the quarter that spreads from one side of `from`, with both its diagonals. */
static inline bool square_in_arc(Square from, Compass facing, Square to)
{
    int east = cell_column(to) - cell_column(from), south = cell_row(to) - cell_row(from);
    int ahead = facing == NORTH ? -south : facing == SOUTH ? south : facing == EAST ? east : -east;
    return ahead >= abs(facing == NORTH || facing == SOUTH ? east : south);
}

/* How many squares lie between this one and an edge of the map. */
int square_from_edge(const Grid *grid, Square square, Compass edge);

/* Adds "north", or "2 north", or "1 north, 1 east". */
void square_write_direction(Text *text, Square from, Square to);

/* One bit a square. Starts as {0}. */
typedef struct {
    uint64_t columns[GRID_MOST];
} SquareSet;

static inline bool square_set_has(const SquareSet *set, Square square)
{
    return set->columns[square_column(square)] >> square_row(square) & 1;
}

static inline void square_set_add(SquareSet *set, Square square)
{
    set->columns[square_column(square)] |= (uint64_t)1 << square_row(square);
}

static inline void square_set_remove(SquareSet *set, Square square)
{
    set->columns[square_column(square)] &= ~((uint64_t)1 << square_row(square));
}

/* Adds all those of `more` that are on a map. */
static inline void square_set_join(SquareSet *set, const SquareSet *more, const Grid *grid)
{
    for (int column = 0; column < grid->columns; column++)
        set->columns[column] |= more->columns[column];
}

/* What blocks the line between the centres of two squares, or NO_CELL if it is clear. Neither end blocks it, and
 * where it runs exactly through a corner it is blocked only if the squares on both sides are. So whether it is clear
 * is the same from either end. */
Square square_blocking(const SquareSet *blockers, Square from, Square to);

static inline bool square_sees(const SquareSet *blockers, Square from, Square to)
{
    return square_blocking(blockers, from, to) == NO_CELL;
}

enum { SQUARE_UNREACHABLE = INT16_MAX };

/* The price of a step between adjacent squares, from 1 to 7, or 0 if it cannot be made. */
typedef int StepCost(const void *context, Square from, Square to);

/* The cheapest way from each square of the map to `goal`, or SQUARE_UNREACHABLE. `costs` has GRID_CELLS places. */
void square_costs_to(const Grid *grid, Square goal, StepCost *cost, const void *context, int16_t *costs);
