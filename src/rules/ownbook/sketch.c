/* Distances and marches on the sketch. A move that is no whole number of cells is carried over to the next, so a unit
 * that is told to go 4 inches a turn is never more than half a cell from where the player has put it. */
#include "rules/ownbook/ownbook.h"
#include "wargame/route.h"

enum {
    HEX_PITCH = 87,
    DIAGONAL = 141,
    BASE_DEPTH = 33, /* between the middles of two units that touch */
    STAND_OFF = 45,  /* ...and of two that do not */
};

Offset ownbook_centre(const Settings *rules, Square square)
{
    int column = cell_column(square), row = cell_row(square);
    return rules->hexes ? (Offset){HEX_PITCH * column, CELL_WIDTH * row + column % 2 * CELL_WIDTH / 2}
                        : (Offset){CELL_WIDTH * column, CELL_WIDTH * row};
}

static int span(const Settings *rules, Square from, Square to)
{
    return offset_distance(ownbook_centre(rules, from), ownbook_centre(rules, to));
}

int ownbook_angle(const Settings *rules, Square from, Square one, Square other)
{
    Offset origin = ownbook_centre(rules, from);
    int turn =
        abs(offset_bearing(origin, ownbook_centre(rules, one)) - offset_bearing(origin, ownbook_centre(rules, other)));
    return lesser(turn, 360 - turn);
}

int ownbook_gap(const Settings *rules, const Unit *unit, const Unit *other)
{
    if (counts_cells(rules))
        return CELL_WIDTH * cells_between(rules, unit->square, other->square);
    return greater(span(rules, unit->square, other->square) - BASE_DEPTH - unit->carry - other->carry, 0);
}

bool ownbook_sees(const Settings *rules, const State *state, Square from, Square to)
{
    return fog_grid.sees(rules, state, spot_of(from), spot_of(to));
}

typedef struct {
    const Settings *rules;
    const Grid *map;
    Tiling tiling;
    SquareSet impassable, barred; /* the second has the other units too */
    Square start, goal;
    int16_t costs[GRID_CELLS];
} Route;

static void plot(const State *state, const Unit *unit, Route *route)
{
    Obstacles ground;
    terrain_obstacles(&route->rules->game.ground, route->map, &ground);
    if (type_of(route->rules, unit)->kind == KIND_SKIRMISHERS)
        ground.stops = (SquareSet){{0}};
    route->barred = route->impassable = ground.impassable;
    SquareSet crowd = {{0}};
    EACH (const Unit, other, state->units)
        if (other->square != OFF_TABLE && other->id != unit->id)
            square_set_add(&crowd, other->square);
    square_set_join(&route->barred, &crowd, route->map);
    route_costs(route->map, &ground, &crowd, &route->goal, 1, route->costs);
}

static bool is_diagonal(const Route *route, Square from, Square to)
{
    return route->tiling != TILING_HEXES && square_distance(from, to) == 2;
}

/* No unit squeezes between two things that touch at their corners. */
static bool is_squeezed(const Route *route, Square from, Square to)
{
    return is_diagonal(route, from, to) && square_set_has(&route->barred, cell_at(cell_column(from), cell_row(to))) &&
           square_set_has(&route->barred, cell_at(cell_column(to), cell_row(from)));
}

/* Of the free steps that bring it nearer, the one that keeps closest to the straight line; or NO_CELL. */
static Square next_step(const Route *route, Square from)
{
    const Settings *rules = route->rules;
    Square best = NO_CELL;
    for (int way = 0, least = INT32_MAX; way < tiling_ways(route->tiling); way++) {
        Square to = tiling_step(route->tiling, route->map, from, way);
        if (to == route->goal && to != NO_CELL && !is_squeezed(route, from, to))
            return to;
        if (to == NO_CELL || square_set_has(&route->barred, to) || is_squeezed(route, from, to))
            continue;
        bool nearer =
            route->costs[to] < route->costs[from] || (route->costs[to] <= route->costs[from] + 1 &&
                                                      span(rules, to, route->goal) < span(rules, from, route->goal));
        int cost = 20 * route->costs[to] + span(rules, from, to) + span(rules, to, route->goal);
        cost += route->costs[to] < route->costs[from] ? 0 : 2 * CELL_WIDTH;
        if (nearer && cost < least) {
            least = cost;
            best = to;
        }
    }
    return best;
}

