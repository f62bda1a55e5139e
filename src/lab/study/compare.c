#include "lab/study/compare.h"

#include "lab/sharing.h"
#include "scenario/rulebook/rulebook.h"

#include <math.h>

/* Less than this is the rounding of two means that are the same. */
static const double least_change = 1e-9;

bool compare_check(const Scenario *before, const Scenario *after, Error *error)
{
    return rules_are_akin(before->rules, after->rules) ||
           fail(error, "%s is played by the %s rules and %s by the %s rules, so they cannot be compared.", before->name,
                before->rules->name, after->name, after->rules->name);
}

SimPlan compare_changed_plan(const Comparison *comparison)
{
    SimPlan plan = *comparison->plan;
    plan.scenario = comparison->changed;
    if (comparison->independent)
        plan.seed = series_fresh_seed(&plan);
    return plan;
}

static void count_pair(const SimGame *first, const SimGame *second, const int *counterparts, PairedTotals *totals)
{
    bool unlike = false;
    for (int i = 0; i < MOST_FIGURES; i++) {
        if (counterparts[i] < 0)
            continue;
        Reading before = figure_reading(i, first), after = figure_reading(counterparts[i], second);
        statistics_add_pair(&totals->figures[i], before, after);
        unlike |= before.total != after.total || before.count != after.count;
    }
    totals->unlike += unlike;
}

static void play_pairs(SimPile *pile, int member, void *counts)
{
    PairedTotals *totals = counts;
    Arena arena = {0};
    SimTable before = sim_table(pile->plan, &arena), after = sim_table(pile->twin, &arena);
    int counterparts[MOST_FIGURES];
    for (int i = 0; i < MOST_FIGURES; i++)
        counterparts[i] = figure_counterpart(i, pile->plan->scenario->rules, pile->twin->scenario->rules);
    for (int64_t number, end; sharing_take(pile, member, &number, &end);) {
        for (; number < end; number++) {
            sim_play(&before, number, &totals->each[0]);
            sim_play(&after, number, &totals->each[1]);
            count_pair(&before.game, &after.game, counterparts, totals);
        }
    }
    arena_free(&arena);
}

static void add_pairs(void *to, const void *from)
{
    PairedTotals *totals = to;
    const PairedTotals *more = from;
    sim_add(&totals->each[0], &more->each[0]);
    sim_add(&totals->each[1], &more->each[1]);
    for (int i = 0; i < MOST_FIGURES; i++)
        statistics_add_sums(&totals->figures[i], &more->figures[i]);
    totals->unlike += more->unlike;
}

void compare_run(Comparison *comparison, Onlooker onlooker)
{
    static const Counting counting = {sizeof(PairedTotals), play_pairs, add_pairs};
    Series series = {comparison->plan, onlooker, comparison->plan->games};
    SimPlan plan = series_plan(&series), changed = compare_changed_plan(comparison);
    /* Each round ends by waiting for its slowest game, so there are rounds only if somebody is looking. */
    for (SimPlan round; sim_next_round(&plan, series.done, &round);) {
        sharing_run(&counting, onlooker.show ? &round : &plan, &changed, &comparison->totals);
        series.done = comparison->totals.each[0].games;
        series_show(&series);
    }
}

static bool happened(const PairedTotals *totals, int number)
{
    const MeasureSums *each = totals->figures[number].each;
    return number >= FIGURE_MEASURES ? each[0].count || each[1].count : each[0].total || each[1].total;
}

static Shift measure_shift(const Comparison *comparison, Figure figure, double risk)
{
    const PairedTotals *totals = &comparison->totals;
    int counterpart = figure_counterpart(figure.number, comparison->plan->scenario->rules, comparison->changed->rules);
    const PairedSums *sums = &totals->figures[figure.number];
    Estimate change = (figure.number < FIGURE_MEASURES ? statistics_rate_change : statistics_mean_change)(sums, risk);
    return (Shift){figure, figure_estimate(figure.number, &totals->each[0]).value,
                   figure_estimate(counterpart, &totals->each[1]).value, change,
                   change.low > least_change || change.high < -least_change};
}

Shifts compare_shifts(Arena *arena, const Comparison *comparison)
{
    const PairedTotals *totals = &comparison->totals;
    Figures figures = figures_of(arena, comparison->plan->scenario), others = {0};
    bool mirrored = !happened(totals, FIGURE_DRAWS) && !happened(totals, FIGURE_UNFINISHED);
    for (int i = 0; i < figures.count; i++)
        if (i < SIDES ? i != comparison->side && !mirrored : happened(totals, figures.at[i].number))
            vector_add(arena, &others, figures.at[i]);
    Shifts shifts = {0};
    vector_add(arena, &shifts, measure_shift(comparison, figures.at[comparison->side], USUAL_RISK));
    for (int i = 0; i < others.count; i++)
        vector_add(arena, &shifts, measure_shift(comparison, others.at[i], USUAL_RISK / others.count));
    return shifts;
}
