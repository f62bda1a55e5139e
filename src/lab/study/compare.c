#include "lab/study/compare.h"

#include "players/crew.h"

#include <math.h>

/* Less than this is the rounding of two means that are the same. */
static const double least_change = 1e-9;

typedef struct {
    SimPile pile;
    SimPlan changed;
    PairedTally *tallies; /* one for each thread */
} Shared;

bool compare_check(const Scenario *before, const Scenario *after, Error *error)
{
    return before->rules == after->rules ||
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

static void count_pair(const HouseGame *first, const HouseGame *second, PairedTally *tally)
{
    bool unlike = false;
    for (int i = 0; i < MOST_FIGURES; i++) {
        Reading before = figure_reading(i, first), after = figure_reading(i, second);
        statistics_add_pair(&tally->figures[i], before, after);
        unlike |= before.total != after.total || before.count != after.count;
    }
    tally->unlike += unlike;
}

static void work(void *context, int member)
{
    Shared *shared = context;
    PairedTally *tally = &shared->tallies[member];
    Arena arena = {0};
    SimTable before = sim_table(shared->pile.plan, &arena), after = sim_table(&shared->changed, &arena);
    for (int64_t number, end; sim_take(&shared->pile, member, &number, &end);) {
        for (; number < end; number++) {
            sim_play(&before, number, &tally->each[0]);
            sim_play(&after, number, &tally->each[1]);
            count_pair(&before.game, &after.game, tally);
        }
    }
    arena_free(&arena);
}

static void play_round(Comparison *comparison, const SimPlan *round)
{
    Arena arena = {0};
    Shared shared = {
        {round}, compare_changed_plan(comparison), arena_alloc(&arena, (size_t)round->threads * sizeof(PairedTally))};
    crew_run(round->threads, work, &shared);
    PairedTally *tally = &comparison->tally;
    for (const PairedTally *more = shared.tallies; more < shared.tallies + round->threads; more++) {
        sim_add(&tally->each[0], &more->each[0]);
        sim_add(&tally->each[1], &more->each[1]);
        for (int i = 0; i < MOST_FIGURES; i++)
            statistics_add_sums(&tally->figures[i], &more->figures[i]);
        tally->unlike += more->unlike;
    }
    arena_free(&arena);
}

void compare_run(Comparison *comparison, Onlooker onlooker)
{
    Series series = {comparison->plan, onlooker, comparison->plan->games};
    SimPlan plan = series_plan(&series);
    /* Each round ends by waiting for its slowest game, so there are rounds only if somebody is looking. */
    for (SimPlan round; sim_next_round(&plan, series.done, &round);) {
        play_round(comparison, onlooker.show ? &round : &plan);
        series.done = comparison->tally.each[0].games;
        series_show(&series);
    }
}

static bool happened(const PairedTally *tally, int number)
{
    const MeasureSums *each = tally->figures[number].each;
    return number >= FIGURE_MEASURES ? each[0].count || each[1].count : each[0].total || each[1].total;
}

static Shift measure_shift(const PairedTally *tally, Figure figure, double risk)
{
    const PairedSums *sums = &tally->figures[figure.number];
    Estimate change = (figure.number < FIGURE_MEASURES ? statistics_rate_change : statistics_mean_change)(sums, risk);
    return (Shift){figure, figure_estimate(figure.number, &tally->each[0]).value,
                   figure_estimate(figure.number, &tally->each[1]).value, change,
                   change.low > least_change || change.high < -least_change};
}

Shifts compare_shifts(Arena *arena, const Comparison *comparison)
{
    const PairedTally *tally = &comparison->tally;
    Figures figures = figures_of(arena, comparison->plan->scenario), others = {0};
    bool mirrored = !happened(tally, FIGURE_DRAWS) && !happened(tally, FIGURE_UNFINISHED);
    for (int i = 0; i < figures.count; i++)
        if (i < SIDES ? i != comparison->side && !mirrored : happened(tally, figures.at[i].number))
            vector_add(arena, &others, figures.at[i]);
    Shifts shifts = {0};
    vector_add(arena, &shifts, measure_shift(tally, figures.at[comparison->side], USUAL_RISK));
    for (int i = 0; i < others.count; i++)
        vector_add(arena, &shifts, measure_shift(tally, others.at[i], USUAL_RISK / others.count));
    return shifts;
}
