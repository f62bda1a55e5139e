#include "wargame/route.h"

typedef struct {
    const Obstacles *obstacles;
    const SquareSet *crowded;
} Going;

static int step_cost(const void *context, Square from, Square to)
{
    const Going *going = context;
    if (square_set_has(&going->obstacles->impassable, from))
        return 0;
    return ROUTE_STEP + square_set_has(&going->obstacles->stops, to) + square_set_has(going->crowded, to);
}

void route_costs(const Grid *map, const Obstacles *obstacles, const SquareSet *crowded, const Square *goals, int count,
                 int16_t *costs)
{
    square_costs_to_any(map, goals, count, step_cost, &(Going){obstacles, crowded}, costs);
}

int route_spread(const Grid *map, const Obstacles *obstacles)
{
    Square start = 0;
    while (start != NO_CELL && square_set_has(&obstacles->impassable, start))
        start = square_across(map, start, EAST);
    if (start == NO_CELL)
        return 0;
    int16_t costs[GRID_CELLS];
    route_costs(map, obstacles, &(SquareSet){{0}}, &start, 1, costs);
    int spread = 0;
    bool across = false;
    for (Square square = 0; square != NO_CELL; square = grid_next(map, square)) {
        spread += costs[square] != SQUARE_UNREACHABLE;
        across |= costs[square] != SQUARE_UNREACHABLE && cell_row(square) == map->rows - 1;
    }
    return across ? spread : 0;
}
