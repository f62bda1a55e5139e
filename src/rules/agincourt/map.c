/* Checks the map, and works out once what play would otherwise ask again and again. */
#include "rules/agincourt/agincourt.h"

static bool check_on_map(const Settings *rules, Hex hex, const void *culprit, const char *who, Error *error)
{
    return grid_has(&rules->map, hex) ||
           fail_at(error, culprit, "%s cannot be at %04d: that is off the map, which ends at %02d%02d.", who,
                   cell_number(hex), rules->map.columns, rules->map.rows);
}

static bool check_land(const Settings *rules, const Hex *hex, const char *who, Error *error)
{
    if (!check_on_map(rules, *hex, hex, who, error))
        return false;
    return rules->map.at[*hex] != SEA ||
           fail_at(error, hex, "%s cannot be at %04d: that is in the sea.", who, cell_number(*hex));
}

bool agincourt_check_ground(const Settings *rules, const Hex *hex, const char *who, Error *error)
{
    if (!check_land(rules, hex, who, error))
        return false;
    return rules->hexes[*hex].distances || fail_at(error, hex, "%s cannot be at %04d: no land joins it to %s.", who,
                                                   cell_number(*hex), name_of(rules, rules->goal));
}

/* Names */

static bool check_place(const Settings *rules, int index, Error *error)
{
    const Place *place = agincourt_place(rules, index);
    for (int i = 0; i < index; i++) {
        const Place *earlier = agincourt_place(rules, i);
        if (name_matches(earlier->name.key, place->name.key))
            return fail_at(error, &place->cell, "There are two places called %s. Rename one.", place->name.text);
        if (earlier->cell == place->cell && index < rules->towns.count)
            return fail_at(error, &place->cell, "%s and %s are both at %04d. A hex holds one town.", earlier->name.text,
                           place->name.text, cell_number(place->cell));
    }
    if (index < rules->towns.count)
        return check_land(rules, &place->cell, place->name.text, error);
    return check_on_map(rules, place->cell, &place->cell, place->name.text, error);
}

static bool name_hexes(const Settings *rules, HexFacts *hexes, Arena *arena, Error *error)
{
    const Place *place;
    for (int i = 0; (place = agincourt_place(rules, i)); i++) {
        if (!check_place(rules, i, error))
            return false;
        if (!hexes[place->cell].named)
            hexes[place->cell] = (HexFacts){.name = place->name.text, .named = true, .town = i < rules->towns.count};
    }
    for (Hex hex = 0; hex != NO_CELL; hex = grid_next(&rules->map, hex))
        if (!hexes[hex].named)
            hexes[hex].name = arena_format(arena, "%04d", cell_number(hex));
    return true;
}

/* Rivers */

static bool both_land(const void *context, Hex from, Hex to)
{
    const Grid *map = context;
    return map->at[from] != SEA && map->at[to] != SEA;
}

static void mark_river(const Settings *rules, HexFacts *hexes, Hex from, Hex to, int river)
{
    for (int i = 0; i < rules->exits[from].count; i++)
        if (rules->exits[from].at[i] == to)
            hexes[from].rivers[i] = (int8_t)river;
}

static bool lay_edge(const Settings *rules, HexFacts *hexes, int river, const Edge *edge, Error *error)
{
    Hex a = edge_first(*edge), b = edge_second(*edge);
    const char *name = river_name(rules, river);
    if (!check_on_map(rules, a, edge, name, error) || !check_on_map(rules, b, edge, name, error))
        return false;
    if (hex_side_toward(&rules->map, a, b) < 0)
        return fail_at(error, edge, "The %s cannot run between %04d and %04d: those hexes do not touch.", name,
                       cell_number(a), cell_number(b));
    int laid = river_between(rules, a, b);
    if (laid != NO_RIVER)
        return fail_at(error, edge, "The %s already runs between %04d and %04d.", river_name(rules, laid),
                       cell_number(a), cell_number(b));
    mark_river(rules, hexes, a, b, river);
    mark_river(rules, hexes, b, a, river);
    return true;
}

static bool lay_rivers(const Settings *rules, HexFacts *hexes, Error *error)
{
    for (Hex hex = 0; hex != NO_CELL; hex = grid_next(&rules->map, hex)) {
        hexes[hex].next_river = NO_RIVER;
        memset(hexes[hex].rivers, NO_RIVER, sizeof hexes[hex].rivers);
    }
    for (int river = 0; river < rules->rivers.count; river++)
        EACH (const Edge, edge, rules->rivers.at[river].edges)
            if (!lay_edge(rules, hexes, river, edge, error))
                return false;
    return true;
}

/* Distances and the set-up */

static bool measure(const Settings *rules, HexFacts *hexes, Arena *arena, Error *error)
{
    if (!check_land(rules, &rules->english, "The army", error) || !check_land(rules, &rules->goal, "The goal", error))
        return false;
    if (rules->goal == rules->english)
        return fail_at(error, &rules->goal, "The goal is where the army starts, so there is no march to make.");
    const int16_t *to_goal = hex_distances(arena, &rules->map, rules->exits, rules->goal);
    if (to_goal[rules->english] == HEX_UNREACHABLE)
        return fail_at(error, &rules->goal, "The goal, %s, cannot be reached over land from %s.",
                       name_of(rules, rules->goal), name_of(rules, rules->english));
    for (Hex hex = 0; hex != NO_CELL; hex = grid_next(&rules->map, hex))
        if (to_goal[hex] != HEX_UNREACHABLE)
            hexes[hex].distances = hex_distances(arena, &rules->map, rules->exits, hex);
    return true;
}

