/* What house-rule cards do to the elements of a campaign. */
#include "rules/campaign.h"
#include "support/pieces.h"

TEST(harm_is_units_lost_for_good_and_to_lose_all_is_to_be_stopped)
{
    open_campaign("turns=30");
    place("E2 0606");
    int units = units_of(ENGLISH, "0606");
    assert_int_equal(table_harm("E2", 2), 2);
    assert_int_equal(units_of(ENGLISH, "0606"), units - 2);
    assert_int_equal(table_harm("E2", -5), 2);
    assert_int_equal(table_harm("E2", 99), units);
    assert_int_equal(element(E2)->status, STATUS_STOPPED);
}

TEST(a_rest_costs_one_move)
{
    open_campaign("turns=30");
    place("E2 0606");
    assert_true(table_rest("E2"));
    assert_false(table_rest("E2"));
    table_step("", "move: 6; move: 6");
    assert_true(element(E1)->ready && !element(E2)->ready && table.state->resting.count == 0);
    assert_true(table_rest("E1"));
    assert_true(!element(E1)->ready && table.state->resting.count == 0);
}

TEST(a_retreat_calls_off_a_battle)
{
    open_campaign("turns=30");
    place("E2 0606 F2 0706");
    all_may_move(ENGLISH);
    Intent attack = table_intent("move E2 0706");
    assert_true(attack.kind == INTENT_CHARGE && attack.target == piece_of(table.state, F2));
    place("E2 0606 F2 0606");
    to_the_table("");
    assert_int_equal(table_retreat("E2", "F2", 1), 1);
    assert_int_equal(table_pending(), DECIDER_NOBODY);
    assert_int_equal(table.state->armies.at[FRENCH].fielded.count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(harm_is_units_lost_for_good_and_to_lose_all_is_to_be_stopped),
        cmocka_unit_test(a_rest_costs_one_move),
        cmocka_unit_test(a_retreat_calls_off_a_battle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
