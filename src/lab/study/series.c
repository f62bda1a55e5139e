#include "lab/study/series.h"

static void pass_on_progress(void *context, int64_t done, int64_t games)
{
    (void)games;
    const Series *series = context;
    series->plan->progress(series->plan->context, series->done + done, series->total);
}

SimPlan series_plan(Series *series)
{
    SimPlan plan = *series->plan;
    plan.progress = plan.progress ? pass_on_progress : NULL;
    plan.context = series;
    return plan;
}

void series_play(Series *series, const Scenario *scenario, uint64_t seed, int64_t games, int64_t most, Totals *totals)
{
    SimPlan plan = series_plan(series);
    plan.scenario = scenario;
    plan.seed = seed;
    plan.first = totals->games;
    plan.games = games - totals->games < most ? games - totals->games : most;
    Totals more = sim_run(&plan);
    sim_add(totals, &more);
    series->done += more.games;
}

bool series_stopped(const Series *series)
{
    return series->plan->stop && *series->plan->stop;
}

void series_show(const Series *series)
{
    if (series->onlooker.show && series->done)
        series->onlooker.show(series->onlooker.context, series->done, series->total);
}
