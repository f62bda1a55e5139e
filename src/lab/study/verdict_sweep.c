#include "lab/study/verdict.h"

static const char *rate_at(Arena *arena, const Sweep *sweep, const Trial *trial)
{
    return arena_format(arena, "%s at %s", verdict_value(arena, sweep_rate(sweep, trial), true), trial->value.words);
}

Strings verdict_of_sweep(Arena *arena, const Sweep *sweep)
{
    Strings said = {0};
    SweepShape shape = sweep_shape(sweep);
    const char *side = verdict_side_name(sweep->plan, sweep->side),
               *setting = scenario_setting_text(arena, sweep->plan->scenario, sweep->dial.path);
    double climb = sweep_rate(sweep, shape.last) - sweep_rate(sweep, shape.first);
    bool steady = sweep_is_scaled(sweep) && shape.rises != shape.falls && (shape.rises ? climb > 0 : climb < 0);
    if (shape.first == shape.last)
        verdict_say(arena, &said, "Wins for %s are %s, the only value played.", side,
                    rate_at(arena, sweep, shape.first));
    else if (!shape.rises && !shape.falls)
        verdict_say(
            arena, &said,
            "No difference that this many games can show: whatever \"%s\" is, wins for %s stay between %s and %s.",
            setting, side, verdict_value(arena, sweep_rate(sweep, shape.lowest), true),
            verdict_value(arena, sweep_rate(sweep, shape.highest), true));
    else if (steady)
        verdict_say(arena, &said, "Wins for %s %s as \"%s\" goes up, from %s to %s.", side,
                    shape.rises ? "rise" : "fall", setting, rate_at(arena, sweep, shape.first),
                    rate_at(arena, sweep, shape.last));
    else
        verdict_say(arena, &said, "Wins for %s depend on \"%s\": the most are %s, and the fewest %s.", side, setting,
                    rate_at(arena, sweep, shape.highest), rate_at(arena, sweep, shape.lowest));
    if (steady && shape.level && shape.level != shape.first)
        verdict_say(arena, &said, "From %s on, they changed by no more than a point.", shape.level->value.words);
    Estimate highest = estimate_rate(shape.highest->totals.wins[sweep->side], shape.highest->totals.games);
    if (!shape.rises && !shape.falls && highest.high - highest.low > 0.04)
        verdict_say(arena, &said,
                    "Each figure could be out by about %.0f points. Four times the games would halve that.",
                    50 * (highest.high - highest.low));
    return said;
}
