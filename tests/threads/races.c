/* All that runs on several threads. ./test also builds this under ThreadSanitizer, which fails it on any data race. */
#include "lab/study/compare.h"
#include "players/search.h"
#include "support/table.h"

enum { GAMES = 64 }; /* a batch for each thread */

/* One of each rule set. */
static const char *const scenarios[] = {"pig",     "agincourt", "little-pucksey", "the-reef",
                                        "outpost", "the-town",  "crossroads",     "carolina-road"};

static Totals simulate(Player player, int games, int threads)
{
    return sim_run(&(SimPlan){&table.scenario, {{player, PLAYER_DRILL}, {.playouts = 32}}, games, 1, threads});
}

static void assert_threads_agree(Player player, int games)
{
    Totals one = simulate(player, games, 1), two = simulate(player, games, 2);
    assert_int_equal(two.games, games);
    assert_memory_equal(one.wins, two.wins, sizeof one.wins);
    assert_memory_equal(one.measures, two.measures, sizeof one.measures);
}

TEST(two_threads_simulate_as_one_does)
{
    for (int i = 0; i < COUNT_OF(scenarios); i++) {
        table_open(scenarios[i]);
        assert_threads_agree(PLAYER_DRILL, GAMES);
    }
    table_open("agincourt");
    assert_threads_agree(PLAYER_SEARCH, 2);
}

TEST(two_threads_share_the_versions_that_a_card_leads_to)
{
    table_open("the-town", "card.Rain={text: x, when: each turn, table: [{on: 1-3, setting: turns, subtract: 1}]}");
    assert_threads_agree(PLAYER_DRILL, GAMES);
}

TEST(two_threads_compare_as_one_does)
{
    table_open("agincourt");
    static Comparison comparisons[2];
    for (int i = 0; i < 2; i++) {
        SimPlan plan = {&table.scenario, {{PLAYER_DRILL, PLAYER_DRILL}}, GAMES, 1, i + 1};
        comparisons[i] = (Comparison){&plan, &table.scenario, .independent = true};
        compare_run(&comparisons[i], (Onlooker){0});
    }
    assert_int_equal(comparisons[1].totals.each[1].games, GAMES);
    assert_memory_equal(comparisons[0].totals.figures, comparisons[1].totals.figures,
                        sizeof comparisons[0].totals.figures);
}

static Candidate search(const State *state, Effort effort)
{
    Candidate best;
    search_rank(&(Play){table.rules, table.settings, (State *)state}, effort, &(Random){1}, &best, 1);
    return best;
}

/* Plays on to the first real choice that comes after some decisions. */
static void play_to_a_choice(int decisions)
{
    Streams streams = streams_of(1);
    Dice dice = dice_seeded(streams.dice);
    Order orders[MOST_ORDERS];
    for (int decider = table_pending();;) {
        check(decider != DECIDER_OVER, "%s ended too soon.", table.scenario.name);
        if (decider >= 0 && decisions-- <= 0 && table.rules->list_orders(table.settings, table.state, orders) > 1)
            return;
        Order order = player_next_order(&(Play){table.rules, table.settings, table.state}, decider,
                                        BOTH_PLAYERS(PLAYER_DRILL), &streams, NULL);
        decider = table.rules->apply(table.settings, table.state, order, &dice, NULL);
    }
}

TEST(two_threads_search_as_one_does)
{
    for (int i = 0; i < COUNT_OF(scenarios); i++) {
        table_open(scenarios[i]);
        play_to_a_choice(5);
        Candidate one = search(table.state, (Effort){.playouts = 64, .threads = 1});
        Candidate two = search(table.state, (Effort){.playouts = 64, .threads = 2});
        assert_true(order_equal(one.order, two.order));
        assert_int_equal(one.playouts, two.playouts);
    }
}

TEST(a_search_against_the_clock_gives_a_legal_order)
{
    table_open("agincourt");
    Candidate best = search(table.state, (Effort){.playouts = 64, .milliseconds = 50, .threads = 2});
    assert_true(table.rules->check_order(table.settings, table.state, best.order, NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_threads_simulate_as_one_does),
        cmocka_unit_test(two_threads_share_the_versions_that_a_card_leads_to),
        cmocka_unit_test(two_threads_compare_as_one_does),
        cmocka_unit_test(two_threads_search_as_one_does),
        cmocka_unit_test(a_search_against_the_clock_gives_a_legal_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
