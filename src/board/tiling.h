/* What differs between a board of squares, one on which diagonals count, and one of hexes. */
#pragma once

#include "board/hex.h"
#include "board/square.h"

typedef enum { TILING_SQUARES, TILING_DIAGONALS, TILING_HEXES } Tiling;

enum { MOST_WAYS = 8 };

/* A facing is a Compass on squares, and a HexSide on hexes. */
static inline int tiling_facings(Tiling tiling)
{
    return tiling == TILING_HEXES ? (int)HEX_SIDES : (int)COMPASS_POINTS;
}

/* The ways out of a cell: its facings, and then any diagonals. */
static inline int tiling_ways(Tiling tiling)
{
    return tiling == TILING_DIAGONALS ? MOST_WAYS : tiling_facings(tiling);
}

static inline int tiling_opposite(Tiling tiling, int facing)
{
    return (facing + tiling_facings(tiling) / 2) % tiling_facings(tiling);
}

/* "square" or "hex". */
static inline const char *tiling_cell_noun(Tiling tiling, bool several)
{
    return tiling == TILING_HEXES ? (several ? "hexes" : "hex") : several ? "squares" : "square";
}

/* NO_CELL off the map. */
static inline Cell tiling_step(Tiling tiling, const Grid *grid, Cell cell, int way)
{
    static const int8_t east[MOST_WAYS] = {0, 1, 0, -1, 1, 1, -1, -1}, south[MOST_WAYS] = {-1, 0, 1, 0, -1, 1, 1, -1};
    if (tiling == TILING_HEXES)
        return hex_across(grid, cell, way);
    int column = square_column(cell) + east[way], row = square_row(cell) + south[way];
    return grid_contains(grid, column, row) ? cell_at(column, row) : NO_CELL;
}

/* Between two cells that are on the map. */
static inline int tiling_distance(Tiling tiling, Cell a, Cell b)
{
    int across = abs(square_column(a) - square_column(b)), down = square_row(a) - square_row(b);
    if (tiling == TILING_SQUARES)
        return across + abs(down);
    if (tiling == TILING_DIAGONALS)
        return greater(across, abs(down));
    return across + greater(abs(2 * down + square_column(a) % 2 - square_column(b) % 2) - across, 0) / 2;
}

/* How far ahead `to` lies, on a scale that only serves to compare facings. */
int tiling_ahead(Tiling tiling, Cell from, int facing, Cell to);

/* Whether `to` lies in the quarter that spreads from a side of a square, or in the third that spreads from a side of a
 * hex and its two neighbours. Both edges are in it. */
static inline bool tiling_in_arc(Tiling tiling, Cell from, int facing, Cell to)
{
    return tiling == TILING_HEXES ? tiling_ahead(tiling, from, facing, to) >= tiling_distance(tiling, from, to)
                                  : square_in_arc(from, facing, to);
}

/* The facing that looks most nearly at a cell. Of two, `preferred` or else the first clockwise from it. */
int tiling_facing_towards(Tiling tiling, Cell from, Cell to, int preferred);
/* The facing that is nearest to a point of the compass. */
int tiling_facing_for(Tiling tiling, Compass way);
/* "north", "north-east" and so on; ends with null. */
const char *const *tiling_facing_names(Tiling tiling);
/* As square_sees. On hexes, a line that runs along a side is blocked only if the hexes on both sides of it are. */
bool tiling_sees(Tiling tiling, const SquareSet *blockers, Cell from, Cell to);
/* Adds "north", or "2 north-east". */
void tiling_write_direction(Tiling tiling, Text *text, Cell from, Cell to);
