#include "lab/study/verdict.h"
#include "view/contrast/contrast.h"

#include <math.h>
#include <string.h>

enum { MOST_MENTIONED = 3 };

static void say_wins(Arena *arena, const char *side, const Shift *wins, Strings *said)
{
    const char *before = verdict_value(arena, wins->before, true), *after = verdict_value(arena, wins->after, true);
    Estimate change = wins->change;
    if (!wins->clear) {
        verdict_say(arena, said, "No difference that this many games can show in wins for %s: %s before, and %s after.",
                    side, before, after);
        verdict_say(arena, said, "Any real change in them is likely to be between %s and %s points. %s",
                    verdict_change(arena, change.low, true), verdict_change(arena, change.high, true),
                    change.high - change.low > 0.04 ? "Four times the games would halve that range."
                                                    : "You would hardly notice it at the table.");
        return;
    }
    bool up = change.value > 0;
    double size = fabs(change.value), reach = fmax(change.high - change.value, change.value - change.low);
    int decimals = size < 0.001 ? 2 : 1;
    verdict_say(arena, said, "%s %s from %s to %s: %s %.*f points, give or take %.*f.", wins->figure.label,
                up ? "rise" : "fall", before, after, up ? "up" : "down", decimals, 100 * size, decimals, 100 * reach);
    if (size > 0.25)
        verdict_say(arena, said, "That is about %.0f %s wins in every 10 games.", 10 * size, up ? "more" : "fewer");
    else
        verdict_say(arena, said, "That is about one win %s in every %s games%s.", up ? "more" : "fewer",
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
        verdict_say(arena, &items, "\"%s\" (%s to %s)", figure->label,
                    verdict_value(arena, shift->before, figure->share),
                    verdict_value(arena, shift->after, figure->share));
    }
    if (left)
        verdict_say(arena, &items, "%d more measures", left);
    if (endings)
        vector_add(arena, &items, "how games end");
    const char *lead = !items.count         ? "Nothing else differs by more than luck could explain"
                       : shifts.at[0].clear ? "The change also shows in "
                                            : "But the change does show in ";
    verdict_say(arena, said, "%s%s.", lead, text_listed(arena, items, " and "));
}

Strings verdict_rules_changed(Arena *arena, const Comparison *comparison)
{
    return contrast_scenarios(arena, comparison->plan->scenario, comparison->changed, true);
}

Strings verdict_of_comparison(Arena *arena, const Comparison *comparison)
{
    Shifts shifts = compare_shifts(arena, comparison);
    bool same_rules = verdict_rules_changed(arena, comparison).count == 0;
    Strings said = {0};
    int64_t games = comparison->totals.each[0].games;
    if (comparison->totals.unlike || comparison->independent) {
        say_wins(arena, verdict_side_name(comparison->plan, comparison->side), &shifts.at[0], &said);
        say_the_rest(arena, shifts, &said);
    } else {
        verdict_say(arena, &said, "No difference that this many games can show: %s ended just as it did before.",
                    games == 1 ? "the one game" : arena_format(arena, "each of the %s", text_counted(arena, games)));
        if (!same_rules)
            verdict_say(arena, &said, "Perhaps the rule never comes into play. A playtest lists those that do not.");
    }
    if (same_rules)
        verdict_say(arena, &said, "The two versions have the same rules.");
    SimPlan changed = compare_changed_plan(comparison);
    const char *was = verdict_side_name(comparison->plan, comparison->side),
               *is = verdict_side_name(&changed, comparison->side);
    if (strcmp(was, is) != 0)
        verdict_say(arena, &said, "Sides are matched in the order listed, so after the change \"%s\" means %s.", was,
                    is);
    return said;
}
