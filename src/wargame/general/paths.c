/* Between a general's points and the board's own places. On a grid he knows the way round rivers and bad ground; on a
 * measured table he draws a straight line, and leaves the drill to swerve. */
#include "wargame/general/situation.h"

#include "wargame/route.h"
#include "wargame/squares.h"

enum { FURTHEST_SHIFT = 2 };

static bool is_measured(const Settings *settings)
{
    return kit_of(settings)->general->measured;
}

static int drop_of(const Settings *settings, int column)
{
    return kit_of(settings)->tiling == TILING_HEXES && column % 2 ? LENGTH / 2 : 0;
}

Offset general_place(const Settings *settings, Spot spot)
{
    if (is_measured(settings)) {
        Offset at = point_offset(spot_position(spot));
        return (Offset){at.x / INCHES_A_LENGTH, at.y / INCHES_A_LENGTH};
    }
    Cell cell = (Cell)spot_position(spot);
    return (Offset){LENGTH * cell_column(cell), LENGTH * cell_row(cell) + drop_of(settings, cell_column(cell))};
}

Spot paths_spot(const Settings *settings, const State *state, Point point)
{
    Offset at = point_offset(point);
    if (is_measured(settings))
        return spot_of(point_near((Offset){at.x * INCHES_A_LENGTH, at.y * INCHES_A_LENGTH}));
    const Grid *map = &field_of(settings, state)->map;
    int column = lesser((at.x + LENGTH / 2) / LENGTH, map->columns - 1);
    return spot_of(cell_at(column, lesser((at.y - drop_of(settings, column) + LENGTH / 2) / LENGTH, map->rows - 1)));
}

static const SquareSet nobody;

static Cell cell_of(const Situation *now, Offset at)
{
    return (Cell)spot_position(paths_spot(now->settings, now->state, situation_note(now, at)));
}

void paths_survey(const Situation *now, Offset hub, Paths *paths)
{
    if (is_measured(now->settings))
        return;
    const Grid *map = &field_of(now->settings, now->state)->map;
    terrain_obstacles(&squares_game(now->settings)->ground, map, &paths->obstacles);
    paths->for_foot = paths->obstacles;
    square_set_join(&paths->for_foot.impassable, &paths->obstacles.restricted, map);
    paths->hub = cell_of(now, hub);
    route_costs(map, &paths->obstacles, &nobody, &paths->hub, 1, paths->costs);
}

static Path straight_path(const Situation *now, const Body *body, Offset goal)
{
    Point end = situation_note(now, goal);
    Offset way = offset_between(body->at, situation_recall(now, end));
    Path path = {offset_distance((Offset){0}, way), .end = end};
    for (int gone = 0; path.by.count <= PATH_STEPS && gone < path.length; gone += LENGTH)
        path.by.at[path.by.count++] = situation_note(
            now, (Offset){body->at.x + way.x * gone / path.length, body->at.y + way.y * gone / path.length});
    if (path.by.count <= PATH_STEPS)
        path.by.at[path.by.count++] = end;
    return path;
}

static Point point_of(const Settings *settings, Cell cell)
{
    return point_near(general_place(settings, spot_of(cell)));
}

/* A cell near the goal that can be stood in, and is not cut off from the hub as the wrong bank of a river is. */
static Cell nearest_footing(const Grid *map, const Paths *paths, const Obstacles *obstacles, Cell goal)
{
    Cell best = goal;
    int least = INT32_MAX;
    for (int reach = 0; reach <= FURTHEST_SHIFT && least > 0; reach += FURTHEST_SHIFT) {
        for (int column = cell_column(goal) - reach; column <= cell_column(goal) + reach; column++) {
            for (int row = cell_row(goal) - reach; row <= cell_row(goal) + reach; row++) {
                Cell cell = cell_at(column, row);
                if (!grid_contains(map, column, row) || square_set_has(&obstacles->impassable, cell))
                    continue;
                int detour = paths->costs[cell] - ROUTE_STEP * tiling_distance(obstacles->tiling, cell, paths->hub);
                int cost = ROUTE_STEP * square_distance(cell, goal) + 2 * greater(detour - ROUTE_STEP, 0);
                best = cost < least ? cell : best;
                least = lesser(least, cost);
            }
        }
    }
    return best;
}

