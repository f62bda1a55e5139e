/* Activation and movement. */
#include "scifi.h"

TEST(quality_sets_the_activation_dice)
{
    open_field(USUAL_RULES);
    deploy("troopers", "T1, warriors, 0104", "T2, scouts, 0304", "T3, rifle squad, 0504");
    assert_contains(table_step("t1", "activation: 1"), "throws 1: 1 move.");
    table_step("done", "");
    assert_contains(table_step("t2", "activation: 3 4"), "1 move, 1 action.");
    table_step("done", "");
    assert_contains(table_step("blue squad", "activation: 2 4 6"), "3 actions.");
}

TEST(a_hero_or_a_leader_throws_three_dice)
{
    open_field(USUAL_RULES);
    deploy("robots", "R1, overseers, 0104", "R2, veteran scouts, 0304");
    assert_contains(table_step("r1", "activation: 1 3 5"), "3 moves.");
    table_step("done", "");
    assert_contains(table_step("r2", "activation: 1 3 2"), "2 moves, 1 action.");
}

TEST(robots_beside_a_leader_throw_5_and_3_and_move_twice)
{
    open_field(USUAL_RULES);
    deploy("robots", "R1, overseers, 0504", "R3, warriors, 0505");
    table_step("r3", "activation: 5 3");
    table_step("move 0405", "");
    table_step("move 0305", "");
    assert_int_equal(square("R3"), 305);
    assert_int_equal(asked(), NEXT_ASK_UNIT);
}

TEST(only_a_friendly_leader_in_the_next_square_helps_and_only_low_quality)
{
    open_field(USUAL_RULES);
    deploy("robots", "R1, overseers, 0504", "R2, warriors, 0605", "T1, command squad, 0705", "R3, veteran scouts, 0606",
           "R4, scouts, 0404");
    assert_contains(table_step("r2", "activation: 2"), "1 action.");
    table_step("done", "");
    assert_contains(table_step("r4", "activation: 2 2"), "2 actions.");
}

TEST(each_unit_is_activated_once_and_then_the_other_side_has_its_turn)
{
    open_field(USUAL_RULES);
    deploy("troopers", "T1, warriors, 0104", "T2, warriors, 0304");
    assert_contains(table_refusal("r40"), "not one of your units");
    table_step("t1", "activation: 2");
    assert_contains(table_refusal("t2"), "T1 is still active");
    table_step("done", "");
    assert_contains(table_refusal("t1"), "already been activated");
    table_step("t2", "activation: 2");
    table_step("done", "");
    /* Nobody is asked to choose the last. */
    table_step("", "activation: 2 2");
    table_step("done", "");
    assert_string_equal(table_step("", ""), "Turn 1: Robots\n");
    table_step("", "activation: 2");
    table_step("done", "");
    assert_string_equal(table_step("", ""), "Turn 2: Troopers\n");
    assert_contains(listed(), "activate T1; ");
}

TEST(a_move_is_one_square_and_never_diagonal)
{
    open_field(USUAL_RULES);
    deploy("troopers", "T1, scouts, 0505");
    table_step("t1", "activation: 1 2");
    assert_string_equal(listed(), "move 0504; move 0605; move 0506; move 0405; overwatch; done; ");
    assert_contains(table_refusal("move 0606"), "2 squares away");
    table_step("0605", "");
    assert_contains(table_refusal("move 0705"), "no move left");
}

TEST(a_fast_unit_goes_two_squares_a_move)
{
    open_field(USUAL_RULES);
    deploy("troopers", "T1, rippers, 0505");
    table_step("t1", "activation: 1");
    assert_contains(table_refusal("move 0805"), "can go 2");
    assert_string_equal(table_step("move 0606", ""), "T1 races from 0505 to 0606.\n");
}

TEST(one_order_may_spend_several_moves)
{
    open_field(USUAL_RULES);
    deploy("troopers", "T1, rifle squad, 0505");
    table_step("t1", "activation: 1 3 2");
    assert_string_equal(table_step("move 0705", ""), "T1 moves from 0505 to 0605.\nT1 moves from 0605 to 0705.\n");
    assert_string_equal(listed(), "overwatch; done; ");
}

TEST(entering_terrain_ends_movement_but_not_the_action)
{
    open_field(USUAL_RULES);
    deploy("troopers", "T1, rifle squad, 0303");
    table_step("t1", "activation: 1 3 2");
    assert_contains(table_refusal("move 0301"), "bar every way");
    assert_contains(table_step("move 0302", ""), "stops in the woods");
    assert_contains(table_refusal("move 0301"), "ends its movement");
    assert_string_equal(listed(), "overwatch; done; ");
}

TEST(hoverers_and_flyers_ignore_terrain)
{
    open_field(USUAL_RULES);
    deploy("troopers", "T1, gun platform, 0303", "T2, shrikes, 0503");
    table_step("t1", "activation: 1 3");
    assert_contains(table_step("move 0301", ""), "unhindered by the woods");
    table_step("t2", "activation: 1");
    table_step("move 0501", "");
    assert_int_equal(square("T1"), 301);
    assert_int_equal(square("T2"), 501);
}

