/* What house-rule cards do to the counters of the Agincourt campaign. */
#include "rules/agincourt.h"
#include "rules/agincourt/agincourt.h"
#include "support/pieces.h"

TEST(harm_takes_french_divisions_and_spares_the_english)
{
    english_to_move("1310", "{hex: 1006, divisions: 3}");
    assert_int_equal(table_harm("F3", 2), 2);
    assert_int_equal(table_harm("F1", -5), 2);
    assert_int_equal(table_harm("F3", 9), 3);
    assert_french("");
    assert_value("french_lost", "3");
    assert_int_equal(table_harm("E", 1), 0);
}

TEST(a_rest_costs_one_day)
{
    english_to_move("1310", "{hex: 1006}");
    assert_true(table_rest("E") && table_rest("F1"));
    assert_contains(table_step("", ""), "Day 1");
    assert_value("day", "2");
    assert_english("1310");
    assert_int_equal(table_pending(), ENGLISH);
    assert_false(table.state->french.at[0].acted);
}

TEST(a_retreat_goes_straight_away_from_the_enemy)
{
    english_to_move("1310", "{hex: 1309}");
    assert_int_equal(table_retreat("F1", "E", 2), 2);
    assert_french("1307:1");
}

TEST(only_the_french_are_reinforced)
{
    english_to_move("1310", "");
    assert_null(table_arrive(ENGLISH, "force", SOUTH));
    assert_string_equal(table_arrive(FRENCH, "force", SOUTH), "F1");
    assert_int_equal(cell_row(table.state->french.at[0].hex), table.settings->map.rows - 1);
}

TEST(a_force_that_joins_another_is_not_lost)
{
    english_to_move("1310", "{hex: 1006}, {hex: 1007, divisions: 2}");
    int smaller = table_piece("F1").number, larger = table_piece("F2").number;
    table.state->french.at[0].hex = table.state->french.at[1].hex;
    agincourt_join(table.state, &table.state->french.at[0], NULL);
    assert_false(table_lists(smaller));
    assert_true(table.rules->piece_kit->is_spared(table.settings, table.state, NO_ORDER, smaller));
    assert_false(table.rules->piece_kit->is_spared(table.settings, table.state, NO_ORDER, larger));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(harm_takes_french_divisions_and_spares_the_english),
        cmocka_unit_test(a_rest_costs_one_day),
        cmocka_unit_test(a_retreat_goes_straight_away_from_the_enemy),
        cmocka_unit_test(only_the_french_are_reinforced),
        cmocka_unit_test(a_force_that_joins_another_is_not_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
