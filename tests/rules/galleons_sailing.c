/* Activation, the wind, sailing and its hazards, and the end of the game. */
#include "players/odds.h"
#include "rules/galleons.h"

#include <math.h>

TEST(a_ship_has_four_numbers_and_there_are_three_a_side)
{
    table_open("open-sea");
    const ShipType *english = type_of(table.settings, ship(E1)), *spanish = type_of(table.settings, ship(S1));
    assert_memory_equal(((int[]){english->quality, english->shooting, english->boarding, english->defence}),
                        ((int[]){3, 4, 3, 3}), 4 * sizeof(int));
    assert_memory_equal(((int[]){spanish->quality, spanish->shooting, spanish->boarding, spanish->defence}),
                        ((int[]){3, 3, 5, 4}), 4 * sizeof(int));
    assert_true(english->speed > spanish->speed);
    for (int side = 0; side < SIDES; side++)
        assert_int_equal(galleons_count(table.state, side, SHIP_AFLOAT), 3);
}

TEST(the_reef_splits_the_spanish_squadron)
{
    table_open("the-reef");
    assert_non_null(galleons_hazard_on(table.settings, (Offset){330, place_of(ship(S1)).y},
                                       (Offset){330, place_of(ship(S2)).y}, false));
}

TEST(each_die_that_reaches_quality_is_an_action_and_one_failure_costs_nothing)
{
    roadstead(AS_WRITTEN);
    assert_contains(table_refusal("activate E1 4"), "at most 3 dice");
    assert_contains(table_refusal("activate S1 1"), "not on the side");
    assert_contains(table_refusal("port E1 1"), "activated first");
    assert_contains(table_step("activate E1 3", "activation: 2 3 6"), "2 actions");
    assert_contains(table_refusal("activate E2 1"), "has actions to use first");
    table_step("sail E1", "");
    assert_contains(table_refusal("activate E1 1"), "has had its turn");
    assert_int_equal(table_pending(), 0);
}

TEST(two_failures_end_the_turn_after_that_ship_and_the_rest_sail_straight_on)
{
    roadstead(AS_WRITTEN);
    put(E2, "100,100", "e");
    assert_contains(table_step("activate E1 3", "activation: 1 2 5"), "the turn ends after E1");
    table_step("starboard E1 2", "");
    table_step("", "");
    assert_at(E2, "105,100");
    assert_contains(table_step("", ""), "Turn 1: Spanish");
}

TEST(a_ship_with_no_actions_sails_on_unasked_and_so_do_those_left_by_done)
{
    roadstead(AS_WRITTEN);
    put(E1, "100,50", "s");
    put(E2, "100,100", "e");
    table_step("activate E1 1", "activation: 2");
    table_step("", "");
    assert_at(E1, "100,56");
    table_step("done", "");
    table_step("", "");
    assert_at(E2, "105,100");
}

static double chance_of(int dice, const char *result)
{
    Odds odds =
        odds_of_order(&table.arena, &(Play){table.rules, table.settings, table.state}, (Order){ACTIVATE, {E1, dice}});
    assert_true(odds.exact);
    for (int i = 0; i < odds.prospects.count; i++)
        if (strcmp(odds.prospects.at[i].text, result) == 0)
            return odds.prospects.at[i].chance;
    return 0;
}

TEST(the_player_is_shown_the_odds_of_each_number_of_dice)
{
    static const struct {
        int dice;
        const char *result;
        double chance;
    } rows[] = {
        {1, "1 action", 2 / 3.0},
        {1, "no action", 1 / 3.0},
        {2, "2 actions", 4 / 9.0},
        {2, "no action, and the turn is lost", 1 / 9.0},
        {3, "3 actions", 8 / 27.0},
        {3, "2 actions", 12 / 27.0},
        {3, "1 action, and the turn is lost", 6 / 27.0},
        {3, "no action, and the turn is lost", 1 / 27.0},
    };
    roadstead(AS_WRITTEN);
    for (int i = 0; i < COUNT_OF(rows); i++)
        check(fabs(chance_of(rows[i].dice, rows[i].result) - rows[i].chance) < 1e-9, "%d dice: %s", rows[i].dice,
              rows[i].result);
    change(E2, "sailed=yes");
    assert_true(fabs(chance_of(3, "1 action") - 6 / 27.0) < 1e-9);
}

