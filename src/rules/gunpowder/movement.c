/* Moving, facing and formations. */
#include "rules/gunpowder/gunpowder.h"

void gunpowder_survey(const Settings *rules, const State *state, Survey *survey)
{
    survey->rules = rules;
    survey->state = state;
    terrain_obstacles(&rules->game.ground, &state->field.map, &survey->obstacles);
    survey->occupied = (SquareSet){{0}};
    troops_occupy(ITEMS(state->units), &survey->occupied);
    survey->screens = survey->obstacles.blocks_sight;
    square_set_join(&survey->screens, &survey->occupied, &state->field.map);
}

void gunpowder_closed_ground(const Survey *survey, const UnitType *type, SquareSet *closed)
{
    *closed = survey->obstacles.impassable;
    if (type->arm != ARM_SKIRMISHERS)
        square_set_join(closed, &survey->obstacles.restricted, &survey->state->field.map);
}

int gunpowder_pace(const Settings *rules, const Unit *unit)
{
    if (unit->formation == IN_SQUARE)
        return 0;
    return type_of(rules, unit)->move + (unit->formation == IN_COLUMN ? rules->column_move : 0);
}

static void find_barred(const Survey *survey, const Unit *unit, SquareSet *barred)
{
    gunpowder_closed_ground(survey, type_of(survey->rules, unit), barred);
    square_set_join(barred, &survey->occupied, &survey->state->field.map);
}

void gunpowder_reach_across_country(const Survey *survey, const Unit *unit, Reach *reach)
{
    SquareSet barred;
    find_barred(survey, unit, &barred);
    reach_find(&survey->state->field.map, unit->square, gunpowder_pace(survey->rules, unit), &barred,
               &survey->obstacles.stops, reach);
}

/* Troops that can form column must do so to gain by a road. */
static bool is_on_the_march(const Settings *rules, const State *state, const Unit *unit)
{
    return rules->road_move > 0 && gunpowder_pace(rules, unit) > 0 && ground_at(rules, state, unit->square)->road &&
           (unit->formation == IN_COLUMN || !type_of(rules, unit)->column);
}

void gunpowder_reach(const Survey *survey, const Unit *unit, Reach *reach)
{
    const Settings *rules = survey->rules;
    const Grid *map = &survey->state->field.map;
    gunpowder_reach_across_country(survey, unit, reach);
    if (!is_on_the_march(rules, survey->state, unit))
        return;
    SquareSet barred;
    find_barred(survey, unit, &barred);
    for (Square square = 0; square != NO_CELL; square = grid_next(map, square))
        if (!ground_at(rules, survey->state, square)->road)
            square_set_add(&barred, square);
    Reach by_road;
    reach_find(map, unit->square, gunpowder_pace(rules, unit) + rules->road_move, &barred, &survey->obstacles.stops,
               &by_road);
    for (int i = 1; i < by_road.count; i++)
        if (!reach_stride_to(reach, by_road.at[i].square))
            reach->at[reach->count++] = (Stride){by_road.at[i].square, by_road.at[i].steps};
}

/* An enemy counts four times as much as one a square farther off. Ties go to facing forward, and then clockwise. */
Compass gunpowder_sensible_facing(const State *state, const Unit *unit, Square square)
{
    int weights[COMPASS_POINTS] = {0};
    EACH (const Unit, enemy, state->units) {
        if (side_of(enemy) == side_of(unit))
            continue;
        int east = cell_column(enemy->square) - cell_column(square), south = cell_row(enemy->square) - cell_row(square);
        int weight = 1 << 2 * greater(12 - abs(east) - abs(south), 0);
        weights[south > 0 ? SOUTH : NORTH] += abs(south) >= abs(east) ? weight : 0;
        weights[east > 0 ? EAST : WEST] += abs(east) >= abs(south) ? weight : 0;
    }
    Compass forward = compass_opposite(battlefield_home(&state->field, side_of(unit))), best = forward;
    for (int turn = 1; turn < COMPASS_POINTS; turn++)
        if (weights[(forward + turn) % COMPASS_POINTS] > weights[best])
            best = (forward + turn) % COMPASS_POINTS;
    return best;
}

static void turn_to(const State *state, Unit *unit, int facing)
{
    unit->facing = (int8_t)(facing == UNSAID ? (int)gunpowder_sensible_facing(state, unit, unit->square) : facing);
}

void gunpowder_move(const Settings *rules, State *state, Unit *unit, Square to, int facing, Log *log)
{
    Square from = unit->square;
    unit->square = to;
    turn_to(state, unit, facing);
    state->just_moved = facing == UNSAID ? unit->id : NO_UNIT;
    log_event(log, square_distance(from, to) > gunpowder_pace(rules, unit) ? RULE_ROAD : RULE_MOVE, side_of(unit),
              piece_of(unit), .from = spot_of(from), .place = spot_of(to));
    squares_claim(rules, state, unit, log);
}

void gunpowder_form(State *state, Unit *unit, Form form, int facing, Log *log)
{
    bool only_turns = (int)form == unit->formation;
    unit->formation = (int8_t)form;
    turn_to(state, unit, facing);
    log_event(log, only_turns ? RULE_FACE : RULE_FORM, side_of(unit), piece_of(unit), .place = spot_of(unit->square));
}
