/* Rivers. Each runs from one edge to another, and can be crossed where it is straight. */
#include "tonight/ground/ground.h"

typedef LIST(Cell, 4 * GRID_MOST) Course;

static void flow(Course *course, int column, int row)
{
    course->at[course->count++] = cell_at(column, row);
}

static void flood(Country *country, const Course *course)
{
    EACH (const Cell, cell, *course)
        country->map.at[*cell] = LAND_RIVER;
}

static bool is_dry(const Country *country, Cell cell)
{
    return cell != NO_CELL && !land_is_wet(land_at(country, cell));
}

/* It has dry ground on two opposite sides, and is not next to another crossing. */
static bool can_be_crossed(const Country *country, Cell cell)
{
    bool straight = false;
    for (int side = 0; side < tiling_facings(country->tiling) / 2; side++)
        straight |= is_dry(country, ground_beside(country, cell, side)) &&
                    is_dry(country, ground_beside(country, cell, tiling_opposite(country->tiling, side))) &&
                    (country->tiling != TILING_HEXES || side == 0);
    return straight && land_at(country, cell) == LAND_RIVER &&
           ground_neighbours(country, cell, LAND_FORD) + ground_neighbours(country, cell, LAND_BRIDGE) == 0;
}

static void cross_near(Country *country, const Course *course, Cell wanted, Land land)
{
    Cell best = NO_CELL;
    EACH (const Cell, cell, *course)
        if (can_be_crossed(country, *cell) &&
            (best == NO_CELL || square_distance(*cell, wanted) < square_distance(best, wanted)))
            best = *cell;
    if (best != NO_CELL)
        ground_add_site(country, best, country->stock.pieces[land] > 0 ? land : LAND_FORD);
}

/* It wanders no more than a row from its line, and runs straight past its bridge. */
void water_across(Country *country, int down, int bridge)
{
    int columns = country->map.columns,
        line = clamp(((country->map.rows - 1) * down + 40) / 100, 2, country->map.rows - 4);
    int row = line + random_below(&country->random, 2);
    Course course = {0};
    for (int column = 0, bent = 0; column < columns; column++) {
        flow(&course, column, row);
        /* Every other column of hexes is lower. A bend is made only from one that touches the other row already. */
        int next = 2 * line + 1 - row;
        bool hexes = country->tiling == TILING_HEXES;
        if (hexes && (next > row) != (column % 2 == 1))
            continue;
        bool near_bridge = abs(column - bridge) <= 1,
             must = (column == bridge - 2 || (hexes && column == bridge - 3)) && row != line;
        if (must ||
            (!near_bridge && column != bridge - 2 && column > bent + 1 && column < columns - 1 &&
             (column > bridge || column < bridge - 4 || row != line) && random_below(&country->random, 5) < 2)) {
            if (!hexes)
                flow(&course, column, next);
            row = next;
            bent = column;
        }
    }
    flood(country, &course);
    cross_near(country, &course, cell_at(bridge, line), LAND_BRIDGE);
    cross_near(country, &course, cell_at(1 + random_below(&country->random, greater(bridge - 3, 1)), line), LAND_FORD);
    cross_near(country, &course,
               cell_at(columns - 2 - random_below(&country->random, greater(columns - bridge - 4, 1)), line),
               LAND_FORD);
}

/* It comes on by the north or the south edge, and leaves by the nearer side, so that it cuts off only a corner. */
static bool plot_corner(Country *country, const SquareSet *avoided, Course *course)
{
    const Grid *map = &country->map;
    bool east = random_below(&country->random, 2), south = random_below(&country->random, 2);
    int across = 1 + random_below(&country->random, 2), depth = 3 + random_below(&country->random, map->rows - 4);
    int bend = across == 2 ? 2 + random_below(&country->random, depth - 2) : depth;
    course->count = 0;
    for (int along = 0; along <= depth; along++) {
        int row = south ? map->rows - 1 - along : along;
        int leftmost = along == depth ? 0 : along == bend && along < depth - 1 ? across - 1 : across;
        for (int in = across; in >= leftmost; in--)
            flow(course, east ? map->columns - 1 - in : in, row);
        across = leftmost;
    }
    EACH (const Cell, cell, *course)
        if (land_at(country, *cell) != LAND_OPEN || square_set_has(avoided, *cell))
            return false;
    return true;
}

void water_on_a_flank(Country *country, const SquareSet *avoided)
{
    Course course = {0};
    for (int tries = 0; tries < 8 && country->tiling != TILING_HEXES; tries++) {
        if (plot_corner(country, avoided, &course)) {
            flood(country, &course);
            cross_near(country, &course, course.at[course.count / 3], LAND_FORD);
            return;
        }
    }
}
