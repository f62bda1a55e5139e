/* What a step came to, for the odds. */
#include "rules/medieval/medieval.h"

/* Losses from here up are told as one. */
enum { HEAVY_LOSS = 3 };

static bool describe_volley(const Settings *rules, const Unit *target, const State *after, Text *text)
{
    const Unit *now = unit_of(after, target->id);
    const char *tag = tag_of(rules, target->id);
    if (!now) {
        text_format(text, "%s is destroyed or routs", tag);
        return true;
    }
    int lost = target->figures - now->figures;
    if (lost == 0)
        text_format(text, "%s loses nobody", tag);
    else if (now->shaken && !target->shaken)
        text_format(text, "%s is shaken by its losses", tag);
    else
        text_format(text, "%s loses %d figure%s%s", tag, lesser(lost, HEAVY_LOSS), plural(lost),
                    lost >= HEAVY_LOSS ? " or more" : "");
    return lost > 0;
}

/* An attack succeeds if it takes the ground. */
static bool describe_melee(const Settings *rules, const Unit *unit, const Unit *target, const State *after, Text *text)
{
    const Unit *attacker = unit_of(after, unit->id), *defender = unit_of(after, target->id);
    bool won = attacker && attacker->square == target->square;
    if (!attacker && !defender)
        text_add(text, "both are destroyed or rout");
    else if (!attacker || !defender)
        text_format(text, "%s is destroyed or routs", tag_of(rules, attacker ? target->id : unit->id));
    else if (won)
        text_format(text, "%s is driven back%s", tag_of(rules, target->id), defender->shaken ? " and shaken" : "");
    else if (attacker->shaken || square_distance(attacker->square, target->square) > 1)
        text_format(text, "%s is repulsed%s", tag_of(rules, unit->id), attacker->shaken ? " and shaken" : "");
    else
        text_add(text, "neither gives ground");
    return won || (attacker && !defender);
}

static bool describe_rally(const Settings *rules, const Unit *unit, const State *after, Text *text)
{
    const Unit *now = unit_of(after, unit->id);
    text_format(text, "%s %s", tag_of(rules, unit->id), !now ? "is lost" : now->shaken ? "is still shaken" : "rallies");
    return now && !now->shaken;
}

bool medieval_describe(const Settings *rules, const State *before, Order order, const State *after, Text *text)
{
    Next next = order.verb == NO_VERB ? medieval_next(rules, before) : (Next){NEXT_ASK};
    if (next.kind == NEXT_RALLY)
        return describe_rally(rules, next.unit, after, text);
    if (next.kind == NEXT_CHARGE && after->tallies.melees > before->tallies.melees)
        return describe_melee(rules, next.unit, next.target, after, text);
    if (order.verb < MOVE || order.verb >= END) {
        text_add(text, "play goes on");
        return true;
    }
    const Unit *unit = unit_of(before, order.arguments[0]);
    if (after->tallies.failures > before->tallies.failures) {
        text_add(text, rules->failure_ends_turn ? "the order fails, and the turn ends" : "the order fails");
        return false;
    }
    if (order.verb == SHOOT)
        return describe_volley(rules, unit_of(before, order.arguments[1]), after, text);
    if (order.verb == ATTACK)
        return describe_melee(rules, unit, unit_of(before, order.arguments[1]), after, text);
    text_format(text, "%s reaches %04d", tag_of(rules, unit->id), cell_number((Square)order.arguments[1]));
    return true;
}
