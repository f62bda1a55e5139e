#include "lab/study/verdict.h"

#include "scenario/fold.h"
#include "umpire/save/format.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

bool study_read_side(const Scenario *scenario, const char *typed, int *side, Error *error)
{
    *side = figures_usual_side(scenario);
    return !typed || scenario_find_side(scenario, typed, side, error);
}

const char *study_value(Arena *arena, double value, bool share)
{
    return isnan(value) ? "" : share ? arena_format(arena, "%.1f%%", 100 * value) : arena_format(arena, "%.2f", value);
}

const char *study_change(Arena *arena, double change, bool share)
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

const char *study_setting(Arena *arena, const char *path)
{
    Text text = text_new(arena);
    for (path = text_spaced(arena, path); *path; path++) {
        if (strncmp(path, ".settings.", strlen(".settings.")) == 0)
            path += strlen(".settings");
        if (*path == '.' && path[1] != ' ')
            text_add(&text, " / ");
        else
            text_add_bytes(&text, path, 1);
    }
    return text.data;
}

json_t *study_number(double number)
{
    return isnan(number) ? json_null() : json_real(number);
}

json_t *study_figure(const Figure *figure)
{
    return json_pack("{s:s, s:s, s:s, s:s, s:b}", "kind", figure->kind, "name", figure->name, "label", figure->label,
                     "help", figure->help, "share", figure->share);
}

json_t *study_heading(const SimPlan *plan, int side, int64_t games, Strings said, Strings caveats)
{
    const Scenario *scenario = plan->scenario;
    json_t *notes = json_strings(said.at + 1, said.count - 1), *left_out = json_strings(caveats.at, caveats.count);
    json_array_extend(notes, left_out);
    return json_pack("{s:s, s:s, s:I, s:o, s:s, s:s, s:o, s:o}", "scenario", scenario->name, "title", scenario->title,
                     "games", (json_int_t)games, "seed", json_sprintf("%" PRIu64, plan->seed), "side",
                     scenario_side(scenario, side).id, "verdict", said.at[0], "notes", notes, "caveats", left_out);
}

const char *study_side_name(const SimPlan *plan, int side)
{
    return scenario_side(plan->scenario, side).name;
}
