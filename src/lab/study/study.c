#include "lab/study/study.h"

#include <math.h>

Study *study_new(Arena *arena, SimPlan *plan, const char *side, Error *error)
{
    Study study = {arena, plan, scenario_side(plan->scenario, 0).automatic};
    if (side && !scenario_find_side(plan->scenario, side, &study.side, error))
        return NULL;
    return arena_copy(arena, &study, sizeof study);
}

static const SimPlan *plan_with(Study *study, int64_t usual_games)
{
    study->plan->games = study->plan->games ? study->plan->games : usual_games;
    return study->plan;
}

void study_ask_comparison(Study *study, const Scenario *changed, bool independent)
{
    study->comparison = arena_alloc(study->arena, sizeof(Comparison));
    *study->comparison =
        (Comparison){plan_with(study, sim_usual_games(study->plan)), changed, study->side, independent};
}

bool study_ask_sweep(Study *study, const char *setting, const char *values, Error *error)
{
    study->sweep = arena_alloc(study->arena, sizeof(Sweep));
    *study->sweep = (Sweep){study->arena, plan_with(study, sweep_usual_games(study->plan)), study->side};
    return sweep_prepare(study->sweep, setting, values, error);
}

bool study_ask_balance(Study *study, const char *setting, const char *values, const char *target, Error *error)
{
    study->balance = arena_alloc(study->arena, sizeof(Balance));
    study->sweep = &study->balance->tried;
    *study->sweep = (Sweep){study->arena, plan_with(study, sim_usual_games(study->plan)), study->side};
    return balance_prepare(study->balance, setting, values, target, error);
}

void study_run(Study *study, Onlooker onlooker)
{
    if (study->comparison)
        compare_run(study->comparison, onlooker);
    else if (study->balance)
        balance_run(study->balance, onlooker);
    else
        sweep_run(study->sweep, onlooker);
}

Totals study_totals(const Study *study)
{
    if (study->comparison)
        return study->comparison->totals.each[0];
    Totals all = {0};
    for (int i = 0; i < study->sweep->trials.count; i++)
        sim_add(&all, &study->sweep->trials.at[i]->totals);
    if (study->balance)
        sim_add(&all, &study->balance->check);
    return all;
}

static bool happened(const Sweep *sweep, int figure)
{
    for (int i = 0; i < sweep->trials.count; i++) {
        double value = figure_estimate(figure, &sweep->trials.at[i]->totals).value;
        if (figure >= FIGURE_MEASURES ? !isnan(value) : value > 0)
            return true;
    }
    return false;
}

Figures study_figures_seen(Arena *arena, const Study *study)
{
    Figures all = figures_of(arena, study->plan->scenario), seen = {0};
    EACH (const Figure, figure, all)
        if (figure->number < (study->balance ? FIGURE_DRAWS + 1 : SIDES) || happened(study->sweep, figure->number))
            vector_add(arena, &seen, *figure);
    return seen;
}
