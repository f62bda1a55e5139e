#include "kernel/likelihood.h"

#include "kernel/chances.h"
#include "support/test.h"

static Throw dice_of(Arena *arena, const char *text)
{
    Throw dice;
    assert_true(throw_read(arena, text, &dice, NULL));
    return dice;
}

TEST(it_agrees_with_the_odds_of_one_throw_less_another)
{
    static const char *const throws[] = {"d6", "2d6+1", "3d10-4", "2d{2,3,3,4,4,9}", "4d6kh3", "d4 * d4 - d6"};
    Arena arena = {0};
    for (int pair = 0; pair < COUNT_OF(throws) * COUNT_OF(throws); pair++) {
        Throw dice = dice_of(&arena, throws[pair / COUNT_OF(throws)]),
              less = dice_of(&arena, throws[pair % COUNT_OF(throws)]);
        Likelihood totals = likelihood_of(&arena, &dice, &less);
        Chances own, other;
        assert_true(chances_of(&arena, &(Question){ASK_SUM, .dice = dice}, &own));
        assert_true(chances_of(&arena, &(Question){ASK_SUM, .dice = less}, &other));
        for (int need = -40; need <= 40; need++) {
            double chance = 0;
            for (int i = 0; i < own.count; i++)
                for (int j = 0; j < other.count; j++)
                    chance += (own.at[i].answer - other.at[j].answer >= need) * own.at[i].chance * other.at[j].chance;
            assert_float_equal(likelihood_at_least(&totals, need), chance * CERTAIN, 0.51);
        }
    }
    arena_free(&arena);
}

TEST(the_ends_of_a_table_take_the_totals_beyond_them)
{
    Arena arena = {0};
    Likelihood totals = likelihood_of(&arena, PLAIN_DICE(1, 8), NULL);
    assert_int_equal(likelihood_of_entry(&totals, 3, 0, 3), 3 * CERTAIN / 8);
    assert_int_equal(likelihood_of_entry(&totals, 3, 1, 3), CERTAIN / 8);
    assert_int_equal(likelihood_of_entry(&totals, 3, 2, 3), CERTAIN / 2);
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_agrees_with_the_odds_of_one_throw_less_another),
        cmocka_unit_test(the_ends_of_a_table_take_the_totals_beyond_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
