/* Checks the map, and works out once what play would otherwise ask again and again. */
#include "rules/campaign/campaign.h"

#include <string.h>

bool campaign_check_land(const Settings *rules, const Square *square, const char *who, Error *error)
{
    if (!terrain_check_on(&rules->map, square, who, error))
        return false;
    if (rules->squares[*square].exit_for != NO_SIDE)
        return fail_at(error, square, "%s cannot be at %s: that is where the %s leave the map.", who,
                       name_of(rules, *square), side_name(rules, rules->squares[*square].exit_for));
    return is_land(rules, *square) || fail_at(error, square, "%s cannot be at %s: that is %s.", who,
                                              name_of(rules, *square), country_at(rules, *square)->kind.name.text);
}

static bool name_squares(const Settings *rules, SquareFacts *squares, Arena *arena, Error *error)
{
    for (Square square = 0; square != NO_CELL; square = grid_next(&rules->map, square)) {
        squares[square] = (SquareFacts){arena_format(arena, "%04d", cell_number(square)), NONE, NO_SIDE};
        memset(squares[square].rivers, NONE, sizeof squares[square].rivers);
    }
    for (int i = 0; i < rules->places.count; i++) {
        const Place *place = &rules->places.at[i];
        if (!terrain_check_on(&rules->map, &place->cell, place->name.text, error))
            return false;
        SquareFacts *facts = &squares[place->cell];
        if (facts->place != NONE)
            return fail_at(error, &place->cell, "%s is already at %04d. A square has one name.", facts->name,
                           cell_number(place->cell));
        facts->name = place->name.text;
        facts->place = (int8_t)i;
    }
    return true;
}

/* Rivers */

static bool check_side(const Settings *rules, const River *river, const Edge *side, Error *error)
{
    Square a = edge_first(*side), b = edge_second(*side);
    return (grid_has(&rules->map, a) && grid_has(&rules->map, b) && square_distance(a, b) == 1) ||
           fail_at(error, side, "The %s cannot run between %04d and %04d: they are not side by side on the map.",
                   river->name.text, cell_number(a), cell_number(b));
}

static bool lay_river(const Settings *rules, SquareFacts *squares, int index, Error *error)
{
    const River *river = &rules->rivers.at[index];
    EACH (const Edge, side, river->sides) {
        Square a = edge_first(*side), b = edge_second(*side);
        if (!check_side(rules, river, side, error))
            return false;
        int laid = squares[a].rivers[square_side_towards(a, b)];
        if (laid != NONE)
            return fail_at(error, side, "The %s already runs between %04d and %04d.", rules->rivers.at[laid].name.text,
                           cell_number(a), cell_number(b));
        squares[a].rivers[square_side_towards(a, b)] = squares[b].rivers[square_side_towards(b, a)] = (int8_t)index;
    }
    return true;
}

static bool lay_crossings(const Settings *rules, SquareFacts *squares, int index, Crossing kind, Error *error)
{
    const River *river = &rules->rivers.at[index];
    const Crossings *crossings = kind == CROSSING_BRIDGE ? &river->bridges : &river->fords;
    EACH (const Edge, side, *crossings) {
        Square a = edge_first(*side), b = edge_second(*side);
        if (!check_side(rules, river, side, error))
            return false;
        if (squares[a].rivers[square_side_towards(a, b)] != index)
            return fail_at(error, side, "The %s does not run between %04d and %04d. Put the %s on one of its sides.",
                           river->name.text, cell_number(a), cell_number(b), campaign_crossings[kind]);
        if (crossing_between(rules, a, b) != CROSSING_NONE)
            return fail_at(error, side, "There is already a crossing between %04d and %04d.", cell_number(a),
                           cell_number(b));
        squares[a].crossings[square_side_towards(a, b)] = squares[b].crossings[square_side_towards(b, a)] =
            (int8_t)kind;
    }
    return true;
}

/* Ways off the map, and distances */

static bool mark_exits(const Settings *rules, SquareFacts *squares, int side, Error *error)
{
    for (int place = 0; place < rules->places.count; place++) {
        const Goal *goal = campaign_goal_at(rules, side, GOAL_LEAVE, place);
        if (!goal)
            continue;
        SquareFacts *facts = &squares[square_of(rules, place)];
        if (facts->exit_for != NO_SIDE)
            return fail_at(error, &goal->places, "Both sides leave by %s. Give each a way of its own.", facts->name);
        facts->exit_for = (int8_t)side;
    }
    return true;
}

static int road_cost(const void *context, Square from, Square to)
{
    return is_land(context, from) && !river_bars(context, from, to);
}

static void measure(const Settings *rules, SquareFacts *squares, Arena *arena)
{
    int16_t moves[GRID_CELLS] = {0};
    size_t size = sizeof moves[0] * GRID_MOST * (size_t)rules->map.columns;
    for (Square square = 0; square != NO_CELL; square = grid_next(&rules->map, square)) {
        if (!is_land(rules, square) && squares[square].exit_for == NO_SIDE)
            continue;
        square_costs_to(&rules->map, square, road_cost, rules, moves);
        squares[square].moves = arena_copy(arena, moves, size);
    }
}

bool campaign_survey(Settings *rules, Arena *arena, Error *error)
{
    SquareFacts *squares = arena_alloc(arena, sizeof *squares * GRID_MOST * (size_t)rules->map.columns);
    rules->squares = squares;
    if (!terrain_survey(&rules->map, ITEMS(rules->terrain), &rules->survey, error) ||
        !name_squares(rules, squares, arena, error))
        return false;
    for (int i = 0; i < rules->rivers.count; i++)
        if (!lay_river(rules, squares, i, error) || !lay_crossings(rules, squares, i, CROSSING_BRIDGE, error) ||
            !lay_crossings(rules, squares, i, CROSSING_FORD, error))
            return false;
    if (!mark_exits(rules, squares, 0, error) || !mark_exits(rules, squares, 1, error))
        return false;
    measure(rules, squares, arena);
    return true;
}
