/* What house-rule cards do to the units of a medieval battle. */
#include "rules/medieval.h"
#include "support/pieces.h"

TEST(a_commander_whose_unit_is_destroyed_joins_the_nearest)
{
    open_field(USUAL_RULES);
    deploy("English", "E1, foot sergeants, 0207", "E2, foot sergeants, 0807");
    assert_true(table_piece("E40").leads);
    int figures = unit("E40")->figures;
    assert_int_equal(table_harm("E40", 99), figures);
    assert_value("sides.1.units_lost", "1");
    assert_true(table_piece("E1").leads);
}

TEST(the_turn_passes_when_the_last_unit_rests)
{
    open_field(USUAL_RULES);
    deploy("English", "F1, foot sergeants, 0503");
    assert_true(table_rest("E39") && table_rest("E40") && table_rest("F1"));
    table_step("", "");
    assert_value("side", "French");
    assert_true(unit("F1")->activated && !unit("E39")->activated);
}

TEST(a_retreat_ends_at_a_river_and_a_new_unit_counts_towards_the_breaking_point)
{
    open_field(USUAL_RULES);
    deploy("English", "E1, foot sergeants, 0803");
    assert_int_equal(table_retreat("E1", NULL, 4), 2);
    assert_int_equal(square("E1"), 805);

    open_field(USUAL_RULES);
    table_edit("units=[{id: E1, type: foot sergeants, square: 0108}, {id: F1, type: foot sergeants, square: 0101}]",
               "sides=[{commander: E1}, {commander: F1}]");
    assert_int_equal(square(table_arrive(FRENCH, "foot sergeants", NORTH)), 501);
    assert_int_equal(square(table_arrive(FRENCH, "foot sergeants", NORTH)), 601);
    table_harm("F1", 99);
    assert_int_equal(medieval_margin(table.settings, table.state, FRENCH), 1);
}

TEST(nothing_is_changed_while_the_armies_deploy)
{
    table_open("two-bridges");
    assert_int_equal(table_harm("E1", 1), 0);
    assert_null(table_arrive(ENGLISH, "foot sergeants", SOUTH));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_commander_whose_unit_is_destroyed_joins_the_nearest),
        cmocka_unit_test(the_turn_passes_when_the_last_unit_rests),
        cmocka_unit_test(a_retreat_ends_at_a_river_and_a_new_unit_counts_towards_the_breaking_point),
        cmocka_unit_test(nothing_is_changed_while_the_armies_deploy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
