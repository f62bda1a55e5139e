/* What house-rule cards do to the units of the English Civil War. */
#include "rules/ecw.h"
#include "support/pieces.h"

TEST(harm_sends_stands_to_the_rally_zone_and_spares_a_general)
{
    parade(AS_WRITTEN);
    int full = unit(R1)->stands;
    assert_int_equal(table_harm("R1", 2), 2);
    assert_int_equal(table_harm("R1", -1), 1);
    assert_true(unit(R1)->stands == full - 1 && unit(R1)->zone == 1);
    assert_int_equal(table_harm("R1", 99), full - 1);
    assert_true(unit(R1)->zone == full && !table_lists(roster_piece(R1)));
    assert_int_equal(table_harm("R4", 1), 0);
}

TEST(a_rest_costs_the_next_card_that_calls_it)
{
    parade(AS_WRITTEN);
    assert_true(table_rest("R1"));
    assert_false(table_rest("R1"));
    draw("Royalists 1");
    assert_true(!unit(R1)->called && table.state->resting.count == 0 && unit(R2)->called);
    assert_true(table_rest("R2"));
    assert_true(!unit(R2)->called && table.state->resting.count == 0);
    table_rest("R3");
    table_rest("R4");
    assert_int_equal(table_pending(), DECIDER_NOBODY);
}

TEST(a_retreat_stops_short_of_another_unit)
{
    parade(AS_WRITTEN);
    face_off(4);
    table_edit("units.2.at=100,107");
    PieceFacts near = table_piece("R1"), far = table_piece("P1");
    assert_int_equal(table.rules->piece_kit->distance(table.settings, table.state, &near, &far), 4);
    assert_int_equal(table_retreat("R1", "P1", 9), 5);
    assert_int_equal(unit(R1)->at, point_at(100 * INCH, 105 * INCH));
}

TEST(a_unit_comes_on_at_the_middle_of_an_edge_and_answers_the_next_card)
{
    parade(AS_WRITTEN);
    assert_string_equal(table_arrive(0, "pike and shot", WEST), "R5");
    const Unit *fresh = unit(R4 + 1);
    assert_true(point_offset(fresh->at).x < 2 * INCH && point_offset(fresh->at).y == 100 * INCH && fresh->facing == 90);
    draw("Royalists 1");
    assert_true(fresh->called);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(harm_sends_stands_to_the_rally_zone_and_spares_a_general),
        cmocka_unit_test(a_rest_costs_the_next_card_that_calls_it),
        cmocka_unit_test(a_retreat_stops_short_of_another_unit),
        cmocka_unit_test(a_unit_comes_on_at_the_middle_of_an_edge_and_answers_the_next_card),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
