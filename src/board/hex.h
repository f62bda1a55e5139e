/* Flat-topped hexes. Even-numbered columns sit half a hex lower than odd ones. */
#pragma once

#include "base/arena.h"
#include "board/grid.h"

typedef Cell Hex;

typedef enum { HEX_N, HEX_NE, HEX_SE, HEX_S, HEX_SW, HEX_NW, HEX_SIDES } HexSide;

/* "n", "ne" and so on. */
extern const char *const hex_side_names[HEX_SIDES];

/* The hex across a side, or NO_CELL off the map. */
Hex hex_across(const Grid *grid, Hex hex, HexSide side);
/* The side of `from` that `to` lies across, or -1 if they are not adjacent. */
int hex_side_toward(const Grid *grid, Hex from, Hex to);

/* The hexes that can be stepped to from one hex, in order of number. */
typedef struct {
    int16_t count;
    Hex at[HEX_SIDES];
} HexExits;

enum { HEX_UNREACHABLE = GRID_CELLS };

/* The exits of every hex, indexed by hex. A step is possible where `open` says so. */
HexExits *hex_exits(Arena *arena, const Grid *grid, bool (*open)(const void *context, Hex from, Hex to),
                    const void *context);
/* The fewest steps from one hex to every other, indexed by hex, or HEX_UNREACHABLE. */
int16_t *hex_distances(Arena *arena, const Grid *grid, const HexExits *exits, Hex from);
