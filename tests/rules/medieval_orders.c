/* Activation, movement, the impetuous, and the turn. */
#include "medieval.h"

TEST(an_order_is_obeyed_on_the_units_number_and_once_a_turn)
{
    open_field(USUAL_RULES);
    deploy("english", "E1, archers, 0505");
    assert_contains(table_step("move e1 0504", "activation: 2 3"), "E1 (archers) moves from 0505 to 0504.");
    assert_int_equal(table_pending(), ENGLISH);
    assert_contains(table_refusal("move e1 0503"), "already had its action");
    assert_contains(table_refusal("move f40 1002"), "not one of your units");
}

TEST(a_failure_ends_the_turn)
{
    open_field(USUAL_RULES);
    deploy("english", "E1, archers, 0505");
    assert_contains(table_step("e1 0504", "activation: 2 2"), "it fails, and the turn ends");
    assert_int_equal(square("E1"), 505);
    assert_contains(table_step("", ""), "Turn 1: French");
    assert_int_equal(table_pending(), FRENCH);
}

TEST(or_by_a_house_rule_only_that_units_action)
{
    open_field("failure_ends_turn=no");
    deploy("english", "E1, archers, 0505");
    table_step("e1 0504", "activation: 1 1");
    assert_int_equal(table_pending(), ENGLISH);
    assert_true(unit("E1")->activated);
}

TEST(each_order_has_its_own_number)
{
    open_field(USUAL_RULES);
    deploy("english", "E1, archers, 0505", "F1, crossbows, 0504");
    assert_contains(table_step("attack e1 f1", "activation: 3 3"), "needs 7 to attack");
    table_step("", "");
    assert_contains(table_step("shoot f1 e1", "activation: 2 3"), "needs 6 to shoot");
}

TEST(the_turn_ends_by_itself_when_every_unit_has_acted)
{
    open_field(USUAL_RULES);
    deploy("french", "F1, archers, 0505, activated: yes");
    table_step("f39 0102", "activation: 6 6");
    table_step("f40 1002", "activation: 6 6");
    assert_contains(table_step("", ""), "Turn 2: English");
    assert_false(unit("F1")->activated);
}

TEST(foot_move_one_square_and_horse_two_without_diagonals_or_passing_through)
{
    open_field(USUAL_RULES);
    deploy("english", "E1, foot sergeants, 0505", "E2, mounted sergeants, 0506");
    assert_contains(table_refusal("e1 0604"), "2 squares away");
    assert_contains(table_refusal("e2 0505"), "E1 is already at 0505");
    assert_contains(table_refusal("e2 0504"), "bar every way");
    assert_contains(table_refusal("e2 0206"), "3 squares away");
    table_step("e2 0605", "activation: 6 6");
}

TEST(woods_rough_and_towns_end_a_move_and_hills_do_not)
{
    open_field(USUAL_RULES);
    deploy("english", "E1, mounted sergeants, 0203", "E2, mounted sergeants, 0403", "E3, mounted sergeants, 0603",
           "E4, mounted sergeants, 0803");
    table_refusal("e1 0201");
    table_refusal("e2 0401");
    table_refusal("e4 0801");
    table_step("e3 0601", "activation: 6 6");
    assert_contains(table_step("e1 0202", "activation: 6 6"), "in the woods");
}

TEST(a_river_is_crossed_only_at_a_bridge_or_a_ford)
{
    open_field(USUAL_RULES);
    deploy("english", "E1, mounted sergeants, 0807", "E2, mounted sergeants, 0907", "E3, archers, 1007");
    assert_contains(table_refusal("e1 0806"), "nobody enters the river");
    table_refusal("e1 0805");
    table_refusal("e2 0905");
    assert_contains(table_step("e2 0906", "activation: 6 6"), "on the stone bridge");
    assert_contains(table_step("e3 1006", "activation: 6 6"), "on the ford");
}

TEST(mounted_men_at_arms_charge_the_nearest_enemy_of_their_own_accord)
{
    open_field(USUAL_RULES);
    deploy("english", "E1, mounted men-at-arms, 0506", "E2, mounted sergeants, 0403", "F1, crossbows, 0504",
           "F2, crossbows, 0706, figures: 7");
    table_edit("phase=opening");
    table_step("", "");
    assert_contains(table_step("", "activation: 1 4; melee: hits 0; melee: hits 0"), "E1 charges to 0606, against F2");
    assert_true(unit("E1")->activated);
    assert_int_equal(table_pending(), ENGLISH);
}

TEST(an_impetuous_unit_that_fails_loses_its_action_and_not_the_turn)
{
    open_field(USUAL_RULES);
    deploy("english", "E1, mounted men-at-arms, 0506", "F1, crossbows, 0504");
    table_edit("phase=compulsory");
    assert_contains(table_step("", "activation: 1 3"), "it stays where it is");
    assert_int_equal(table_pending(), ENGLISH);
    table_refusal("attack e1 f1");
}

TEST(nobody_charges_through_ground_that_ends_a_move)
{
    open_field(USUAL_RULES);
    deploy("english", "E1, mounted men-at-arms, 0907", "F1, crossbows, 0905");
    table_edit("phase=opening");
    table_step("", "");
    assert_contains(table_refusal("attack e1 f1"), "cannot reach");
}

TEST(night_falls_after_the_defenders_thirtieth_turn_and_no_points_is_a_draw)
{
    open_field(USUAL_RULES);
    deploy("english", "E1, archers, 0505");
    table_edit("turn=30");
    table_step("end", "");
    table_step("", "");
    assert_contains(table_step("end", ""), "Night falls. A draw, with no battle points won.");
    assert_int_equal(table_pending(), DECIDER_OVER);
    assert_int_equal(report().winner, NO_SIDE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_order_is_obeyed_on_the_units_number_and_once_a_turn),
        cmocka_unit_test(a_failure_ends_the_turn),
        cmocka_unit_test(or_by_a_house_rule_only_that_units_action),
        cmocka_unit_test(each_order_has_its_own_number),
        cmocka_unit_test(the_turn_ends_by_itself_when_every_unit_has_acted),
        cmocka_unit_test(foot_move_one_square_and_horse_two_without_diagonals_or_passing_through),
        cmocka_unit_test(woods_rough_and_towns_end_a_move_and_hills_do_not),
        cmocka_unit_test(a_river_is_crossed_only_at_a_bridge_or_a_ford),
        cmocka_unit_test(mounted_men_at_arms_charge_the_nearest_enemy_of_their_own_accord),
        cmocka_unit_test(an_impetuous_unit_that_fails_loses_its_action_and_not_the_turn),
        cmocka_unit_test(nobody_charges_through_ground_that_ends_a_move),
        cmocka_unit_test(night_falls_after_the_defenders_thirtieth_turn_and_no_points_is_a_draw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
