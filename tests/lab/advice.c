#include "lab/advice.h"

#include "support/table.h"

#include <math.h>

enum { GAMES = 600 };

static Advice ask(void)
{
    return advice_for(table.rules, table.settings, table.state, GAMES);
}

static const char *text_of(const Suggestion *suggestion)
{
    return order_text(&table.arena, table.rules->verbs, table.settings, suggestion->order);
}

TEST(a_certain_win_comes_first_and_a_needless_risk_is_clearly_behind)
{
    table_open("pig");
    table_edit("first=90", "second=99", "points=10");
    Advice advice = ask();
    const Suggestion *hold = &advice.suggestions.at[0], *roll = &advice.suggestions.at[1];
    assert_int_equal(advice.suggestions.count, 2);
    assert_int_equal(advice.games, GAMES);
    assert_string_equal(text_of(hold), "hold");
    assert_int_equal(hold->wins, GAMES);
    /* Rolling wins unless a 1 comes. Then the other side needs only not to throw a 1 itself. */
    double least = 5.0 / 6, most = least + 1.0 / 36;
    assert_true(roll->chance.high > least && roll->chance.low < most);
    assert_false(roll->close);
    assert_true(roll->behind.low > 0 && fabs(roll->behind.value - (1 - roll->chance.value)) < 0.01);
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
        assert_true(advice_for(table.rules, table.settings, table.state, games).suggestions.at[1].close);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_certain_win_comes_first_and_a_needless_risk_is_clearly_behind),
        cmocka_unit_test(the_chance_is_that_of_the_side_that_decides),
        cmocka_unit_test(a_few_games_settle_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
