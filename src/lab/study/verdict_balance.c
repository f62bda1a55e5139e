#include "lab/study/verdict.h"

/* "45.1% for English and 44.0% for French, with 10.9% drawn" */
static const char *results_of(Arena *arena, const Balance *balance, const Totals *totals)
{
    const SimPlan *plan = balance->tried.plan;
    int side = balance->tried.side, other = other_side(side);
    return arena_format(
        arena, "%s for %s and %s for %s, with %s drawn",
        verdict_value(arena, figure_estimate(side, totals).value, true), verdict_side_name(plan, side),
        verdict_value(arena, figure_estimate(other, totals).value, true), verdict_side_name(plan, other),
        totals->draws ? verdict_value(arena, figure_estimate(FIGURE_DRAWS, totals).value, true) : "none");
}

/* "gives the sides equal chances" */
static const char *aim_of(Arena *arena, const Balance *balance)
{
    return balance->even
               ? "gives the sides equal chances"
               : arena_format(arena, "brings wins for %s to %g%%",
                              verdict_side_name(balance->tried.plan, balance->tried.side), 100 * balance->target);
}

static void say_verdict(Arena *arena, const Balance *balance, Strings *said)
{
    const char *setting = scenario_setting_text(arena, balance->tried.plan->scenario, balance->tried.dial.path),
               *value = balance->best->value.words;
    const char *aim = aim_of(arena, balance);
    BalanceOutcome outcome = balance_outcome(balance);
    const char *results =
        results_of(arena, balance, outcome == BALANCE_UNCHECKED ? &balance->best->totals : &balance->check);
    if (outcome == BALANCE_UNCHECKED)
        verdict_say(arena, said, "So far \"%s\" at %s comes nearest, but it has not been checked. Wins there are %s.",
                    setting, value, results);
    else if (outcome == BALANCE_MET && balance->best->present)
        verdict_say(arena, said, "Leave \"%s\" at %s: wins are already %s.", setting, value, results);
    else if (outcome == BALANCE_MET)
        verdict_say(arena, said, "Change \"%s\" from %s to %s, and wins come to %s.", setting,
                    dial_present_words(arena, &balance->tried.dial), value, results);
    else if (outcome == BALANCE_MISSED)
        verdict_say(arena, said, "No value of \"%s\" that was tried %s. The nearest is %s, where wins are %s.", setting,
                    aim, value, results);
    else
        verdict_say(arena, said,
                    "This many games cannot tell which value of \"%s\" %s. The likeliest is %s, where wins are %s.",
                    setting, aim, value, results);
}

static void say_how_sure(Arena *arena, const Balance *balance, Strings *said)
{
    const Totals *check = &balance->check;
    Estimate share = balance_share(balance, check);
    verdict_say(
        arena, said,
        "Those figures are from %s fresh game%s. The true share of %s for %s is likely to be between %s and %s.",
        text_counted(arena, check->games), plural(check->games), balance->even ? "all the wins" : "the games",
        verdict_side_name(balance->tried.plan, balance->tried.side), verdict_value(arena, share.low, true),
        verdict_value(arena, share.high, true));
}

static void say_what_else_may_do(Arena *arena, const Balance *balance, Strings *said)
{
    enum { MOST_NAMED = 4 };
    Strings values = {0};
    for (int i = 0; i < balance->tried.trials.count; i++) {
        const Trial *trial = balance->tried.trials.at[i];
        if (trial != balance->best && balance_may_do(balance, trial))
            vector_add(arena, &values, trial->value.words);
    }
    const char *others = values.count > MOST_NAMED ? arena_format(arena, "%d of the other values tried", values.count)
                                                   : text_listed(arena, values, " or ");
    verdict_say(arena, said, "%s%s%sFour times the games would halve the doubt.",
                values.count ? "They do not rule out " : "", others, values.count ? ". " : "");
}

/* By now every value that was played is known to miss, so a step across the target is no trick of the dice. */
static void say_why_missed(Arena *arena, const Balance *balance, Strings *said)
{
    const Trial *below, *above;
    if (!sweep_is_scaled(&balance->tried) || !balance_bracket(balance, 1, &below, &above)) {
        verdict_say(arena, said, "It may take a value that was not tried, or another setting.");
        return;
    }
    bool gap = balance_has_gap(balance, below, above);
    verdict_say(arena, said, "That share %s from %s at %s to %s at %s. %s", gap ? "goes" : "jumps",
                verdict_value(arena, balance_share(balance, &below->totals).value, true), below->value.words,
                verdict_value(arena, balance_share(balance, &above->totals).value, true), above->value.words,
                gap ? "Try the values between." : "A second setting might make up the rest.");
}

Strings verdict_of_balance(Arena *arena, const Balance *balance)
{
    BalanceOutcome outcome = balance_outcome(balance);
    Strings said = {0};
    say_verdict(arena, balance, &said);
    if (outcome != BALANCE_UNCHECKED)
        say_how_sure(arena, balance, &said);
    if (outcome == BALANCE_UNSURE)
        say_what_else_may_do(arena, balance, &said);
    if (outcome == BALANCE_MISSED)
        say_why_missed(arena, balance, &said);
    return said;
}
