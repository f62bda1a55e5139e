/* What house-rule cards do to the units of a skirmish. */
#include "rules/scifi.h"
#include "support/pieces.h"

static void open_skirmish(void)
{
    open_field(USUAL_RULES);
    deploy("Troopers", "T1, scouts, 0705", "R1, drones, 0706, overwatch: yes");
}

TEST(harm_counts_as_hits_taken_and_reinforcements_as_part_of_the_army)
{
    open_skirmish();
    int army = scifi_army_strength(table.settings, table.state, TROOPERS), strength = unit("T1")->strength;
    assert_int_equal(table_harm("T1", 99), strength);
    assert_int_equal(table.state->sides.at[TROOPERS].losses, strength);
    assert_value("units_lost.1", "1");

    open_field(USUAL_RULES);
    assert_non_null(table_arrive(TROOPERS, "scouts", WEST));
    assert_int_equal(scifi_army_strength(table.settings, table.state, TROOPERS), army + strength);
}

TEST(a_rest_ends_an_activation_and_an_overwatch)
{
    open_skirmish();
    table_step("activate T1", "");
    Intent fire = table_intent("fire R1");
    assert_true(fire.forced && fire.target == table_piece("T1").number);
    assert_true(table_rest("R1"));
    assert_false(unit("R1")->overwatch);
    assert_true(table_rest("T1"));
    table_step("", "");
    assert_int_equal(table_intent("").piece, table_piece("T40").number);
}

TEST(a_retreat_goes_round_crags)
{
    open_skirmish();
    assert_int_equal(table_retreat("T1", "R1", 2), 2);
    assert_int_equal(square("T1"), 703);
    assert_int_equal(table_retreat("T1", "R1", 1), 1);
    assert_true(square("T1") == 603 || square("T1") == 803);
}

TEST(a_unit_of_an_endless_army_is_lost_though_it_will_come_again)
{
    table_open("swarm");
    int side = army_of(table.settings, 0)->endless ? 0 : 1;
    const char *tag = table_arrive(side, type_name(table.settings, &table.state->units.at[0]), NORTH);
    int number = table_piece(tag).number;
    table_harm(tag, 99);
    assert_true(find(tag) && !table_lists(number));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(harm_counts_as_hits_taken_and_reinforcements_as_part_of_the_army),
        cmocka_unit_test(a_rest_ends_an_activation_and_an_overwatch),
        cmocka_unit_test(a_retreat_goes_round_crags),
        cmocka_unit_test(a_unit_of_an_endless_army_is_lost_though_it_will_come_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
