/* Diced terrain, deployment, a campaign's battles, and the rule of thumb. */
#include "medieval.h"
#include "players/player.h"
#include "wargame/route.h"

static int index_of(const Name *(*names)(const Settings *, int), const char *wanted)
{
    int index = 0;
    while (names(table.settings, index) && !name_matches(names(table.settings, index)->key, wanted))
        index++;
    check(names(table.settings, index), "There is no %s.", wanted);
    return index;
}

static BattleFeature feature(const char *ground, int count, int size)
{
    return (BattleFeature){index_of(table.rules->staging->ground_kind, ground), count, size};
}

/* The French defend, and each army has the troop types in turn. */
static Battle battle_of(int english, int french)
{
    Battle battle = {.defender = FRENCH};
    for (int side = 0; side < SIDES; side++)
        for (int i = 0; i < (side == ENGLISH ? english : french); i++)
            battle.forces[side].troops.at[battle.forces[side].troops.count++].type = (int8_t)(i % 6);
    return battle;
}

static void stage(const Battle *battle)
{
    table_stage(battle);
    Error error;
    check(table.rules->invariants(table.settings, table.state, &error), "%s", error.message);
}

static bool fight(uint64_t seed)
{
    return play_out(&(Play){table.rules, table.settings, table.state}, BOTH_PLAYERS(PLAYER_DRILL), streams_of(seed),
                    NULL);
}

TEST(a_staged_battle_has_the_campaigns_troops_on_a_bare_table)
{
    table_open("the-town");
    Battle battle = battle_of(9, 7);
    stage(&battle);
    assert_int_equal(medieval_units_left(table.settings, table.state, FRENCH), 7);
    assert_int_equal(unit("E5")->type, index_of(table.rules->staging->troop_type, "archers"));
    assert_true(has_commander(table.state, unit("E3")));
    assert_string_equal(ground_at(table.settings, table.state, cell_at(1, 1))->kind.name.text, "open");
    Scene scene = rule_set_scene(table.rules, table.settings, table.state, &table.arena);
    assert_string_equal(scene.panels.at[0].rows.at[0].value, "60 by 48 inches, in 10 by 8 squares of 6");
    assert_string_equal(scene.panels.at[1].title, "Victory");
}

TEST(dice_place_the_river_and_then_each_patch)
{
    table_open("the-town");
    Battle battle = battle_of(3, 3);
    battle.crossings = 2;
    battle.features.at[battle.features.count++] = feature("woods", 2, 2);
    stage(&battle);
    assert_contains(table_step("", "river: 1; bend: 3; crossing: 3; crossing: 5"),
                    "stone bridge at 0405 and wooden bridge at 1005");
    assert_contains(table_step("", "column: 7; row: 2; direction: 2"), "woods at 0702 and 0802");
    assert_contains(table_step("", "column: 1; row: 4; direction: 3"), "woods at 0103 and 0102");
    assert_int_equal(table_pending(), FRENCH);
}

TEST(however_the_dice_fall_every_square_can_be_reached)
{
    table_open("the-town", "terrain.crags={symbol: x, impassable: yes}");
    for (int seed = 0; seed < 120; seed++) {
        Battle battle = battle_of(3, 3);
        battle.crossings = seed % (MOST_CROSSINGS + 1);
        battle.features.at[battle.features.count++] = feature("crags", seed % 4, 1 + seed % 7);
        battle.features.at[battle.features.count++] = feature("town", 1, 4);
        stage(&battle);
        Dice dice = dice_seeded(random_stream((uint64_t)seed, 0));
        while (table_pending() == DECIDER_NOBODY)
            table.rules->apply(table.settings, table.state, NO_ORDER, &dice, NULL);
        const Grid *map = &table.state->field.map;
        Obstacles obstacles;
        terrain_obstacles(&table.settings->game.ground, map, &obstacles);
        int passable = 0, crossings = 0;
        for (Square at = 0; at != NO_CELL; at = grid_next(map, at)) {
            passable += !square_set_has(&obstacles.impassable, at);
            crossings += ground_at(table.settings, table.state, at)->crossing;
        }
        assert_int_equal(route_spread(map, &obstacles), passable);
        assert_int_equal(crossings, lesser(battle.crossings, 5));
    }
}