TEST(doubles_shift_the_wind_a_point_clockwise_if_they_are_even)
{
    static const char *const throws[][2] = {{"4 5 4", "nne"}, {"5 5 3", "nnw"}, {"6 6 6", "nne"}, {"3 4 5", "n"}};
    for (int i = 0; i < COUNT_OF(throws); i++) {
        roadstead(AS_WRITTEN);
        table_step("activate E1 3", arena_format(&table.arena, "activation: %s", throws[i][0]));
        assert_string_equal(galleons_points[table.state->wind], throws[i][1]);
    }
    roadstead(AS_WRITTEN);
    change(E1, "damage=1");
    assert_contains(table_step("activate E1 3", "activation: 3 4; damage dice: 4"), "the wind veers");
}

TEST(speed_is_none_head_to_wind_and_most_on_the_quarter)
{
    static const int inches_off[] = {0, 0, 3, 3, 4, 6, 6, 6, 5};
    roadstead(AS_WRITTEN);
    for (int heading = -8; heading <= 8; heading++) {
        int spanish = inches_off[abs(heading)] * INCH;
        assert_int_equal(galleons_speed(table.settings, table.state, ship(S1), point_wrap(heading)), spanish);
        assert_int_equal(galleons_speed(table.settings, table.state, ship(E1), point_wrap(heading)),
                         spanish ? spanish + INCH : 0);
    }
    give_actions(1);
    assert_contains(table_step("sail E1", ""), "makes no way");
}

TEST(an_action_turns_two_points_and_a_tack_takes_two)
{
    roadstead(AS_WRITTEN);
    put(E1, "100,100", "ne");
    give_actions(1);
    assert_contains(table_refusal("port E1 3"), "can make 2 with 1 action");
    give_actions(3);
    change(E1, "rigging=yes");
    assert_contains(table_step("steer E1 320", ""), "tacks 4 points to port, and heads north-west");
    assert_at(E1, "98.6,98.6");
    assert_int_equal(table.state->actions, 1);
    assert_contains(table_refusal("sail E1"), "has sailed");
}

TEST(a_shift_for_room_is_told_apart_from_the_run_and_an_overlong_run_has_no_length)
{
    roadstead(AS_WRITTEN);
    put(E1, "100,100", "s");
    put(E2, "101.7,100", "s");
    give_actions(1);
    const char *told = table_step("starboard E1 2", "");
    assert_contains(told, "for room to turn, and sails 7\"");
    roadstead(AS_WRITTEN);
    put(E1, "100,100", "s");
    give_actions(1);
    assert_contains(table_step("roughly sail E1 to 100,109.4", ""), "sails to (100, 109.4)");
}

TEST(each_turn_is_offered_with_where_it_would_end)
{
    roadstead(AS_WRITTEN);
    put(E1, "100,100", "s");
    give_actions(1);
    Scene scene = rule_set_scene(table.rules, table.settings, table.state, &table.arena);
    assert_int_equal(scene.orders.count, 5);
    const SceneOrder *turn = &scene.orders.at[3];
    assert_string_equal(turn->hint, "2 points to port: wind on the quarter, sails 7\"");
    assert_true(turn->places && turn->facing == 135 && turn->piece == 1);
    assert_int_equal(scene.pieces.at[0].ship->drift.y, 106 * INCH);
    table_step("port E1 2", "");
    assert_int_equal(spot_of(ship(E1)->at), turn->spot);
}

static void set_sail(const char *at, const char *heading)
{
    roadstead(AS_WRITTEN);
    put(E1, at, heading);
    give_actions(1);
}

TEST(a_reef_damages_on_4_or_less_and_does_not_stop_the_ship)
{
    for (int face = 4; face <= 5; face++) {
        set_sail("32,100", "e");
        table_step("sail E1", arena_format(&table.arena, "reef: %d", face));
        assert_int_equal(ship(E1)->damage, face == 4);
        assert_at(E1, "37,100");
    }
    set_sail("32,94", "e");
    table_step("sail E1", "");
}

TEST(an_island_stops_a_ship_with_its_bow_at_the_shore_and_harms_it_only_once)
{
    set_sail("150,100", "e");
    assert_contains(table_step("sail E1", "grounding: 3"), "where Rock stops it");
    assert_at(E1, "153.1,100");
    assert_int_equal(ship(E1)->damage, 1);
    change(E1, "sailed=no");
    give_actions(1);
    table_step("sail E1", "");
    assert_at(E1, "153.1,100");
}

