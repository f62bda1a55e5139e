/* What the drill makes of rules that it has never seen. */
#include "rulebook/book.h"

static const char *advice(void)
{
    Order order = table.rules->drill(table.settings, table.state, &(Random){1}, NULL);
    return order_text(&table.arena, table.rules->verbs, table.settings, order);
}

#define BLAST "{each: anyone, that: unit is within 1 of target, steps: {dice: d6, need: 4, harms: unit}}"

TEST(a_blast_goes_where_it_catches_most_enemies_and_no_friends)
{
    open_duel(BLAST, "");
    set_out("R1, foot, 0108", "R2, foot, 0304, acted: yes", "B1, foot, 0303", "B2, foot, 0703", "B3, foot, 0803",
            "R3, foot, 0208");
    table_edit("phase=orders");
    assert_contains("act R1 B2, act R1 B3, act R3 B2, act R3 B3", advice());
    step("act R1 B1", "act: 4; act: 5");
    assert_figures("R2", 3);
    assert_figures("B1", 3);
}

TEST(a_marker_is_worth_what_it_will_cost_as_turns_open)
{
    open_duel("{piece: target, mark: poisoned}",
              "markers: {poisoned: {}}\nturn: {opens: {each: unit, that: unit is poisoned, steps: {lose: 1}}}");
    set_out("R1, foot, 0605", "B1, foot, 0604, poisoned: yes", "B2, foot, 0303");
    table_edit("phase=orders");
    assert_string_equal(advice(), "act R1 B2");
}

TEST(it_strikes_at_the_unit_on_which_the_battle_hangs)
{
    open_duel("{dice: d6, need: 4, harms: target}", "victory: {ends: no friends where other is guns}");
    deploy("R1, foot, 0605", "R2, guns, 0108, acted: yes", "B1, foot, 0604, figures: 2", "B2, guns, 0303");
    assert_string_equal(advice(), "act R1 B2");
}

TEST(it_makes_no_attack_that_cannot_harm)
{
    open_duel("{dice: d6, need: 7, harms: target}", "");
    table_edit("turn=15", "sides.1.lost=3");
    assert_lacks(advice(), "act");
}

TEST(where_groups_move_as_one_it_keeps_its_line)
{
    open_book("board: {facing: yes}\nturn: {activation: {by: command points, dice: d6, groups: yes}}");
    deploy("R1, foot, 0508", "R2, foot, 0608", "R3, foot, 0708", "B1, foot, 0601");
    table_edit("command_points=6");
    assert_string_equal(advice(), "advance R1 2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blast_goes_where_it_catches_most_enemies_and_no_friends),
        cmocka_unit_test(a_marker_is_worth_what_it_will_cost_as_turns_open),
        cmocka_unit_test(it_strikes_at_the_unit_on_which_the_battle_hangs),
        cmocka_unit_test(it_makes_no_attack_that_cannot_harm),
        cmocka_unit_test(where_groups_move_as_one_it_keeps_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
