/* Checks the map, and works out once what play would otherwise ask again and again. */
#include "rules/campaign/campaign.h"

#include <string.h>

bool campaign_check_land(const Settings *rules, const Square *square, const char *who, Error *error)
{
    if (!terrain_check_on(&rules->map, square, who, error))
        return false;
    const SquareFacts *facts = &rules->squares[*square];
    if (facts->land)
        return true;
    if (facts->exit_for != NO_SIDE)
        return fail_at(error, square, "%s cannot be at %s: that is where the %s leave the map.", who, facts->name,
                       side_name(rules, facts->exit_for));
    return rules->board == MAP_PLACES && facts->place == NONE
               ? fail_at(error, square, "%s cannot be at %s: there is no place there.", who, facts->name)
               : fail_at(error, square, "%s cannot be at %s: that is %s.", who, facts->name,
                         country_at(rules, *square)->kind.name.text);
}

bool campaign_check_link(const Settings *rules, Square from, Square to, const char *who, Error *error)
{
    if (link_toward(rules, from, to))
        return true;
    if (rules->board == MAP_PLACES)
        return fail(error, "No way leads from %s to %s.", name_of(rules, from), name_of(rules, to));
    if (tiling_distance(tiling_of(rules), from, to) != 1)
        return fail(error, "%s is at %s, and moves one %s.", who, name_of(rules, from),
                    rules->board == MAP_HEXES ? "hex" : "square north, east, south or west");
    return (rules->squares[to].exit_for != NO_SIDE || campaign_check_land(rules, &to, who, error)) &&
           fail(error, "There is no bridge or ford between %s and %s.", name_of(rules, from), name_of(rules, to));
}

static bool name_squares(const Settings *rules, SquareFacts *squares, Arena *arena, Error *error)
{
    for (Square square = 0; square != NO_CELL; square = grid_next(&rules->map, square))
        squares[square] = (SquareFacts){arena_format(arena, "%04d", cell_number(square)), NONE, NONE, NO_SIDE,
                                        rules->board != MAP_PLACES && !country_at(rules, square)->impassable};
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
        facts->land = !country_at(rules, place->cell)->impassable;
    }
    return true;
}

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
        facts->land = false;
    }
    return true;
}

/* Squares and hexes. Every side is a link at first, and then those are cut that nobody can take. */

static void link_sides(const Settings *rules, SquareFacts *squares)
{
    Tiling tiling = tiling_of(rules);
    for (Square square = 0; square != NO_CELL; square = grid_next(&rules->map, square)) {
        for (int facing = 0; facing < tiling_facings(tiling); facing++) {
            Square to = tiling_step(tiling, &rules->map, square, facing);
            if (to != NO_CELL)
                squares[square].links.at[squares[square].links.count++] =
                    (Link){to, to, (int8_t)facing, NONE, CROSSING_NONE, NONE};
        }
    }
}

/* The two links over a side of a river. */
static bool find_banks(const Settings *rules, const River *river, const Edge *side, Link *banks[2], Error *error)
{
    Square a = edge_first(*side), b = edge_second(*side);
    if (!grid_has(&rules->map, a) || !grid_has(&rules->map, b) || !link_toward(rules, a, b))
        return fail_at(error, side, "The %s cannot run between %04d and %04d: they are not side by side on the map.",
                       river->name.text, cell_number(a), cell_number(b));
    banks[0] = (Link *)link_toward(rules, a, b);
    banks[1] = (Link *)link_toward(rules, b, a);
    return true;
}

static bool lay_river(const Settings *rules, int index, Error *error)
{
    const River *river = &rules->rivers.at[index];
    EACH (const Edge, side, river->sides) {
        Link *banks[2];
        if (!find_banks(rules, river, side, banks, error))
            return false;
        if (banks[0]->river != NONE)
            return fail_at(error, side, "The %s already runs between %04d and %04d.",
                           rules->rivers.at[banks[0]->river].name.text, cell_number(banks[1]->to),
                           cell_number(banks[0]->to));
        banks[0]->river = banks[1]->river = (int8_t)index;
    }
    return true;
}

