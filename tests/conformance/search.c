/* Search works from any position of any rule set, under any settings. */
#include "players/search.h"
#include "support/walk.h"

#include <stdlib.h>

enum { RANKED = 3 };

static void check_evaluation(const Pause *pause)
{
    if (!pause->rules->search.evaluate || pause->decider == DECIDER_OVER)
        return;
    int standing = pause->rules->search.evaluate(pause->settings, pause->state);
    conform(pause, abs(standing) <= EVALUATION_WON, "is evaluated at %d", standing);
}

static void evaluate_all(const Setup *setup)
{
    if (setup->scenario->rules->search.evaluate)
        walk_game(setup, setup->seed, 7, 200, check_evaluation);
}

TEST(an_evaluation_stays_in_range)
{
    walk_setups((Breadth){.ends_of_ranges = true}, evaluate_all);
}

static int rank(const Pause *pause, Effort effort, Candidate *best)
{
    Random random = pause->random;
    return search_rank(&(Play){pause->rules, pause->settings, (State *)pause->state}, effort, &random, best, RANKED);
}

static void check_search(const Pause *pause)
{
    if (pause->decider < 0)
        return;
    Candidate alone[RANKED], together[RANKED];
    int count = rank(pause, (Effort){.playouts = 48, .threads = 1}, alone);
    conform(pause, count > 0 && count == rank(pause, (Effort){.playouts = 48, .threads = 3}, together),
            "search ranks %d orders on one thread, and another number on three", count);
    for (int i = 0; i < count; i++) {
        conform(pause, pause->rules->check_order(pause->settings, pause->state, alone[i].order, NULL),
                "search's order %d is not legal", i + 1);
        conform(pause, order_equal(alone[i].order, together[i].order) && alone[i].worth == together[i].worth,
                "search's order %d depends on the number of threads", i + 1);
    }
}

static void search_a_little(const Setup *setup)
{
    walk_game(setup, setup->seed, 61, 62, check_search);
}

TEST(search_gives_legal_orders_and_the_same_on_any_number_of_threads)
{
    walk_setups((Breadth){.mixes = 1}, search_a_little);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_evaluation_stays_in_range),
        cmocka_unit_test(search_gives_legal_orders_and_the_same_on_any_number_of_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
