/* Roads. Each runs from an edge or another road to an edge, by way of the places that it serves, and crosses a river
 * only where that can be done. */
#include "tonight/ground/ground.h"

enum { STEP = 10, BEND = 7, DOUBLING_BACK = 70, BESIDE_A_ROAD = 45, ALONG_AN_EDGE = 25, THROUGH_A_FEATURE = 400 };
enum { UNREACHED = 1 << 20 };

typedef struct {
    Country *country;
    SquareSet network; /* the roads, and the villages and crossings on them */
    bool branching;    /* the next may follow the others, and turn off where it suits */
} Roads;

static bool is_on_edge(const Grid *map, Cell cell)
{
    return cell_column(cell) == 0 || cell_row(cell) == 0 || cell_column(cell) == map->columns - 1 ||
           cell_row(cell) == map->rows - 1;
}

/* Roads that ran side by side would be drawn as a ladder. */
static int cost_of(const Roads *roads, Cell from, Cell to, Cell start, Cell goal)
{
    const Country *country = roads->country;
    Land land = land_at(country, to);
    if (land == LAND_RIVER)
        return UNREACHED;
    if (square_set_has(&roads->network, to))
        return roads->branching ? STEP : DOUBLING_BACK;
    int cost = STEP + (land == LAND_FORD                                        ? 30
                       : land == LAND_OPEN || land == LAND_BRIDGE || to == goal ? 0
                                                                                : THROUGH_A_FEATURE);
    for (int side = 0; side < tiling_facings(country->tiling); side++) {
        Cell other = ground_beside(country, to, side);
        if (other != NO_CELL && other != from && other != goal && other != start &&
            square_set_has(&roads->network, other))
            cost += BESIDE_A_ROAD;
    }
    return cost + (to != goal && is_on_edge(&country->map, to) ? ALONG_AN_EDGE : 0);
}

/* Dijkstra's search, on a map so small that it needs no queue. */
static void lay(Roads *roads, Cell start, Cell goal)
{
    Country *country = roads->country;
    const Grid *map = &country->map;
    int costs[GRID_CELLS];
    Cell before[GRID_CELLS];
    int8_t ways[GRID_CELLS];
    SquareSet settled = {{0}};
    for (Cell cell = 0; cell != NO_CELL; cell = grid_next(map, cell))
        costs[cell] = cell == start ? 0 : UNREACHED;
    for (Cell at = start; at != goal;) {
        square_set_add(&settled, at);
        for (int side = 0; side < tiling_facings(country->tiling); side++) {
            Cell to = ground_beside(country, at, side);
            int cost = to == NO_CELL
                           ? UNREACHED
                           : costs[at] + cost_of(roads, at, to, start, goal) + (at != start && ways[at] != side) * BEND;
            if (to != NO_CELL && cost < costs[to]) {
                costs[to] = cost;
                before[to] = at;
                ways[to] = (int8_t)side;
            }
        }
        at = NO_CELL;
        for (Cell cell = 0; cell != NO_CELL; cell = grid_next(map, cell))
            if (!square_set_has(&settled, cell) && costs[cell] < (at == NO_CELL ? UNREACHED : costs[at]))
                at = cell;
        if (at == NO_CELL)
            return;
    }
    for (Cell at = goal;; at = before[at]) {
        square_set_add(&roads->network, at);
        if (land_at(country, at) == LAND_OPEN)
            country->map.at[at] = LAND_ROAD;
        if (at == start)
            return;
    }
}

/* On an edge, about opposite a cell, and dry. */
static Cell way_off(Roads *roads, Cell from, Compass edge)
{
    Country *country = roads->country;
    const Grid *map = &country->map;
    bool upright = edge == NORTH || edge == SOUTH;
    int line = edge == SOUTH ? map->rows - 1 : edge == EAST ? map->columns - 1 : 0;
    int room = abs((upright ? cell_row(from) : cell_column(from)) - line);
    int wanted =
        (upright ? cell_column(from) : cell_row(from)) + (room >= 4 ? random_below(&country->random, 3) - 1 : 0);
    Cell best = from;
    for (int along = 1, least = INT32_MAX; room > 0 && along < (upright ? map->columns : map->rows) - 1; along++) {
        Cell cell = upright ? cell_at(along, line) : cell_at(line, along);
        int cost = abs(along - wanted) + 2 * (ground_neighbours(country, cell, LAND_RIVER) > 0);
        if (land_at(country, cell) == LAND_OPEN && cost < least) {
            least = cost;
            best = cell;
        }
    }
    return best;
}

