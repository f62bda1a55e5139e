/* What house-rule cards do to galleons. */
#include "rules/galleons.h"
#include "support/pieces.h"

TEST(harm_is_damage_and_the_last_of_it_sinks_a_ship)
{
    roadstead(AS_WRITTEN);
    assert_int_equal(table_harm("S1", 2), 2);
    assert_int_equal(table_harm("S1", -1), 1);
    assert_int_equal(ship(S1)->damage, 1);
    table_harm("S1", 99);
    assert_int_equal(ship(S1)->fate, SHIP_SUNK);
    table_harm("S2", 99);
    assert_int_equal(table_pending(), DECIDER_OVER);
    assert_value("winner", "English");
}

TEST(a_ship_that_rests_lies_still_for_one_turn)
{
    roadstead(AS_WRITTEN);
    assert_true(table_rest("S1") && table_rest("E1"));
    assert_contains(table_refusal("activate E1 with 1"), "has had its turn");
    assert_true(table_rest("E2"));
    table_step("", "");
    assert_contains(table_refusal("activate S1 with 1"), "has had its turn");
    assert_true(table_rest("S2"));
    table_step("", "");
    assert_true(table.state->turn == 2 && !ship(E1)->sailed && !ship(S1)->sailed);
}

TEST(a_retreat_parts_the_grapples_and_stops_short_of_land)
{
    roadstead(AS_WRITTEN);
    put(E1, "150.5,100", "n");
    put(S1, "148,100", "n");
    change(E1, "grappled=S1");
    assert_int_equal(table_retreat("E1", "S1", 9), 4);
    assert_at(E1, "154.5,100");
    assert_int_equal(ship(E1)->grappled, NO_UNIT);
}

TEST(a_ship_comes_on_steering_inwards)
{
    roadstead(AS_WRITTEN);
    assert_string_equal(table_arrive(0, "English galleon", EAST), "E3");
    assert_value("ships.E3.heading", "w");
    assert_int_equal(table_intent("activate E3 with 1").piece, table_piece("E3").number);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(harm_is_damage_and_the_last_of_it_sinks_a_ship),
        cmocka_unit_test(a_ship_that_rests_lies_still_for_one_turn),
        cmocka_unit_test(a_retreat_parts_the_grapples_and_stops_short_of_land),
        cmocka_unit_test(a_ship_comes_on_steering_inwards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
