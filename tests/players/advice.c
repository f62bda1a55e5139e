#include "players/advice.h"

#include "support/table.h"

#include <math.h>

enum { GAMES = 600 };

static Advice ask(void)
{
    return advice_for(&(Play){table.rules, table.settings, table.state}, GAMES);
}

static const char *text_of(const Suggestion *suggestion)
{
    return order_text(&table.arena, table.rules->verbs, table.settings, suggestion->order);
}

TEST(the_chances_are_those_worked_out_by_hand)
{
    table_open("pig");
    table_edit("first=98", "second=99", "points=1");
    Advice advice = ask();
    const Suggestion *roll = &advice.suggestions.at[0], *hold = &advice.suggestions.at[1];
    assert_int_equal(advice.suggestions.count, 2);
    assert_int_equal(advice.games, GAMES);
    assert_string_equal(text_of(roll), "roll");
    /* Whoever first throws anything but a 1 wins: six times in seven, that is the one who throws first. */
    assert_true(fabs(roll->chance.value - 6.0 / 7) < 0.05 && fabs(hold->chance.value - 1.0 / 7) < 0.05);
    assert_false(hold->close);
    assert_true(fabs(hold->behind.value - 5.0 / 7) < 0.07 && hold->behind.low > 0.6);
}

TEST(the_only_order_still_has_its_chance)
{
    table_open("pig");
    table_edit("first=90", "points=10");
    Advice advice = ask();
    assert_true(advice.forced);
    assert_int_equal(advice.suggestions.count, 1);
    assert_int_equal(advice.suggestions.at[0].wins, GAMES);
}

TEST(the_chance_is_that_of_the_side_that_decides)
{
    table_open("pig");
    table_edit("second=90");
    table_step("roll", "roll: 1");
    Advice advice = ask();
    assert_int_equal(advice.side, 1);
    assert_true(advice.suggestions.at[0].chance.low > 0.9);
}

TEST(a_few_games_settle_nothing)
{
    table_open("pig");
    table_edit("points=20");
    for (int games = 1; games <= 3; games++)
        assert_true(advice_for(&(Play){table.rules, table.settings, table.state}, games).suggestions.at[1].close);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_chances_are_those_worked_out_by_hand),
        cmocka_unit_test(the_only_order_still_has_its_chance),
        cmocka_unit_test(the_chance_is_that_of_the_side_that_decides),
        cmocka_unit_test(a_few_games_settle_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