static int step_length(const Route *route, Square from, Square to)
{
    return is_diagonal(route, from, to) ? DIAGONAL : CELL_WIDTH;
}

/* The part of a march that cannot be walked now: only how long it is. */
static int rest_of_the_way(const Route *route, Square from)
{
    int length = 0;
    for (int steps = 0; from != route->goal; steps++) {
        Square to = steps < 2 * GRID_MOST ? next_step(route, from) : NO_CELL;
        if (to == NO_CELL)
            return FAR_SHORT;
        length += step_length(route, from, to);
        from = to;
    }
    return length;
}

/* The furthest cell of its way that it can make straight for. */
static Square heading_of(const Route *route, Square end)
{
    Square heading = end == route->start ? next_step(route, end) : end;
    if (heading == NO_CELL)
        return route->goal;
    int length = span(route->rules, route->start, heading);
    for (Square at = heading, to; at != route->goal && (to = next_step(route, at)) != NO_CELL; at = to) {
        length += step_length(route, at, to);
        if (100 * length > 109 * span(route->rules, route->start, to) ||
            !tiling_sees(route->tiling, &route->impassable, route->start, to))
            break;
        heading = to;
    }
    return heading;
}

Bound ownbook_bound(const Settings *rules, const State *state, const Unit *unit, Square goal, int allowance)
{
    Route route;
    route.rules = rules;
    route.map = &state->field.map;
    route.tiling = kit_of(rules)->tiling;
    route.start = unit->square;
    route.goal = goal;
    plot(state, unit, &route);
    bool whole = counts_cells(rules), nimble = type_of(rules, unit)->kind == KIND_SKIRMISHERS;
    Bound bound = {unit->square, .length = -unit->carry};
    int left = allowance + unit->carry;
    Square to = NO_CELL;
    for (int steps = 0; steps < 2 * GRID_MOST && bound.end != goal && (to = next_step(&route, bound.end)) != NO_CELL;
         steps++) {
        int length = step_length(&route, bound.end, to), slowness = ground_at(rules, state, to)->kind.stops && !nimble;
        bool first = bound.end == unit->square, taken = square_set_has(&route.barred, to);
        bool gets_there =
            whole ? left >= length << slowness || (first && left >= CELL_WIDTH) : 2 * left >= length << slowness;
        if (taken || !gets_there) {
            bound.carry = whole ? 0 : lesser(left > 0 ? left >> slowness : left, taken ? length - STAND_OFF : length);
            break;
        }
        left -= length << slowness;
        bound.length += length;
        bound.end = to;
        bound.carry = whole ? 0 : lesser(left / (1 + slowness), 0);
    }
    if (to == NO_CELL && bound.end == unit->square)
        bound.carry = unit->carry;
    bound.carry = clamp(bound.carry, -MOST_CARRY, MOST_CARRY);
    bound.length = clamp(bound.length + bound.carry, 0, allowance);
    bound.heading = heading_of(&route, bound.end);
    const Unit *other = unit_at(state, goal);
    int rest = other && other->id != unit->id ? rest_of_the_way(&route, bound.end) : FAR_SHORT;
    bound.shortfall = rest == FAR_SHORT ? FAR_SHORT
                      : whole           ? (cells_between(rules, bound.end, goal) - 1) * CELL_WIDTH
                                        : greater(rest - BASE_DEPTH - other->carry - left, 0);
    if (bound.shortfall == 0 && cells_between(rules, bound.end, goal) > 1)
        bound.shortfall = 1;
    return bound;
}

void ownbook_shift(Unit *unit, Square to, int carry)
{
    if (unit->came_from == NO_CELL) {
        unit->came_from = unit->square;
        unit->old_carry = unit->carry;
    }
    unit->square = to;
    unit->carry = (int16_t)carry;
}

Square ownbook_room_near(const Settings *rules, const State *state, const Unit *unit, Square wanted)
{
    const Grid *map = &state->field.map;
    Square best = unit->square;
    int least[] = {INT32_MAX, 0};
    for (Square square = 0; square != NO_CELL; square = grid_next(map, square)) {
        const Unit *other = unit_at(state, square);
        int rank[] = {cells_between(rules, square, wanted),
                      span(rules, square, wanted) + span(rules, square, unit->square)};
        if (ranks_before(rank, least, 2) && (!other || other == unit) &&
            !ground_at(rules, state, square)->kind.impassable) {
            memcpy(least, rank, sizeof least);
            best = square;
        }
    }
    return best;
}
