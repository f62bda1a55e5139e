#include "support/table.h"

TEST(rolls_add_up_and_holding_banks_them)
{
    table_open("pig");
    table_step("roll", "roll: 4");
    assert_string_equal(table_step("roll", "roll: 6"), "First player rolls 6: 10 at stake.\n");
    assert_string_equal(table_step("hold", ""), "First player holds, and banks 10 for a score of 10.\n");
    assert_int_equal(table_pending(), 1);
}

TEST(a_one_loses_the_points_of_the_turn_and_no_more)
{
    table_open("pig");
    table_edit("first=30", "points=12");
    assert_contains(table_step("roll", "roll: 1"), "loses the turn and 12 points");
    assert_contains(table_step("hold", ""), "Second player holds, and banks 0");
    assert_contains(table_step("hold", ""), "banks 0 for a score of 30");
}

TEST(holding_is_forced_once_it_would_win)
{
    table_open("pig");
    table_edit("first=90", "points=8");
    table_step("roll", "roll: 2");
    assert_contains(table_refusal("roll"), "must hold");
    table_step("hold", "");
    assert_int_equal(table_pending(), DECIDER_OVER);
    Reading readings[MOST_MEASURES];
    assert_int_equal(table.rules->outcome(table.settings, table.state, readings).winner, 0);
}

TEST(the_die_and_its_losing_faces_are_settings)
{
    table_open("pig", "die=d10", "bust=2");
    assert_contains(table_step("roll", "roll: 9"), "9 at stake");
    assert_contains(table_step("roll", "roll: 2"), "loses the turn");
}

TEST(drill_settles_for_less_when_its_aim_is_out_of_reach)
{
    table_open("pig", "bust=3", "hold_at=516");
    table_edit("points=5", "turns=999");
    Order bold = table.rules->drill(table.settings, table.state, &(Random){0}, NULL);
    table_edit("turns=1000");
    Order wary = table.rules->drill(table.settings, table.state, &(Random){0}, NULL);
    assert_string_equal(table.rules->verbs[bold.verb].name, "roll");
    assert_string_equal(table.rules->verbs[wary.verb].name, "hold");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rolls_add_up_and_holding_banks_them),
        cmocka_unit_test(a_one_loses_the_points_of_the_turn_and_no_more),
        cmocka_unit_test(holding_is_forced_once_it_would_win),
        cmocka_unit_test(the_die_and_its_losing_faces_are_settings),
        cmocka_unit_test(drill_settles_for_less_when_its_aim_is_out_of_reach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