TEST(only_flyers_share_a_square_or_enter_impassable_ground)
{
    open_field(USUAL_RULES);
    deploy("troopers", "T1, rippers, 0703", "T2, shrikes, 0704", "T3, scouts, 0803", "T4, shrikes, 0701");
    table_step("t1", "activation: 1");
    assert_contains(table_refusal("move 0803"), "T3 is already at 0803");
    assert_contains(table_refusal("move 0903"), "bar every way");
    assert_contains(table_refusal("move 0702"), "only flyers enter the crags");
    table_step("done", "");
    table_step("t2", "activation: 1");
    table_step("move 0702", "");
    table_step("t4", "activation: 1");
    assert_contains(table_refusal("move 0702"), "T2 is already at 0702");
    table_edit("units.4.square=0704");
    table_step("move 0703", "");
    assert_int_equal(square("T4"), square("T1"));
}

TEST(a_unit_that_can_do_nothing_is_not_asked)
{
    open_field(USUAL_RULES);
    deploy("troopers", "T1, warriors, 0101", "T2, scouts, 0201", "T3, scouts, 0102");
    assert_contains(table_step("t1", "activation: 1"), "nothing that it can do");
    assert_int_equal(asked(), NEXT_ASK_UNIT);
}

TEST(an_action_ends_the_activation_with_moves_unspent)
{
    open_field(USUAL_RULES);
    deploy("troopers", "T1, scouts, 0505", "T2, scouts, 0506", "R1, warriors, 0705");
    table_step("t1", "activation: 1 2");
    table_step("shoot r1", "attack: 1");
    assert_int_equal(asked(), NEXT_ASK_UNIT);
    table_step("t2", "activation: 1 2");
    table_step("overwatch", "");
    assert_int_equal(asked(), NEXT_LAST_UNIT);
}

TEST(an_odd_die_buys_no_action)
{
    open_field(USUAL_RULES);
    deploy("troopers", "T1, scouts, 0505", "R1, warriors, 0605");
    table_step("t1", "activation: 1 3");
    assert_contains(table_refusal("shoot r1"), "no action die");
    assert_contains(table_refusal("assault r1"), "no action die");
    assert_contains(table_refusal("overwatch"), "no action die");
}

TEST(a_1_may_do_nothing_and_a_6_either)
{
    open_field("faces=[nothing, action, move, action, move, either]");
    deploy("troopers", "T1, rifle squad, 0505", "T2, rifle squad, 0506", "R1, warriors, 0805");
    assert_contains(table_step("t1", "activation: 1 6 6"), ": 2 of either.");
    table_step("move 0605", "");
    table_step("shoot r1", "attack: 1");
    table_step("t2", "activation: 3 6 2");
    table_step("move 0606", "");
    assert_contains(table_step("shoot r1", "attack: 1 5"), "1 hit");
}

TEST(the_most_moves_is_a_setting)
{
    open_field("most_moves=1");
    deploy("troopers", "T1, rifle squad, 0505");
    table_step("t1", "activation: 1 3 2");
    table_step("move 0605", "");
    assert_contains(table_refusal("move 0705"), "no move left");
}

TEST(moving_after_an_attack_is_a_setting)
{
    open_field("attack_ends_activation=no");
    deploy("troopers", "T1, rifle squad, 0505", "R1, warriors, 0805");
    table_step("t1", "activation: 1 2 4");
    table_step("shoot r1", "attack: 1 1");
    assert_contains(table_refusal("shoot r1"), "already attacked");
    table_step("move 0405", "");
    assert_int_equal(asked(), NEXT_LAST_UNIT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quality_sets_the_activation_dice),
        cmocka_unit_test(a_hero_or_a_leader_throws_three_dice),
        cmocka_unit_test(robots_beside_a_leader_throw_5_and_3_and_move_twice),
        cmocka_unit_test(only_a_friendly_leader_in_the_next_square_helps_and_only_low_quality),
        cmocka_unit_test(each_unit_is_activated_once_and_then_the_other_side_has_its_turn),
        cmocka_unit_test(a_move_is_one_square_and_never_diagonal),
        cmocka_unit_test(a_fast_unit_goes_two_squares_a_move),
        cmocka_unit_test(one_order_may_spend_several_moves),
        cmocka_unit_test(entering_terrain_ends_movement_but_not_the_action),
        cmocka_unit_test(hoverers_and_flyers_ignore_terrain),
        cmocka_unit_test(only_flyers_share_a_square_or_enter_impassable_ground),
        cmocka_unit_test(a_unit_that_can_do_nothing_is_not_asked),
        cmocka_unit_test(an_action_ends_the_activation_with_moves_unspent),
        cmocka_unit_test(an_odd_die_buys_no_action),
        cmocka_unit_test(a_1_may_do_nothing_and_a_6_either),
        cmocka_unit_test(the_most_moves_is_a_setting),
        cmocka_unit_test(moving_after_an_attack_is_a_setting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
