/* What "Game tonight" dices, under every rule set that it offers: judged from the scenario as it loads, and not from
 * what the dicing believes of it. */
#include "support/test.h"
#include "tonight/missions.h"
#include "tonight/periods.h"
#include "tonight/tonight.h"
#include "wargame/route.h"
#include "wargame/squares.h"

#include <stdlib.h>

static const char *const tables[] = {"6x4", "6x4", "5x4", "4x3", "8x6", "2x2", "18x17 in"};

static bool is_wet(Look look)
{
    return look >= LOOK_RIVER && look <= LOOK_FORD;
}

static bool begins_a_ring(const SquareGame *game, Cell cell)
{
    const Grid *map = &game->field.map;
    int roads = 0;
    for (int i = 0; i < 4 && cell_column(cell) + 1 < map->columns && cell_row(cell) + 1 < map->rows; i++)
        roads += terrain_at(&game->ground, map, cell_at(cell_column(cell) + i / 2, cell_row(cell) + i % 2))->look ==
                 LOOK_ROAD;
    return roads == 4 && game->ground.tiling != TILING_HEXES;
}

/* Every unit has a way to some objective, and every objective can be reached by some unit of each side. */
static void check_ways(const Settings *settings, const char *which)
{
    const SquareGame *game = squares_game(settings);
    Obstacles by_footing[2];
    terrain_obstacles(&game->ground, &game->field.map, &by_footing[1]);
    by_footing[0] = by_footing[1];
    square_set_join(&by_footing[0].impassable, &by_footing[0].restricted, &game->field.map);
    check(game->objectives.count > 0, "%s has no objectives.", which);
    for (int side = 0; side < SIDES; side++) {
        unsigned by_any = 0;
        EACH (const Muster, unit, army_of(settings, side)->units) {
            Cell from = unit->square != OFF_TABLE ? unit->square : game->objectives.at[0].cell;
            int16_t costs[GRID_CELLS];
            Obstacles ground = by_footing[footing_of(settings, unit->type) != FOOTING_PLAIN];
            route_costs(&game->field.map, &ground, &(SquareSet){{0}}, &from, 1, costs);
            unsigned reached = 0;
            for (int i = 0; i < game->objectives.count; i++)
                reached |= (unsigned)(costs[game->objectives.at[i].cell] != SQUARE_UNREACHABLE) << i;
            check(reached, "%s: a unit at %04d can reach no objective.", which, cell_number(from));
            by_any |= unit->square != OFF_TABLE ? reached : 0;
        }
        bool all_deploy = by_any == 0;
        check(all_deploy || by_any + 1 == 1U << game->objectives.count, "%s: an objective cannot be reached.", which);
    }
}

/* No road stops in a field or runs beside another, no river forks or rises on the table, and each river can be crossed.
 */
static void check_country(const Settings *settings, const char *which)
{
    const SquareGame *game = squares_game(settings);
    const Grid *map = &game->field.map;
    int river = 0, crossings = 0;
    for (Cell cell = 0; cell != NO_CELL; cell = grid_next(map, cell)) {
        Look look = terrain_at(&game->ground, map, cell)->look;
        int joins = 0, off = 0;
        for (int side = 0; side < tiling_facings(game->ground.tiling); side++) {
            Cell next = tiling_step(game->ground.tiling, map, cell, side);
            Look other = next == NO_CELL ? LOOK_OPEN : (Look)terrain_at(&game->ground, map, next)->look;
            off |= next == NO_CELL;
            joins += is_wet(look) ? is_wet(other)
                                  : other == LOOK_ROAD || other == LOOK_VILLAGE || other == LOOK_TOWN ||
                                        (is_wet(other) && other != LOOK_RIVER);
        }
        check((look != LOOK_ROAD && !is_wet(look)) || joins + off >= 2, "%s: a %s ends at %04d.", which,
              look == LOOK_ROAD ? "road" : "river", cell_number(cell));
        check(!is_wet(look) || joins <= 2, "%s: a river forks at %04d.", which, cell_number(cell));
        check(!begins_a_ring(game, cell), "%s: roads make a ring at %04d.", which, cell_number(cell));
        river += look == LOOK_RIVER;
        crossings += is_wet(look) && look != LOOK_RIVER;
    }
    check(river == 0 || crossings > 0, "%s has a river with no crossing.", which);
}

static void dice_many(const char *rules, int seeds, unsigned long long *missions_seen)
{
    for (int seed = 0; seed < seeds; seed++) {
        Arena arena = {0};
        Error error;
        Wishes wishes = {.rules = rules,
                         .table = tables[seed % COUNT_OF(tables)],
                         .length = tonight_lengths[seed % 3],
                         .seed = (uint64_t)seed};
        const char *which = arena_format(&arena, "--rules %s --seed %d --table '%s' --length %s", rules, seed,
                                         wishes.table, wishes.length);
        const Evening *evening = tonight_dice(&arena, wishes, NULL, &(Collection){&arena}, NULL, &error);
        Scenario scenario;
        check(evening && tonight_scenario(evening, &scenario, &error), "%s: %s", which, error.message);
        check(scenario.warnings.count == 0, "%s: %s", which, scenario.warnings.at[0]);
        check_ways(scenario.settings, which);
        check_country(scenario.settings, which);
        const Missions *all = missions_load(&arena, NULL, NULL);
        *missions_seen |= 1ULL << (missions_find(all, tonight_recipe(evening)->mission, NULL) - all->missions.at);
        scenario_free(&scenario);
        arena_free(&arena);
    }
}

TEST(every_scenario_is_sound_and_every_mission_comes_up)
{
    Arena arena = {0};
    bool brief = getenv("CONFORMANCE_BRIEF");
    int missions = missions_load(&arena, NULL, NULL)->missions.count;
    Strings offered = {0};
    vector_add(&arena, &offered, TONIGHT_USUAL_BOOK);
    const Node *periods = periods_load(&arena);
    EACH (const Entry, period, periods->entries)
        if (node_get(period->value, "rules"))
            vector_add(&arena, &offered, periods_text(period->value, "rules", ""));
    assert_true(missions >= 12 && offered.count >= 9);
    for (int i = 0; i < offered.count; i++) {
        unsigned long long seen = 0;
        dice_many(offered.at[i], brief ? 7 : 200, &seen);
        check(brief || seen + 1 == 1ULL << missions, "A mission never comes up under %s.", offered.at[i]);
    }
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_scenario_is_sound_and_every_mission_comes_up)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