/* Of the steps that bring it nearer, the one that keeps closest to the straight line. */
static Cell step_towards(const Grid *map, Tiling tiling, const int16_t *costs, Cell from, Cell goal)
{
    Cell best = NO_CELL;
    int least = INT32_MAX;
    for (int way = 0; way < tiling_ways(tiling); way++) {
        Cell next = tiling_step(tiling, map, from, way);
        if (next == NO_CELL || costs[next] >= costs[from])
            continue;
        Offset left = {cell_column(goal) - cell_column(next), cell_row(goal) - cell_row(next)};
        int cost = costs[next] * GRID_CELLS * 2 + offset_squared(left);
        best = cost < least ? next : best;
        least = lesser(least, cost);
    }
    return best;
}

/* Whether nothing bars or slows any square of the block that has these at its corners, the first aside. */
static bool is_clear_between(const Obstacles *obstacles, Cell from, Cell to)
{
    int top = lesser(cell_row(from), cell_row(to)), bottom = greater(cell_row(from), cell_row(to));
    uint64_t rows = UINT64_MAX >> (63 - bottom) >> top << top, found = 0;
    for (int column = lesser(cell_column(from), cell_column(to)); column <= greater(cell_column(from), cell_column(to));
         column++) {
        uint64_t own = (uint64_t)(column == cell_column(from)) << cell_row(from);
        found |= (obstacles->impassable.columns[column] | obstacles->stops.columns[column]) & rows & ~own;
    }
    return !found;
}

static Path path_across_open_ground(const Situation *now, Path path, Cell from, Cell goal)
{
    path.length = LENGTH * square_distance(from, goal);
    while (path.by.count <= PATH_STEPS && from != goal) {
        int east = cell_column(goal) - cell_column(from), south = cell_row(goal) - cell_row(from);
        from = abs(east) > abs(south) ? cell_at(cell_column(from) + clamp(east, -1, 1), cell_row(from))
                                      : cell_at(cell_column(from), cell_row(from) + clamp(south, -1, 1));
        path.by.at[path.by.count++] = point_of(now->settings, from);
    }
    return path;
}

static Path path_on_grid(const Situation *now, const Paths *paths, const Obstacles *obstacles, Cell from, Cell goal)
{
    const Grid *map = &field_of(now->settings, now->state)->map;
    goal = goal == from ? goal : nearest_footing(map, paths, obstacles, goal);
    Path path = {0, {1, {point_of(now->settings, from)}}, point_of(now->settings, goal)};
    if (from == goal)
        return path;
    if (obstacles->tiling == TILING_SQUARES && is_clear_between(obstacles, from, goal))
        return path_across_open_ground(now, path, from, goal);
    int16_t costs[GRID_CELLS];
    route_costs_between(map, obstacles, from, goal, costs);
    path.length = costs[from] == SQUARE_UNREACHABLE ? FAR_AWAY : costs[from] * LENGTH / ROUTE_STEP;
    while (path.by.count <= PATH_STEPS && (from = step_towards(map, obstacles->tiling, costs, from, goal)) != NO_CELL)
        path.by.at[path.by.count++] = point_of(now->settings, from);
    return path;
}

Path paths_find(const Situation *now, const Paths *paths, const Body *body, Offset goal)
{
    const Settings *settings = now->settings;
    if (is_measured(settings) || body->footing == FOOTING_FLIES)
        return straight_path(now, body, goal);
    Cell from = cell_of(now, body->at), to = cell_of(now, goal);
    return path_on_grid(now, paths, body->footing == FOOTING_SKIRMISHES ? &paths->obstacles : &paths->for_foot, from,
                        to);
}