static bool check_french(const Settings *rules, Error *error)
{
    EACH (const Hex, hex, rules->french) {
        if (!agincourt_check_ground(rules, hex, "A division", error))
            return false;
        if (!french_may_enter(rules, *hex))
            return fail_at(error, hex, "A division cannot start at %s: the %s never enter the start or the goal.",
                           name_of(rules, *hex), rules->french_name.text);
    }
    return true;
}

/* Blocking. A hex must cross a river if closing the river would lengthen its way to the goal. */

typedef struct {
    const Settings *rules;
    int river;
} Closure;

static bool stays_open(const void *context, Hex from, Hex to)
{
    const Closure *closed = context;
    return both_land(&closed->rules->map, from, to) && river_between(closed->rules, from, to) != closed->river;
}

/* Those of some hexes that are at most so far from another. */
static Hexes hexes_within(const HexFacts *from, const Bank *some, int reach, Arena *arena)
{
    Bank near = {0};
    for (int i = 0; i < some->count; i++)
        if (from->distances[some->at[i]] <= reach)
            near.at[near.count++] = some->at[i];
    return (Hexes){arena_copy(arena, near.at, (size_t)near.count * sizeof *near.at), near.count};
}

static void plan_blocking(const Settings *rules, HexFacts *hexes, int river, Arena *arena)
{
    const HexExits *closed = hex_exits(arena, &rules->map, stays_open, &(Closure){rules, river});
    const int16_t *way_round = hex_distances(arena, &rules->map, closed, rules->goal);
    const int16_t *direct = hexes[rules->goal].distances;
    Bank bank = {0};
    for (Hex hex = 0; hex != NO_CELL; hex = grid_next(&rules->map, hex))
        if (hexes[hex].distances && times_in(hexes[hex].rivers, HEX_SIDES, river) && way_round[hex] == direct[hex] &&
            french_may_enter(rules, hex))
            bank.at[bank.count++] = hex;
    for (Hex hex = 0; hex != NO_CELL; hex = grid_next(&rules->map, hex)) {
        HexFacts *facts = &hexes[hex];
        if (facts->next_river != NO_RIVER || way_round[hex] == direct[hex])
            continue;
        facts->next_river = (int8_t)river;
        facts->to_far_bank = HEX_UNREACHABLE;
        for (int i = 0; i < bank.count; i++)
            facts->to_far_bank = lesser(facts->to_far_bank, distance(rules, hex, bank.at[i]));
        facts->posts = hexes_within(facts, &bank, facts->to_far_bank + rules->blocking_reach, arena);
    }
}

/* Marching */

/* The English can be in only one town, so a force never looks beyond the second nearest. */
static Hexes refuges_from(const Settings *rules, const HexFacts *from, Arena *arena)
{
    Bank open = {0};
    int nearest = HEX_UNREACHABLE - 1, second = nearest;
    for (int i = 0; i < rules->towns.count; i++) {
        Hex town = rules->towns.at[i].cell;
        if (!french_may_enter(rules, town))
            continue;
        open.at[open.count++] = town;
        second = clamp(from->distances[town], nearest, second);
        nearest = lesser(nearest, from->distances[town]);
    }
    return hexes_within(from, &open, second, arena);
}

static void plan_marching(const Settings *rules, HexFacts *hexes, Arena *arena)
{
    for (Hex hex = 0; hex != NO_CELL; hex = grid_next(&rules->map, hex))
        hexes[hex].last_keys = best_rank(hex, 0, 0, distance(rules, rules->goal, hex)) |
                               best_never_if(!hexes[hex].distances || !french_may_enter(rules, hex));
    for (Hex hex = 0; hex != NO_CELL; hex = grid_next(&rules->map, hex)) {
        const HexExits *exits = &rules->exits[hex];
        for (int i = 0; i < HEX_SIDES; i++) {
            Hex exit = hexes[hex].french_exits[i] = i < exits->count ? exits->at[i] : rules->goal;
            hexes[hex].exit_keys[i] = hexes[exit].last_keys;
        }
        Best nearest = NO_BEST;
        for (int i = 0; i < exits->count; i++)
            best_offer(&nearest, exits->at[i], distance(rules, rules->goal, exits->at[i]), 0, 0);
        hexes[hex].direct_road = best_hex(nearest);
        if (hexes[hex].distances)
            hexes[hex].refuges = refuges_from(rules, &hexes[hex], arena);
    }
}

static void spread_tables(Settings *rules)
{
    for (State state = {.day = 1}; state.day <= MOST_DAYS; state.day++) {
        rules->supply_on[state.day] = (int16_t)entry(&rules->supply, week_of(rules, &state));
        rules->urgency_on[state.day] = (int16_t)entry(&rules->urgency, week_of(rules, &state));
    }
    for (int i = 0; i < rules->action_table.count; i++) {
        const ActionRow *row = &rules->action_table.at[i];
        for (int divisions = 1; divisions <= MOST_DIVISIONS; divisions++)
            rules->action_codes[i][divisions] = row->codes.at[lesser(divisions, row->codes.count) - 1];
    }
}

bool agincourt_survey(Settings *rules, Arena *arena, Error *error)
{
    HexFacts *hexes = arena_alloc(arena, GRID_CELLS * sizeof *hexes);
    rules->hexes = hexes;
    rules->exits = hex_exits(arena, &rules->map, both_land, &rules->map);
    if (!name_hexes(rules, hexes, arena, error) || !lay_rivers(rules, hexes, error) ||
        !measure(rules, hexes, arena, error) || !check_french(rules, error))
        return false;
    plan_marching(rules, hexes, arena);
    spread_tables(rules);
    for (int i = 0; i < rules->blocked_rivers.count; i++)
        plan_blocking(rules, hexes, rules->blocked_rivers.at[i], arena);
    return true;
}
