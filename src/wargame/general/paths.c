/* Between a general's points and the board's own places. On a grid he knows the way round rivers and bad ground; on a
 * measured table he draws a straight line, and leaves the drill to swerve. */
#include "wargame/general/situation.h"

#include "wargame/route.h"
#include "wargame/squares.h"

enum { FURTHEST_SHIFT = 3 };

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

void paths_survey(const Situation *now, Obstacles *obstacles)
{
    if (!is_measured(now->settings))
        terrain_obstacles(&squares_game(now->settings)->ground, &field_of(now->settings, now->state)->map, obstacles);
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

/* Of two that are as near, the one on the unit's own side of it. */
static Cell nearest_footing(const Grid *map, const Obstacles *obstacles, Cell goal, Cell from)
{
    Cell best = from;
    int least = INT32_MAX;
    for (int column = cell_column(goal) - FURTHEST_SHIFT; column <= cell_column(goal) + FURTHEST_SHIFT; column++) {
        for (int row = cell_row(goal) - FURTHEST_SHIFT; row <= cell_row(goal) + FURTHEST_SHIFT; row++) {
            Cell cell = cell_at(column, row);
            if (!grid_contains(map, column, row) || square_set_has(&obstacles->impassable, cell))
                continue;
            int cost = FAR_OFF * square_distance(cell, goal) + square_distance(cell, from);
            best = cost < least ? cell : best;
            least = lesser(least, cost);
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

static Path path_on_grid(const Situation *now, const Obstacles *obstacles, Cell from, Cell goal)
{
    static const SquareSet nobody;
    const Grid *map = &field_of(now->settings, now->state)->map;
    if (square_set_has(&obstacles->impassable, goal))
        goal = nearest_footing(map, obstacles, goal, from);
    Path path = {0, {1, {point_of(now->settings, from)}}, point_of(now->settings, goal)};
    if (from == goal)
        return path;
    int16_t costs[GRID_CELLS];
    route_costs(map, obstacles, &nobody, &goal, 1, costs);
    path.length = costs[from] == SQUARE_UNREACHABLE ? FAR_AWAY : costs[from] * LENGTH / ROUTE_STEP;
    while (path.by.count <= PATH_STEPS && (from = step_towards(map, obstacles->tiling, costs, from, goal)) != NO_CELL)
        path.by.at[path.by.count++] = point_of(now->settings, from);
    return path;
}

Path paths_find(const Situation *now, const Obstacles *obstacles, const Body *body, Offset goal)
{
    const Settings *settings = now->settings;
    if (is_measured(settings) || body->footing == FOOTING_FLIES)
        return straight_path(now, body, goal);
    Cell from = (Cell)spot_position(paths_spot(settings, now->state, situation_note(now, body->at)));
    Cell to = (Cell)spot_position(paths_spot(settings, now->state, situation_note(now, goal)));
    if (body->footing == FOOTING_SKIRMISHES)
        return path_on_grid(now, obstacles, from, to);
    Obstacles own = *obstacles;
    square_set_join(&own.impassable, &own.restricted, &field_of(settings, now->state)->map);
    return path_on_grid(now, &own, from, to);
}
