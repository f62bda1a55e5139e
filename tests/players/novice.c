#include "players/novice.h"

#include "support/table.h"

enum { ASKINGS = 200 };

/* How often the novice gives an order, which must be legal. */
static int times_given(const char *text)
{
    Random random = {1};
    int times = 0;
    for (int i = 0; i < ASKINGS; i++) {
        Order order = novice_choose(table.rules, table.settings, table.state, &random, NULL);
        assert_true(table.rules->check_order(table.settings, table.state, order, NULL));
        times += strcmp(order_text(&table.arena, table.rules->verbs, table.settings, order), text) == 0;
    }
    return times;
}

TEST(it_sometimes_stops_early_but_never_with_nothing_at_stake)
{
    table_open("pig");
    table_edit("points=15");
    assert_in_range(times_given("hold"), 1, ASKINGS / 2);
    table_edit("first=98", "points=0");
    assert_int_equal(times_given("hold"), 0);
}

TEST(it_strays_beside_the_right_way_but_never_turns_its_back_on_it)
{
    table_open("agincourt");
    while (table_pending() == DECIDER_NOBODY)
        table.rules->apply(table.settings, table.state, NO_ORDER, &(Dice){0}, NULL);
    assert_true(times_given("march 0311") > 0 && times_given("march 0210") > 0);
    assert_int_equal(times_given("march 0212"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_sometimes_stops_early_but_never_with_nothing_at_stake),
        cmocka_unit_test(it_strays_beside_the_right_way_but_never_turns_its_back_on_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
