#include "lab/study/verdict.h"
#include "scenario/cards.h"
#include "umpire/save/format.h"

#include <math.h>
#include <string.h>

enum { MOST_MENTIONED = 3 };

static void say_wins(Arena *arena, const char *side, const Shift *wins, Strings *said)
{
    const char *before = study_value(arena, wins->before, true), *after = study_value(arena, wins->after, true);
    Estimate change = wins->change;
    if (!wins->clear) {
        study_say(arena, said, "No difference that this many games can show in wins for %s: %s before, and %s after.",
                  side, before, after);
        study_say(arena, said, "Any real change in them is likely to be between %s and %s points. %s",
                  study_change(arena, change.low, true), study_change(arena, change.high, true),
                  change.high - change.low > 0.04 ? "Four times the games would halve that range."
                                                  : "You would hardly notice it at the table.");
        return;
    }
    bool up = change.value > 0;
    double size = fabs(change.value), reach = fmax(change.high - change.value, change.value - change.low);
    int decimals = size < 0.001 ? 2 : 1;
    study_say(arena, said, "%s %s from %s to %s: %s %.*f points, give or take %.*f.", wins->figure.label,
              up ? "rise" : "fall", before, after, up ? "up" : "down", decimals, 100 * size, decimals, 100 * reach);
    if (size > 0.25)
        study_say(arena, said, "That is about %.0f %s wins in every 10 games.", 10 * size, up ? "more" : "fewer");
    else
        study_say(arena, said, "That is about one win %s in every %s games%s.", up ? "more" : "fewer",
                  text_counted(arena, llround(1 / size)), size < 0.02 ? ", which you would hardly notice" : "");
}

/* The other side's wins and the draws come before any measure, and measures go by how much they have changed. */
static double weight(const Shift *shift)
{
    if (!shift->clear || strcmp(shift->figure.kind, "reason") == 0)
        return 0;
    return (shift->figure.number < FIGURE_REASONS) +
           fabs(shift->change.value) / (fabs(shift->before) + fabs(shift->after));
}

static void say_the_rest(Arena *arena, Shifts shifts, Strings *said)
{
    Strings items = {0};
    bool mentioned[MOST_FIGURES] = {false}, endings = false;
    int left = 0;
    for (int i = 1; i < shifts.count; i++) {
        left += weight(&shifts.at[i]) > 0;
        endings |= shifts.at[i].clear && weight(&shifts.at[i]) == 0;
    }
    for (; left == 1 || (left > 0 && items.count < MOST_MENTIONED); left--) {
        int next = 0;
        for (int i = 1; i < shifts.count; i++)
            if (!mentioned[i] && (!next || weight(&shifts.at[i]) > weight(&shifts.at[next])))
                next = i;
        mentioned[next] = true;
        const Shift *shift = &shifts.at[next];
        const Figure *figure = &shift->figure;
        study_say(arena, &items, "\"%s\" (%s to %s)", figure->label, study_value(arena, shift->before, figure->share),
                  study_value(arena, shift->after, figure->share));
    }
    if (left)
        study_say(arena, &items, "%d more measures", left);
    if (endings)
        vector_add(arena, &items, "how games end");
    const char *lead = !items.count         ? "Nothing else differs by more than luck could explain"
                       : shifts.at[0].clear ? "The change also shows in "
                                            : "But the change does show in ";
    study_say(arena, said, "%s%s.", lead, text_listed(arena, items, " and "));
}

static Strings changes_between(Arena *arena, const Scenario *before, const Scenario *after)
{
    Strings changes = {0};
    Differences found = scenario_differences(arena, before, after);
    for (int i = 0; i < found.count; i++)
        study_say(arena, &changes, "%s: %s", study_setting(arena, found.at[i].path), found.at[i].words);
    json_t *old = cards_to_json(before), *new = cards_to_json(after);
    if (old != new && !json_equal(old, new))
        vector_add(arena, &changes, "the house-rule cards");
    json_decref(old);
    json_decref(new);
    return changes;
}

static Strings say(Arena *arena, const Comparison *comparison, Shifts shifts, bool same_rules)
{
    Strings said = {0};
    int64_t games = comparison->totals.each[0].games;
    if (comparison->totals.unlike || comparison->independent) {
        say_wins(arena, study_side_name(comparison->plan, comparison->side), &shifts.at[0], &said);
        say_the_rest(arena, shifts, &said);
    } else {
        study_say(arena, &said, "No difference that this many games can show: %s ended just as it did before.",
                  games == 1 ? "the one game" : arena_format(arena, "each of the %s", text_counted(arena, games)));
        if (!same_rules)
            study_say(arena, &said, "Perhaps the rule never comes into play. A playtest lists those that do not.");
    }
    if (same_rules)
        study_say(arena, &said, "The two versions have the same rules.");
    SimPlan changed = compare_changed_plan(comparison);
    const char *was = study_side_name(comparison->plan, comparison->side),
               *is = study_side_name(&changed, comparison->side);
    if (strcmp(was, is) != 0)
        study_say(arena, &said, "Sides are matched in the order listed, so after the change \"%s\" means %s.", was, is);
    return said;
}

/* What holds for only one version says which. */
static Strings caveats_of(Arena *arena, const Comparison *comparison)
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
                study_say(arena, &caveats, "%s: %s", versions[version], each[version].at[i]);
            else if (version == 0)
                vector_add(arena, &caveats, each[version].at[i]);
        }
    }
    return caveats;
}

static json_t *shift_json(const Shift *shift)
{
    json_t *json = study_figure(&shift->figure);
    json_object_update_new(json, json_pack("{s:o, s:o, s:o, s:o, s:o, s:b}", "before", study_number(shift->before),
                                           "after", study_number(shift->after), "difference",
                                           study_number(shift->change.value), "low", study_number(shift->change.low),
                                           "high", study_number(shift->change.high), "clear", shift->clear));
    return json;
}

json_t *study_comparison(const Comparison *comparison)
{
    Arena arena = {0};
    const SimPlan *plan = comparison->plan, changed = compare_changed_plan(comparison);
    const Totals *each = comparison->totals.each;
    Shifts shifts = compare_shifts(&arena, comparison);
    Strings changes = changes_between(&arena, plan->scenario, changed.scenario);
    json_t *differences = json_array();
    for (int i = 0; i < shifts.count; i++)
        json_array_append_new(differences, shift_json(&shifts.at[i]));
    json_t *json = study_heading(plan, comparison->side, each[0].games, say(&arena, comparison, shifts, !changes.count),
                                 caveats_of(&arena, comparison));
    json_object_update_new(json, json_pack("{s:b, s:o, s:o, s:o, s:o}", "paired", !comparison->independent, "changes",
                                           json_strings(changes.at, changes.count), "differences", differences,
                                           "before", sim_json(plan->scenario, plan, &each[0]), "after",
                                           sim_json(changed.scenario, &changed, &each[1])));
    arena_free(&arena);
    return json;
}