static Compass nearer_side(const Grid *map, Cell cell, bool upright)
{
    if (upright)
        return 2 * cell_column(cell) < map->columns ? WEST : EAST;
    return 2 * cell_row(cell) < map->rows ? NORTH : SOUTH;
}

static Cell nearest_road(const Roads *roads, Cell from)
{
    const Country *country = roads->country;
    Cell best = from;
    int least = INT32_MAX;
    for (Cell cell = 0; cell != NO_CELL; cell = grid_next(&country->map, cell)) {
        int distance = square_distance(cell, from) + 2 * land_is_wet(land_at(country, cell));
        if (square_set_has(&roads->network, cell) && distance < least) {
            least = distance;
            best = cell;
        }
    }
    return best;
}

/* The high road goes through every stop that is about in line with the middle of the table, or with the first. */
static Cell lay_high_road(Roads *roads, bool upright, const Cell *stops, int count)
{
    const Grid *map = &roads->country->map;
    Cell hub = cell_at(map->columns / 2 - random_below(&roads->country->random, 2), map->rows / 2);
    for (int i = count - 1; i >= 0; i--)
        hub = !upright || abs(2 * cell_column(stops[i]) - map->columns) <= map->columns / 2 ? stops[i] : hub;
    hub = land_at(roads->country, hub) == LAND_RIVER ? (Cell)(hub + 2) : hub;
    Cell last = NO_CELL;
    for (int along = 0; along < (upright ? map->rows : map->columns); along++) {
        for (int i = -1; i < count; i++) {
            Cell stop = i < 0 ? hub : stops[i];
            int aside = upright ? cell_column(stop) - cell_column(hub) : cell_row(stop) - cell_row(hub);
            if ((upright ? cell_row(stop) : cell_column(stop)) != along || abs(aside) > 1 || stop == last)
                continue;
            lay(roads, last == NO_CELL ? way_off(roads, stop, upright ? NORTH : WEST) : last, stop);
            last = stop;
        }
    }
    lay(roads, last, way_off(roads, last, upright ? SOUTH : EAST));
    return hub;
}

/* Four squares of road in a block would be drawn as a ring. */
static bool has_a_ring(const Roads *roads)
{
    const Grid *map = &roads->country->map;
    for (int column = 0; column + 1 < map->columns && roads->country->tiling != TILING_HEXES; column++) {
        uint64_t abreast = roads->network.columns[column] & roads->network.columns[column + 1];
        if (abreast & abreast >> 1)
            return true;
    }
    return false;
}

bool roads_lay(Country *country, const MissionPlan *mission, const Cell *stops, int count)
{
    Roads roads = {country};
    const Grid *map = &country->map;
    bool upright = mission->road == ROAD_NORTH_SOUTH, served[COMPASS_POINTS] = {false};
    Cell hub = lay_high_road(&roads, upright, stops, count);
    for (int i = 0; i < count; i++) {
        if (square_set_has(&roads.network, stops[i]))
            continue;
        Compass side = nearer_side(map, stops[i], upright);
        roads.branching = true;
        lay(&roads, nearest_road(&roads, stops[i]), stops[i]);
        roads.branching = false;
        lay(&roads, stops[i], way_off(&roads, stops[i], side));
        served[side] = true;
    }
    roads.branching = true;
    for (Compass side = upright ? EAST : NORTH; side < COMPASS_POINTS; side += 2) {
        bool wanted = mission->crossroads || random_below(&country->random, 3) == 0;
        if (wanted && !served[side] && mission->river != RIVER_ACROSS)
            lay(&roads, hub, way_off(&roads, hub, side));
    }
    return !has_a_ring(&roads);
}
