/* Where a unit can move, and which way it then faces. */
#include "rules/book/engine.h"

void book_survey(const Settings *rules, const State *state, Survey *survey)
{
    context_begin(&survey->context, rules, state, state->now.side);
    terrain_obstacles(&rules->game.ground, &state->field.map, &survey->obstacles);
    survey->occupied = (SquareSet){{0}};
    troops_occupy(ITEMS(state->units), &survey->occupied);
    for (int column = 0; column < state->field.map.columns; column++)
        survey->screens.columns[column] =
            survey->obstacles.blocks_sight.columns[column] | survey->occupied.columns[column];
}

int book_pace(Context *context, const BookOrder *order)
{
    return clamp(value_in(context, order->moves), 0, MOST_MOVE);
}

static bool ends_a_move(const Survey *survey, Cell cell)
{
    const Context *context = &survey->context;
    if (square_set_has(&survey->obstacles.stops, cell))
        return true;
    for (int i = 0; context->rules->book->has_zones && i < context->state->units.count; i++) {
        const Unit *other = &context->state->units.at[i];
        if (side_of(other) != side_of(context->units[THE_UNIT]) &&
            distance_between(context->rules, cell, other->square) == 1)
            return true;
    }
    return false;
}

/* What a phrase comes to with the unit in hand put down in another cell. */
static bool holds_at(Context *context, Cell cell, PhraseId id)
{
    Unit there = *context->units[THE_UNIT];
    there.square = cell;
    return id == NO_PHRASE || value_for(context, &there, id);
}

static void keep_to_empty_cells(const Survey *survey, Reach *reach)
{
    int kept = 1;
    for (int i = 1; i < reach->count; i++)
        if (!square_set_has(&survey->occupied, reach->at[i].square))
            reach->at[kept++] = (Stride){reach->at[i].square, reach->at[i].steps};
    reach->count = kept;
}

/* A cell's price is its own, whichever way it is entered, so the first way found to it is the cheapest. A unit that can
 * move at all can always go one cell. */
static void spread(Survey *survey, int most, PhraseId along, Reach *reach)
{
    Context *context = &survey->context;
    const Unit *unit = context->units[THE_UNIT];
    const Grid *map = &context->state->field.map;
    const int8_t *costs = context->rules->step_costs[unit->type];
    Tiling tiling = tiling_of(context->rules);
    SquareSet closed;
    bool flies = value_in(context, context->rules->book->flies);
    for (int column = 0; column < map->columns; column++)
        closed.columns[column] = flies ? 0 : survey->occupied.columns[column];
    square_set_add(&closed, unit->square);
    reach->at[0] = (Stride){unit->square};
    reach->count = 1;
    for (int spent = 0; spent < most; spent++) {
        for (int i = 0, known = reach->count; i < known; i++) {
            if (reach->at[i].steps != spent || (i > 0 && ends_a_move(survey, reach->at[i].square)))
                continue;
            for (int way = 0; way < tiling_ways(tiling); way++) {
                Cell next = tiling_step(tiling, map, reach->at[i].square, way);
                if (next == NO_CELL || square_set_has(&closed, next))
                    continue;
                square_set_add(&closed, next);
                int cost = i == 0 ? lesser(costs[map->at[next]], most) : costs[map->at[next]];
                if (cost > 0 && spent + cost <= most && holds_at(context, next, along))
                    reach->at[reach->count++] = (Stride){next, (int16_t)(spent + cost), (int16_t)i};
            }
        }
    }
    if (flies)
        keep_to_empty_cells(survey, reach);
}

void book_reach_across_country(Survey *survey, const BookOrder *order, Reach *reach)
{
    spread(survey, book_pace(&survey->context, order), NO_PHRASE, reach);
}

static void add_further(Survey *survey, const BookOrder *order, Reach *reach)
{
    Context *context = &survey->context;
    if (!order->further.by || !value_in(context, order->further.along) || !holds_in(context, order->further.when))
        return;
    int pace = book_pace(context, order), more = value_in(context, order->further.by);
    if (pace == 0 || more <= 0)
        return;
    Reach further;
    spread(survey, lesser(pace + more, MOST_MOVE), order->further.along, &further);
    for (int i = 1; i < further.count; i++)
        if (!reach_stride_to(reach, further.at[i].square))
            reach->at[reach->count++] = (Stride){further.at[i].square, further.at[i].steps};
}

void book_reach(Survey *survey, const BookOrder *order, Reach *reach)
{
    book_reach_across_country(survey, order, reach);
    add_further(survey, order, reach);
    if (order->needs[OF_ARRIVAL].count == 0)
        return;
    Context *context = &survey->context;
    const Unit *unit = context->units[THE_UNIT];
    Unit there = *unit;
    int kept = 1;
    context->units[THE_UNIT] = context->imagined = &there;
    for (int i = 1; i < reach->count; i++) {
        there.square = reach->at[i].square;
        if (book_meets(context, order, OF_ARRIVAL, NULL))
            reach->at[kept++] = (Stride){there.square, reach->at[i].steps};
    }
    reach->count = kept;
    context->units[THE_UNIT] = unit;
    context->imagined = NULL;
}

/* An enemy counts four times as much as one a cell farther off. Ties go to facing forward, and then clockwise. */
int book_sensible_facing(const Settings *rules, const State *state, int side, Cell cell)
{
    Tiling tiling = tiling_of(rules);
    int weights[HEX_SIDES] = {0}, forward = forward_for(rules, state, side), best = forward;
    EACH (const Unit, enemy, state->units) {
        if (side_of(enemy) == side)
            continue;
        int east = square_column(enemy->square) - square_column(cell);
        int south = square_row(enemy->square) - square_row(cell);
        int distance = tiling == TILING_HEXES ? tiling_distance(tiling, cell, enemy->square) : abs(east) + abs(south);
        int weight = 1 << 2 * greater(12 - distance, 0);
        if (tiling == TILING_HEXES) {
            weights[tiling_facing_towards(tiling, cell, enemy->square, forward)] += weight;
            continue;
        }
        weights[south > 0 ? SOUTH : NORTH] += abs(south) >= abs(east) ? weight : 0;
        weights[east > 0 ? EAST : WEST] += abs(east) >= abs(south) ? weight : 0;
    }
    for (int turn = 1, facings = tiling_facings(tiling); turn < facings; turn++) {
        int facing = forward + turn - (forward + turn >= facings ? facings : 0);
        if (weights[facing] > weights[best])
            best = facing;
    }
    return best;
}