TEST(the_defender_chooses_an_edge_and_deploys_either_side_of_the_attacker)
{
    table_open("the-town");
    Battle battle = battle_of(2, 3);
    battle.forces[ENGLISH].defences = battle.forces[FRENCH].defences = 1;
    stage(&battle);
    assert_contains(table_refusal("place f1 0507"), "First choose an edge");
    table_step("defend south", "");
    assert_contains(table_refusal("place f1 0508"), "row 07");
    assert_contains(table_refusal("place e1 0507"), "not one of your units");
    table_step("place f1 0507", "");
    table_refusal("place f2 0507");
    table_step("place f2 0607", "");

    assert_int_equal(table_pending(), ENGLISH);
    assert_contains(table_refusal("place e1 0503"), "row 01 or 02");
    table_step("place e1 0501", "");
    table_step("place e2 0502", "");

    assert_contains(table_refusal("place f3 0707"), "row 08");
    table_step("place f3 0708", "");

    assert_contains(table_refusal("stakes 0505"), "row 07 or 08");
    assert_contains(table_step("stakes 0107", ""), "The French put stakes at 0107");
    assert_contains(table_step("pavises 0502", ""), "The English put pavises at 0502");
    assert_contains(table_step("", ""), "Turn 1: English");
    assert_contains(table_refusal("auto"), "Deployment is over");
}

TEST(auto_finishes_one_stage_with_the_bows_in_front)
{
    table_open("two-bridges", "features=[]", "edge=north");
    table_step("place f5 0102", "");
    table_step("auto", "");
    assert_int_equal(table_pending(), ENGLISH);
    assert_int_equal(square("F6") % 100, 2);
    assert_int_equal(unit("F1")->square, OFF_TABLE);
}

TEST(armies_too_large_for_the_table_spill_forward_and_leave_the_rest_behind)
{
    table_open("the-town", "table.columns=4", "table.rows=6");
    Battle battle = battle_of(MOST_UNITS, MOST_UNITS);
    battle.forces[FRENCH].defences = 99;
    stage(&battle);
    assert_true(fight(1));
    assert_int_equal(medieval_units_left(table.settings, table.state, ENGLISH) + report().units_lost[ENGLISH], 12);
}

TEST(a_map_that_cannot_be_crossed_is_refused)
{
    const char *change = "map.4=~~~~~~....";
    Scenario scenario;
    Error error;
    assert_false(scenario_load(&(ScenarioRequest){.name = "two-bridges",
                                                  .changes = (const char *[]){change, "map.5=.....~~~~~"},
                                                  .change_count = 2},
                               &scenario, &error));
    assert_contains(error.message, "no way from the north edge to the south");
}

static int english_wins(int games)
{
    int wins = 0;
    for (int seed = 0; seed < games; seed++) {
        Battle battle = battle_of(0, 0);
        static const BattleUnit english[] = {{0}, {1}, {2}, {2}, {4}, {4}, {4}},
                                french[] = {{0}, {1}, {2}, {2}, {3}, {5}, {5}};
        memcpy(battle.forces[ENGLISH].troops.at, english, sizeof english);
        memcpy(battle.forces[FRENCH].troops.at, french, sizeof french);
        battle.forces[ENGLISH].troops.count = battle.forces[FRENCH].troops.count = COUNT_OF(english);
        battle.defender = seed % SIDES;
        battle.features.at[battle.features.count++] = feature("woods", 2, 2);
        battle.features.at[battle.features.count++] = feature("rough", 2, 2);
        stage(&battle);
        assert_true(fight((uint64_t)seed));
        wins += report().winner == ENGLISH;
    }
    return wins;
}

