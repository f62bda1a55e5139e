#include "api/answer.h"
#include "api/study/study.h"

#include <math.h>

static const char *const outcomes[] = {
    [BALANCE_MET] = "met", [BALANCE_MISSED] = "missed", [BALANCE_UNSURE] = "unsure", [BALANCE_UNCHECKED] = "unchecked"};

static void say_why_missed(Arena *arena, const Balance *balance, Strings *said)
{
    const Sweep *tried = &balance->tried;
    const Notch *below, *above;
    if (sweep_is_scaled(tried) && balance_bracket(balance, &below, &above))
        study_say(arena, said, "The wins jump from %s at %s to %s at %s. A second setting might make up the rest.",
                  study_value(arena, sweep_rate(tried, below), true), below->value.text,
                  study_value(arena, sweep_rate(tried, above), true), above->value.text);
    else
        study_say(arena, said, "It will take another setting, or this one and another.");
}

static Strings say(Arena *arena, const Balance *balance)
{
    const Sweep *tried = &balance->tried;
    const char *side = study_side_name(tried->plan, tried->side), *setting = study_setting(arena, tried->dial.path);
    const char *value = balance->best->value.text, *target = arena_format(arena, "%g%%", 100 * balance->target);
    BalanceOutcome outcome = balance_outcome(balance);
    Strings said = {0};
    if (outcome == BALANCE_UNCHECKED) {
        study_say(arena, &said, "So far \"%s\" at %s brings wins for %s nearest %s, but it has not been checked.",
                  setting, value, side, target);
        return said;
    }
    Estimate check = sim_rate(balance->check.wins[tried->side], balance->check.games);
    const char *rate = study_value(arena, check.value, true);
    if (outcome == BALANCE_MET && balance->best->present)
        study_say(arena, &said, "Leave \"%s\" at %s: wins for %s are already %s.", setting, value, side, rate);
    else if (outcome == BALANCE_MET)
        study_say(arena, &said, "Change \"%s\" from %s to %s, and wins for %s come to %s.", setting,
                  tried->dial.present, value, side, rate);
    else if (outcome == BALANCE_MISSED)
        study_say(arena, &said,
                  "No value of \"%s\" that was tried brings wins for %s to %s. The nearest is %s, with %s.", setting,
                  side, target, value, rate);
    else
        study_say(
            arena, &said,
            "With \"%s\" at %s, wins for %s come to %s, but this many games cannot tell if that is within %g points "
            "of %s.",
            setting, value, side, rate, 100 * BALANCE_TOLERANCE, target);
    study_say(arena, &said, "That figure is from %s fresh game%s, and the truth is likely to be between %s and %s.",
              text_counted(arena, balance->check.games), plural(balance->check.games),
              study_value(arena, check.low, true), study_value(arena, check.high, true));
    if (outcome == BALANCE_MISSED)
        say_why_missed(arena, balance, &said);
    return said;
}

json_t *study_balance(const Balance *balance)
{
    Arena arena = {0};
    const Sweep *tried = &balance->tried;
    SimPlan fresh = *tried->plan;
    fresh.seed = series_fresh_seed(&fresh);
    json_t *json =
        study_heading(tried->plan, tried->side, sweep_games(tried) + balance->check.games, say(&arena, balance));
    json_object_update_new(
        json, json_pack("{s:f, s:s, s:s, s:o?}", "target", balance->target, "outcome",
                        outcomes[balance_outcome(balance)], "value", balance->best->value.text, "check",
                        balance->check.games ? answer_sim(&balance->best->scenario, &fresh, &balance->check) : NULL));
    study_add_values(json, tried);
    arena_free(&arena);
    return json;
}
