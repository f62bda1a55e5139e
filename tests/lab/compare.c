/* The statistics of a comparison: against values worked out by other means, and against how often they cry wolf. */
#include "lab/study/compare.h"
#include "support/table.h"

#include <math.h>

enum { TRIALS = 1000 };

static void expect(Estimate estimate, double value, double low, double high)
{
    check(fabs(estimate.value - value) < 1e-4 && fabs(estimate.low - low) < 1e-4 && fabs(estimate.high - high) < 1e-4,
          "It is %f, from %f to %f.", estimate.value, estimate.low, estimate.high);
}

static void add(PairedSums *sums, int times, Reading first, Reading second)
{
    while (times-- > 0)
        statistics_add_pair(sums, first, second);
}

static PairedSums wins(int both, int lost, int gained, int neither)
{
    const Reading yes = {1, 1}, no = {0, 1};
    PairedSums sums = {0};
    add(&sums, both, yes, yes);
    add(&sums, lost, yes, no);
    add(&sums, gained, no, yes);
    add(&sums, neither, no, no);
    return sums;
}

TEST(the_reach_is_the_normal_tables)
{
    assert_true(fabs(statistics_reach(0.05) - 1.959964) < 1e-6);
    assert_true(fabs(statistics_reach(0.005) - 2.807034) < 1e-6);
}

TEST(a_change_in_a_rate_has_tangos_interval)
{
    /* With no pair that differs, each end is z squared over itself and the pairs. */
    PairedSums same = wins(50, 0, 0, 50);
    expect(statistics_rate_change(&same, 0.05), 0, -0.03699, 0.03699);
    /* These ends come from maximising the likelihood numerically, and not from the closed form. */
    PairedSums unlike = wins(20, 5, 15, 60);
    expect(statistics_rate_change(&unlike, 0.05), 0.1, 0.01345, 0.19240);
}

TEST(a_change_in_a_rate_is_clear_when_mcnemar_says_so)
{
    for (int gained = 0; gained < 30; gained++) {
        PairedSums sums = wins(10, 8, gained, 40);
        Estimate change = statistics_rate_change(&sums, 0.05);
        assert_int_equal(change.low > 0 || change.high<0, (gained - 8) * (gained - 8)> 3.8415 * (gained + 8));
    }
}

TEST(a_change_in_a_mean_has_the_paired_t_interval)
{
    /* Differences of 0 and 2, twenty of each: a standard error of 1 / sqrt(39), and t is 2.0227. */
    PairedSums sums = {0};
    add(&sums, 20, (Reading){100, 1}, (Reading){100, 1});
    add(&sums, 20, (Reading){7, 1}, (Reading){9, 1});
    expect(statistics_mean_change(&sums, 0.05), 1, 0.67611, 1.32389);
}

TEST(a_mean_that_few_games_speak_of_has_no_interval)
{
    PairedSums sums = {0};
    add(&sums, 500, (Reading){0}, (Reading){0});
    add(&sums, 2, (Reading){20, 1}, (Reading){30, 1});
    Estimate change = statistics_mean_change(&sums, 0.05);
    assert_true(change.value == 10 && isnan(change.low));
}

TEST(the_trend_of_two_rates_is_the_usual_test)
{
    /* 0.2 over the square root of 0.4 x 0.6 x 2 / 100. */
    assert_true(fabs(statistics_trend((Proportion[]){{0, 30, 100}, {1, 50, 100}}, 2) - 2.88675) < 1e-4);
    assert_true(statistics_trend((Proportion[]){{0, 0, 100}, {1, 0, 100}}, 2) == 0);
}

static void count_false_claims(const char *scenario, int games)
{
    table_open(scenario);
    int in_wins = 0, in_the_rest = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        Arena arena = {0};
        /* Each trial takes its seed and the next. */
        SimPlan plan = {&table.scenario, {{PLAYER_DRILL, PLAYER_DRILL}}, games, 2 * (uint64_t)trial, 1};
        Comparison *comparison = arena_alloc(&arena, sizeof *comparison);
        *comparison = (Comparison){&plan, &table.scenario, .independent = true};
        compare_run(comparison, (Onlooker){0});
        Shifts shifts = compare_shifts(&arena, comparison);
        bool any = false;
        for (int i = 1; i < shifts.count; i++)
            any |= shifts.at[i].clear;
        in_wins += shifts.at[0].clear;
        in_the_rest += any;
        arena_free(&arena);
    }
    print_message("%s: %d false claims in wins and %d in the rest, in %d trials.\n", scenario, in_wins, in_the_rest,
                  TRIALS);
    assert_in_range(in_wins, 30, 70);
    assert_in_range(in_the_rest, 10, 70);
}

TEST(rules_compared_with_themselves_differ_one_time_in_twenty)
{
    count_false_claims("pig", 200);
    count_false_claims("agincourt", 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_reach_is_the_normal_tables),
        cmocka_unit_test(a_change_in_a_rate_has_tangos_interval),
        cmocka_unit_test(a_change_in_a_rate_is_clear_when_mcnemar_says_so),
        cmocka_unit_test(a_change_in_a_mean_has_the_paired_t_interval),
        cmocka_unit_test(a_mean_that_few_games_speak_of_has_no_interval),
        cmocka_unit_test(the_trend_of_two_rates_is_the_usual_test),
        cmocka_unit_test(rules_compared_with_themselves_differ_one_time_in_twenty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