TEST(weaker_archers_win_the_english_fewer_battles)
{
    table_open("the-town");
    int usual = english_wins(100);
    table_open("the-town", "types.archers.shooting_hits=6");
    int weakened = english_wins(100);
    check(usual >= weakened + 20, "The English win %d, and %d with weak archers.", usual, weakened);
}

/* The French never give an order. */
static int turn_of_first_blow(uint64_t seed)
{
    Dice dice = dice_seeded(random_stream(seed, 0));
    const Statistics *tallies = &table.state->tallies;
    for (int decider = table_pending(); decider != DECIDER_OVER && tallies->volleys + tallies->melees == 0;) {
        Order order = decider == ENGLISH  ? table.rules->drill(table.settings, table.state, &(Random){0}, NULL)
                      : decider == FRENCH ? (Order){END}
                                          : NO_ORDER;
        decider = table.rules->apply(table.settings, table.state, order, &dice, NULL);
    }
    return table.state->now.turn;
}

TEST(drill_finds_an_enemy_who_hides_in_a_corner_behind_one_bridge)
{
    for (int seed = 0; seed < 20; seed++) {
        table_open("two-bridges", "features=[]", "edge=north", "defences=[0, 0]", "map.4=~~~~~~....",
                   seed % 2 ? "defender=french" : "defender=english");
        table_edit(
            "units=[{id: E1, type: foot men-at-arms, square: 0508}, {id: E2, type: foot sergeants, square: 0608},"
            " {id: E3, type: mounted sergeants, square: 0708}, {id: F1, type: foot men-at-arms, square: 0401}]",
            seed % 2 ? "edge=north" : "edge=south");
        int turn = turn_of_first_blow((uint64_t)seed);
        check(turn < 25, "With seed %d, there is no blow until turn %d.", seed, turn);
    }
}

static const char *advice(void)
{
    Text reason = text_new(&table.arena);
    Order given = table.rules->drill(table.settings, table.state, &(Random){0}, &reason);
    return arena_format(&table.arena, "%s (%s)", order_text(&table.arena, table.rules->verbs, table.settings, given),
                        reason.data);
}

TEST(drill_shoots_before_it_moves_and_at_the_target_nearest_breaking)
{
    open_field(USUAL_RULES);
    deploy("english", "E1, archers, 0506", "F1, crossbows, 0504", "F2, crossbows, 0604, figures: 4");
    assert_string_equal(advice(), "shoot E1 F2 (the target is near breaking)");
}

TEST(drill_rides_down_bowmen_in_the_open_and_not_behind_stakes)
{
    open_field(USUAL_RULES);
    deploy("english", "E1, mounted sergeants, 0505", "F1, crossbows, 0404", "F2, crossbows, 0604");
    table_edit("works=[{kind: stakes, side: french, square: 0404}]");
    assert_string_equal(advice(), "attack E1 F2 (it should have the better of the melee)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_staged_battle_has_the_campaigns_troops_on_a_bare_table),
        cmocka_unit_test(dice_place_the_river_and_then_each_patch),
        cmocka_unit_test(however_the_dice_fall_every_square_can_be_reached),
        cmocka_unit_test(the_defender_chooses_an_edge_and_deploys_either_side_of_the_attacker),
        cmocka_unit_test(auto_finishes_one_stage_with_the_bows_in_front),
        cmocka_unit_test(armies_too_large_for_the_table_spill_forward_and_leave_the_rest_behind),
        cmocka_unit_test(a_map_that_cannot_be_crossed_is_refused),
        cmocka_unit_test(weaker_archers_win_the_english_fewer_battles),
        cmocka_unit_test(drill_finds_an_enemy_who_hides_in_a_corner_behind_one_bridge),
        cmocka_unit_test(drill_shoots_before_it_moves_and_at_the_target_nearest_breaking),
        cmocka_unit_test(drill_rides_down_bowmen_in_the_open_and_not_behind_stakes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