TEST(ships_that_collide_stop_and_each_is_damaged_on_a_1)
{
    set_sail("100,100", "e");
    put(E2, "106,100", "n");
    table_step("sail E1", "collision: 2; collision: 1");
    assert_at(E1, "103.5,100");
    assert_int_equal(ship(E1)->damage, 0);
    assert_int_equal(ship(E2)->damage, 1);
}

TEST(a_missed_activation_can_sail_a_ship_off_the_table_for_fewer_points)
{
    roadstead(AS_WRITTEN);
    put(E1, "4,100", "w");
    assert_true(rule_set_scene(table.rules, table.settings, table.state, &table.arena).pieces.at[0].ship->in_peril);
    table_step("activate E1 1", "activation: 1");
    assert_contains(table_step("", ""), "sails off the table");
    assert_int_equal(galleons_score(table.settings, table.state, 1), 4);
    change(E1, "fate=sunk");
    assert_int_equal(galleons_score(table.settings, table.state, 1), 6);
}

TEST(points_decide_when_a_side_has_no_ship_left_or_after_turn_20)
{
    set_sail("4,100", "w");
    change(E2, "fate=taken");
    change(S1, "damage=2");
    assert_contains(table_step("sail E1", ""), "Victory to the Spanish, by 10 points to 2");
    for (int damage = 0; damage <= 1; damage++) {
        roadstead(AS_WRITTEN);
        table_edit("turn=20", "side=spanish", "turnover=yes", damage ? "ships.3.damage=1" : "ships.3.damage=0");
        table_step("", "");
        assert_contains(table_step("", ""), damage ? "Night falls. Victory to the English" : "A draw");
        assert_int_equal(table_pending(), DECIDER_OVER);
    }
}

TEST(at_a_real_table_a_ship_ends_where_the_player_says_who_also_calls_a_close_thing)
{
    set_sail("100,100", "e");
    assert_contains(table_refusal("sail E1 to 109,101"), "roughly");
    table_step("roughly starboard E1 1 to 109,101", "");
    assert_at(E1, "109,101");
    set_sail("32,94", "e");
    table_step("roughly sail E1", "on the reef: yes; reef: 1");
    assert_int_equal(ship(E1)->damage, 1);
    set_sail("4,100", "w");
    table_step("roughly sail E1", "on the table: yes");
    assert_at(E1, "1.8,100");
    set_sail("6,100", "w");
    assert_contains(table_step("roughly sail E1", "on the table: no"), "off the table");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ship_has_four_numbers_and_there_are_three_a_side),
        cmocka_unit_test(the_reef_splits_the_spanish_squadron),
        cmocka_unit_test(each_die_that_reaches_quality_is_an_action_and_one_failure_costs_nothing),
        cmocka_unit_test(two_failures_end_the_turn_after_that_ship_and_the_rest_sail_straight_on),
        cmocka_unit_test(a_ship_with_no_actions_sails_on_unasked_and_so_do_those_left_by_done),
        cmocka_unit_test(the_player_is_shown_the_odds_of_each_number_of_dice),
        cmocka_unit_test(doubles_shift_the_wind_a_point_clockwise_if_they_are_even),
        cmocka_unit_test(speed_is_none_head_to_wind_and_most_on_the_quarter),
        cmocka_unit_test(an_action_turns_two_points_and_a_tack_takes_two),
        cmocka_unit_test(a_shift_for_room_is_told_apart_from_the_run_and_an_overlong_run_has_no_length),
        cmocka_unit_test(each_turn_is_offered_with_where_it_would_end),
        cmocka_unit_test(a_reef_damages_on_4_or_less_and_does_not_stop_the_ship),
        cmocka_unit_test(an_island_stops_a_ship_with_its_bow_at_the_shore_and_harms_it_only_once),
        cmocka_unit_test(ships_that_collide_stop_and_each_is_damaged_on_a_1),
        cmocka_unit_test(a_missed_activation_can_sail_a_ship_off_the_table_for_fewer_points),
        cmocka_unit_test(points_decide_when_a_side_has_no_ship_left_or_after_turn_20),
        cmocka_unit_test(at_a_real_table_a_ship_ends_where_the_player_says_who_also_calls_a_close_thing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
