#include "board/square.h"

const char *const compass_names[] = {[NORTH] = "north", [EAST] = "east", [SOUTH] = "south", [WEST] = "west", NULL};

int square_from_edge(const Grid *grid, Square square, Compass edge)
{
    int column = cell_column(square), row = cell_row(square);
    const int between[] = {
        [NORTH] = row, [EAST] = grid->columns - 1 - column, [SOUTH] = grid->rows - 1 - row, [WEST] = column};
    return between[edge];
}

void square_write_direction(Text *text, Square from, Square to)
{
    int south = cell_row(to) - cell_row(from), east = cell_column(to) - cell_column(from);
    bool counted = square_distance(from, to) > 1;
    if (south)
        text_format(text, "%s%s", counted ? arena_format(text->arena, "%d ", abs(south)) : "",
                    compass_names[south > 0 ? SOUTH : NORTH]);
    if (east)
        text_format(text, "%s%s%s", south ? ", " : "", counted ? arena_format(text->arena, "%d ", abs(east)) : "",
                    compass_names[east > 0 ? EAST : WEST]);
}

Square square_blocking(const SquareSet *blockers, Square from, Square to)
{
    int columns = abs(cell_column(to) - cell_column(from)), rows = abs(cell_row(to) - cell_row(from));
    int sideways = cell_column(to) > cell_column(from) ? GRID_MOST : -GRID_MOST,
        down = cell_row(to) > cell_row(from) ? 1 : -1;
    /* Below 0, the line next leaves its square by the side; above, by the top or bottom; at 0, by a corner. */
    int lean = rows - columns;
    for (Square at = from; at != to;) {
        if (lean == 0 && square_set_has(blockers, at + sideways) && square_set_has(blockers, at + down))
            return at + sideways;
        bool across = lean <= 0, along = lean >= 0;
        at += across * sideways + along * down;
        lean += across * 2 * rows - along * 2 * columns;
        if (at != to && square_set_has(blockers, at))
            return at;
    }
    return NO_CELL;
}

/* A queue of the squares whose cost has just fallen. With prices so small, few are visited twice. */
void square_costs_to(const Grid *grid, Square goal, StepCost *cost, const void *context, int16_t *costs)
{
    for (Square square = 0; square != NO_CELL; square = grid_next(grid, square))
        costs[square] = SQUARE_UNREACHABLE;
    Square queue[GRID_CELLS];
    SquareSet queued = {{0}};
    costs[goal] = 0;
    queue[0] = goal;
    for (unsigned head = 0, tail = 1; head != tail; head++) {
        Square to = queue[head % GRID_CELLS];
        square_set_remove(&queued, to);
#pragma GCC unroll 4
        for (Compass side = 0; side < COMPASS_POINTS; side++) {
            Square from = square_across(grid, to, side);
            int price = from == NO_CELL || costs[from] <= costs[to] + 1 ? 0 : cost(context, from, to);
            if (price == 0 || costs[to] + price >= costs[from])
                continue;
            costs[from] = (int16_t)(costs[to] + price);
            if (!square_set_has(&queued, from))
                queue[tail++ % GRID_CELLS] = from;
            square_set_add(&queued, from);
        }
    }
}
