#include "scenario/json.h"
#include "lab/sim_report.h"
#include "lab/study/verdict.h"

#include <inttypes.h>
#include <math.h>

static json_t *number_json(double number)
{
    return isnan(number) ? json_null() : json_real(number);
}

static json_t *figure_json(const Figure *figure)
{
    return json_pack("{s:s, s:s, s:s, s:s, s:b}", "kind", figure->kind, "name", figure->name, "label", figure->label,
                     "help", figure->help, "share", figure->share);
}

static json_t *comparison_json(Arena *arena, const Comparison *comparison)
{
    SimPlan changed = compare_changed_plan(comparison);
    Shifts shifts = compare_shifts(arena, comparison);
    Strings changes = verdict_rules_changed(arena, comparison);
    json_t *differences = json_array();
    EACH (const Shift, shift, shifts) {
        json_t *row = figure_json(&shift->figure);
        json_object_update_new(row, json_pack("{s:o, s:o, s:o, s:o, s:o, s:b}", "before", number_json(shift->before),
                                              "after", number_json(shift->after), "difference",
                                              number_json(shift->change.value), "low", number_json(shift->change.low),
                                              "high", number_json(shift->change.high), "clear", shift->clear));
        json_array_append_new(differences, row);
    }
    const Totals *each = comparison->totals.each;
    return json_pack("{s:b, s:o, s:o, s:o, s:o}", "paired", !comparison->independent, "changes",
                     json_strings(changes.at, changes.count), "differences", differences, "before",
                     sim_json(comparison->plan, &each[0]), "after", sim_json(&changed, &each[1]));
}

static json_t *balance_json(const Balance *balance)
{
    static const char *const outcomes[] = {[BALANCE_MET] = "met",
                                           [BALANCE_MISSED] = "missed",
                                           [BALANCE_UNSURE] = "unsure",
                                           [BALANCE_UNCHECKED] = "unchecked"};
    SimPlan fresh = *balance->tried.plan;
    fresh.scenario = &balance->best->scenario;
    fresh.seed = balance->check_seed;
    return json_pack("{s:f, s:b, s:s, s:s, s:o?}", "target", balance->target, "even", balance->even, "outcome",
                     outcomes[balance_outcome(balance)], "value", balance->best->value.text, "check",
                     balance->check.games ? sim_json(&fresh, &balance->check) : NULL);
}

static json_t *trial_json(const Sweep *sweep, const Trial *trial, Figures figures)
{
    json_t *results = json_array();
    for (int i = 0; trial->totals.games && i < figures.count; i++) {
        Estimate estimate = figure_estimate(figures.at[i].number, &trial->totals);
        json_array_append_new(results, json_pack("{s:o, s:o, s:o}", "value", number_json(estimate.value), "low",
                                                 number_json(estimate.low), "high", number_json(estimate.high)));
    }
    double number = trial->value.number / pow(10, sweep->dial.field->decimals);
    return json_pack("{s:s, s:s, s:b, s:I, s:s*, s:o*, s:o}", "value", trial->value.text, "words", trial->value.words,
                     "present", trial->present, "games", (json_int_t)trial->totals.games, "refused", trial->refusal,
                     "number", sweep_is_scaled(sweep) ? json_real(number) : NULL, "results", results);
}

static json_t *sweep_json(const Sweep *sweep, Figures figures)
{
    json_t *described = json_array(), *values = json_array();
    EACH (const Figure, figure, figures)
        json_array_append_new(described, figure_json(figure));
    for (int i = 0; i < sweep->trials.count; i++)
        json_array_append_new(values, trial_json(sweep, sweep->trials.at[i], figures));
    return json_pack("{s:{s:s, s:s, s:s}, s:o, s:o}", "setting", "name", sweep->dial.path, "help", sweep->dial.help,
                     "present", sweep->dial.present, "figures", described, "values", values);
}

json_t *study_json(const Study *study)
{
    Arena arena = {0};
    const Scenario *scenario = study->plan->scenario;
    Strings said = verdict_of(&arena, study), caveats = verdict_caveats(&arena, study);
    json_t *json =
        json_pack("{s:s, s:s, s:I, s:o, s:s, s:s, s:o, s:o}", "scenario", scenario->name, "title", scenario->title,
                  "games", (json_int_t)study_totals(study).games, "seed", json_sprintf("%" PRIu64, study->plan->seed),
                  "side", scenario_side(scenario, study->side).id, "verdict", said.at[0], "notes",
                  json_strings(said.at + 1, said.count - 1), "caveats", json_strings(caveats.at, caveats.count));
    if (study->balance)
        json_object_update_new(json, balance_json(study->balance));
    json_object_update_new(json, study->comparison ? comparison_json(&arena, study->comparison)
                                                   : sweep_json(study->sweep, study_figures_seen(&arena, study)));
    arena_free(&arena);
    return json;
}
