#include "board/hex.h"

const char *const hex_side_names[HEX_SIDES] = {"n", "ne", "se", "s", "sw", "nw"};

Hex hex_across(const Grid *grid, Hex hex, HexSide side)
{
    static const int across[HEX_SIDES] = {0, 1, 1, 0, -1, -1};
    static const int down[2][HEX_SIDES] = {{-1, -1, 0, 1, 0, -1}, {-1, 0, 1, 1, 1, 0}};
    int column = cell_column(hex) + across[side];
    int row = cell_row(hex) + down[cell_column(hex) & 1][side];
    return grid_contains(grid, column, row) ? cell_at(column, row) : NO_CELL;
}

int hex_side_toward(const Grid *grid, Hex from, Hex to)
{
    for (int side = 0; side < HEX_SIDES; side++)
        if (to != NO_CELL && hex_across(grid, from, side) == to)
            return side;
    return -1;
}

HexExits *hex_exits(Arena *arena, const Grid *grid, bool (*open)(const void *context, Hex from, Hex to),
                    const void *context)
{
    static const HexSide by_number[HEX_SIDES] = {HEX_NW, HEX_SW, HEX_N, HEX_S, HEX_NE, HEX_SE};
    HexExits *exits = arena_alloc(arena, (size_t)grid->columns * GRID_MOST * sizeof *exits);
    for (Hex hex = 0; hex != NO_CELL; hex = grid_next(grid, hex)) {
        for (int i = 0; i < HEX_SIDES; i++) {
            Hex next = hex_across(grid, hex, by_number[i]);
            if (next != NO_CELL && open(context, hex, next))
                exits[hex].at[exits[hex].count++] = next;
        }
    }
    return exits;
}

int16_t *hex_distances(Arena *arena, const Grid *grid, const HexExits *exits, Hex from)
{
    int size = grid->columns * GRID_MOST;
    int16_t *distances = arena_alloc(arena, (size_t)size * sizeof *distances);
    for (int i = 0; i < size; i++)
        distances[i] = HEX_UNREACHABLE;
    Hex queue[GRID_CELLS];
    int queued = 0;
    queue[queued++] = from;
    distances[from] = 0;
    for (int done = 0; done < queued; done++) {
        Hex hex = queue[done];
        for (int i = 0; i < exits[hex].count; i++) {
            Hex next = exits[hex].at[i];
            if (distances[next] == HEX_UNREACHABLE) {
                distances[next] = (int16_t)(distances[hex] + 1);
                queue[queued++] = next;
            }
        }
    }
    return distances;
}
