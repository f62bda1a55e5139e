#include "lab/study/verdict.h"

#include "lab/sim_report.h"

#include <math.h>
#include <string.h>

/* What one version counts, and the other has no such thing as. It cannot be compared, but must not go unseen. */
static void say_unmatched(Arena *arena, const Comparison *comparison, int version, Strings *caveats)
{
    const Scenario *each[] = {comparison->plan->scenario, comparison->changed};
    Figures figures = figures_of(arena, each[version]);
    Strings items = {0};
    EACH (const Figure, figure, figures) {
        double value = figure_estimate(figure->number, &comparison->totals.each[version]).value;
        if (figure_counterpart(figure->number, each[version]->rules, each[!version]->rules) < 0 && !isnan(value))
            verdict_say(arena, &items, "\"%s\" (%s)", figure->label, verdict_value(arena, value, figure->share));
    }
    if (items.count > 0)
        verdict_say(arena, caveats, "Counted only %s the change, and so not compared: %s.",
                    version ? "after" : "before", text_listed(arena, items, " and "));
}

/* What holds for only one version says which. */
static Strings paired_caveats(Arena *arena, const Comparison *comparison)
{
    static const char *const versions[] = {"Before the change", "After the change"};
    Strings each[] = {sim_caveats(arena, comparison->plan->scenario, &comparison->totals.each[0]),
                      sim_caveats(arena, comparison->changed, &comparison->totals.each[1])},
            caveats = {0};
    for (int version = 0; version < 2; version++) {
        for (int i = 0; i < each[version].count; i++) {
            bool shared = false;
            for (int j = 0; j < each[!version].count; j++)
                shared |= strcmp(each[version].at[i], each[!version].at[j]) == 0;
            if (!shared)
                verdict_say(arena, &caveats, "%s: %s", versions[version], each[version].at[i]);
            else if (version == 0)
                vector_add(arena, &caveats, each[version].at[i]);
        }
        say_unmatched(arena, comparison, version, &caveats);
    }
    return caveats;
}

Strings verdict_caveats(Arena *arena, const Study *study)
{
    Totals all = study_totals(study);
    return study->comparison ? paired_caveats(arena, study->comparison)
                             : sim_caveats(arena, study->plan->scenario, &all);
}

Strings verdict_of(Arena *arena, const Study *study)
{
    Strings said = study->comparison ? verdict_of_comparison(arena, study->comparison)
                   : study->balance  ? verdict_of_balance(arena, study->balance)
                                     : verdict_of_sweep(arena, study->sweep);
    Strings caveats = verdict_caveats(arena, study);
    for (int i = 0; i < caveats.count; i++)
        vector_add(arena, &said, caveats.at[i]);
    return said;
}

const char *verdict_value(Arena *arena, double value, bool share)
{
    return isnan(value) ? "" : share ? arena_format(arena, "%.1f%%", 100 * value) : arena_format(arena, "%.2f", value);
}

const char *verdict_change(Arena *arena, double change, bool share)
{
    if (isnan(change))
        return "";
    double shown = share ? 100 * change : change;
    int decimals = share ? 1 : 2;
    if (fabs(change) < 1e-9)
        return arena_format(arena, "%.*f", decimals, 0.0);
    /* So that an end of a range is never rounded to a 0 which it does not reach. */
    while (fabs(shown) < pow(10, -decimals) / 2)
        decimals++;
    return arena_format(arena, "%+.*f", decimals, shown);
}

const char *verdict_side_name(const SimPlan *plan, int side)
{
    return scenario_side(plan->scenario, side).name;
}
