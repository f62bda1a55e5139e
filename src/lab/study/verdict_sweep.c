#include "lab/study/verdict.h"

#include <math.h>

static bool happened(const Sweep *sweep, int figure)
{
    for (int i = 0; i < sweep->notches.count; i++) {
        double value = figure_estimate(figure, &sweep->notches.at[i]->totals).value;
        if (figure >= FIGURE_MEASURES ? !isnan(value) : value > 0)
            return true;
    }
    return figure < SIDES;
}

static json_t *notch_json(const Sweep *sweep, const Notch *notch, Figures figures)
{
    json_t *json = json_pack("{s:s, s:b, s:I, s:s*}", "value", notch->value.text, "present", notch->present, "games",
                             (json_int_t)notch->totals.games, "refused", notch->refusal);
    if (sweep_is_scaled(sweep))
        json_object_set_new(json, "number", json_real(notch->value.number / pow(10, sweep->dial.field->decimals)));
    json_t *results = json_array();
    for (int i = 0; notch->totals.games && i < figures.count; i++) {
        Estimate estimate = figure_estimate(figures.at[i].number, &notch->totals);
        json_array_append_new(results, json_pack("{s:o, s:o, s:o}", "value", study_number(estimate.value), "low",
                                                 study_number(estimate.low), "high", study_number(estimate.high)));
    }
    json_object_set_new(json, "results", results);
    return json;
}

void study_add_values(json_t *json, const Sweep *sweep, bool with_draws)
{
    Arena arena = {0};
    Figures all = figures_of(&arena, sweep->plan->scenario), figures = {0};
    json_t *described = json_array(), *values = json_array();
    for (int i = 0; i < all.count; i++) {
        if (happened(sweep, all.at[i].number) || (with_draws && all.at[i].number == FIGURE_DRAWS)) {
            vector_add(&arena, &figures, all.at[i]);
            json_array_append_new(described, study_figure(&all.at[i]));
        }
    }
    for (int i = 0; i < sweep->notches.count; i++)
        json_array_append_new(values, notch_json(sweep, sweep->notches.at[i], figures));
    const Dial *dial = &sweep->dial;
    json_object_update_new(json,
                           json_pack("{s:{s:s, s:s, s:s}, s:o, s:o}", "setting", "name", dial->path, "help", dial->help,
                                     "present", dial->present, "figures", described, "values", values));
    arena_free(&arena);
}

static const char *rate_at(Arena *arena, const Sweep *sweep, const Notch *notch)
{
    return arena_format(arena, "%s at %s", study_value(arena, sweep_rate(sweep, notch), true), notch->value.text);
}

static Strings say(Arena *arena, const Sweep *sweep)
{
    Strings said = {0};
    SweepShape shape = sweep_shape(sweep);
    const char *side = study_side_name(sweep->plan, sweep->side), *setting = study_setting(arena, sweep->dial.path);
    double climb = sweep_rate(sweep, shape.last) - sweep_rate(sweep, shape.first);
    bool steady = sweep_is_scaled(sweep) && shape.rises != shape.falls && (shape.rises ? climb > 0 : climb < 0);
    if (shape.first == shape.last)
        study_say(arena, &said, "Wins for %s are %s, the only value played.", side, rate_at(arena, sweep, shape.first));
    else if (!shape.rises && !shape.falls)
        study_say(
            arena, &said,
            "No difference that this many games can show: whatever \"%s\" is, wins for %s stay between %s and %s.",
            setting, side, study_value(arena, sweep_rate(sweep, shape.lowest), true),
            study_value(arena, sweep_rate(sweep, shape.highest), true));
    else if (steady)
        study_say(arena, &said, "Wins for %s %s as \"%s\" goes up, from %s to %s.", side, shape.rises ? "rise" : "fall",
                  setting, rate_at(arena, sweep, shape.first), rate_at(arena, sweep, shape.last));
    else
        study_say(arena, &said, "Wins for %s depend on \"%s\": the most are %s, and the fewest %s.", side, setting,
                  rate_at(arena, sweep, shape.highest), rate_at(arena, sweep, shape.lowest));
    if (steady && shape.level && shape.level != shape.first)
        study_say(arena, &said, "From %s on, they changed by no more than a point.", shape.level->value.text);
    Estimate highest = estimate_rate(shape.highest->totals.wins[sweep->side], shape.highest->totals.games);
    if (!shape.rises && !shape.falls && highest.high - highest.low > 0.04)
        study_say(arena, &said, "Each figure could be out by about %.0f points. Four times the games would halve that.",
                  50 * (highest.high - highest.low));
    return said;
}

json_t *study_sweep(const Sweep *sweep)
{
    Arena arena = {0};
    Totals all = sweep_totals(sweep);
    json_t *json = study_heading(sweep->plan, sweep->side, all.games, say(&arena, sweep),
                                 sim_caveats(&arena, sweep->plan->scenario, &all));
    study_add_values(json, sweep, false);
    arena_free(&arena);
    return json;
}