static bool lay_crossings(const Settings *rules, int index, Crossing kind, Error *error)
{
    const River *river = &rules->rivers.at[index];
    const Crossings *crossings = kind == CROSSING_BRIDGE ? &river->bridges : &river->fords;
    EACH (const Edge, side, *crossings) {
        Link *banks[2];
        if (!find_banks(rules, river, side, banks, error))
            return false;
        int a = cell_number(banks[1]->to), b = cell_number(banks[0]->to);
        if (banks[0]->river != index)
            return fail_at(error, side, "The %s does not run between %04d and %04d. Put the %s on one of its sides.",
                           river->name.text, a, b, campaign_crossings[kind]);
        if (banks[0]->crossing != CROSSING_NONE)
            return fail_at(error, side, "There is already a crossing between %04d and %04d.", a, b);
        banks[0]->crossing = banks[1]->crossing = (int8_t)kind;
    }
    return true;
}

static bool link_cells(const Settings *rules, SquareFacts *squares, Error *error)
{
    if (rules->ways.count > 0)
        return fail_at(error, &rules->ways, "Only a map of places has ways. Make the board places, or take them out.");
    link_sides(rules, squares);
    for (int i = 0; i < rules->rivers.count; i++)
        if (!lay_river(rules, i, error) || !lay_crossings(rules, i, CROSSING_BRIDGE, error) ||
            !lay_crossings(rules, i, CROSSING_FORD, error))
            return false;
    return true;
}

static bool link_places(const Settings *rules, SquareFacts *squares, Arena *arena, Error *error)
{
    return (rules->rivers.count == 0 ||
            fail_at(error, &rules->rivers,
                    "On a map of places, a river is one of the ways between them. Take these out.")) &&
           campaign_lay_roads(rules, squares, arena, error);
}

/* Distances */

static bool has_room(const SquareFacts *facts)
{
    return facts->land || facts->exit_for != NO_SIDE;
}

static void list_nodes(Settings *rules, SquareFacts *squares, Arena *arena)
{
    memset(&rules->nodes, 0, sizeof rules->nodes);
    memset(&rules->towns, 0, sizeof rules->towns);
    for (Square square = 0; square != NO_CELL; square = grid_next(&rules->map, square)) {
        SquareFacts *facts = &squares[square];
        int kept = 0;
        EACH (const Link, link, facts->links)
            if (has_room(&squares[link->to]) && (link->river == NONE || link->crossing != CROSSING_NONE))
                facts->links.at[kept++] = *link;
        facts->links.count = kept;
        facts->node = (int16_t)rules->nodes.count;
        if (has_room(facts))
            vector_add(arena, &rules->nodes, square);
        if (country_at(rules, square)->helps && (rules->board != MAP_PLACES || facts->place != NONE))
            vector_add(arena, &rules->towns, square);
    }
}

static const int16_t *measure_to(const Settings *rules, Square goal, Arena *arena)
{
    size_t cells = GRID_MOST * (size_t)rules->map.columns;
    int16_t *moves = arena_alloc(arena, cells * sizeof *moves);
    for (size_t i = 0; i < cells; i++)
        moves[i] = SQUARE_UNREACHABLE;
    LIST(Square, GRID_CELLS) queue;
    queue.at[0] = goal;
    queue.count = 1;
    moves[goal] = 0;
    for (int i = 0; i < queue.count; i++) {
        EACH_LINK(link, rules, queue.at[i])
        {
            if (is_land(rules, link->to) && moves[link->to] == SQUARE_UNREACHABLE) {
                moves[link->to] = (int16_t)(moves[queue.at[i]] + 1);
                queue.at[queue.count++] = link->to;
            }
        }
    }
    return moves;
}

bool campaign_survey(Settings *rules, Arena *arena, Error *error)
{
    SquareFacts *squares = arena_alloc(arena, sizeof *squares * GRID_MOST * (size_t)rules->map.columns);
    rules->squares = squares;
    if (!terrain_survey(&rules->map, ITEMS(rules->terrain), &rules->survey, error) ||
        !name_squares(rules, squares, arena, error) ||
        !(rules->board == MAP_PLACES ? link_places(rules, squares, arena, error) : link_cells(rules, squares, error)) ||
        !mark_exits(rules, squares, 0, error) || !mark_exits(rules, squares, 1, error))
        return false;
    list_nodes(rules, squares, arena);
    for (int i = 0; i < rules->nodes.count; i++)
        squares[rules->nodes.at[i]].moves = measure_to(rules, rules->nodes.at[i], arena);
    return true;
}
