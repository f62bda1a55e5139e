/* What an order means before it is given, and what a step came to. */
#include "rules/gunpowder/gunpowder.h"

static int most_hits(const Settings *rules, const Attack *attack)
{
    return gunpowder_hits(rules, attack, throw_most(&rules->attack_die), 1, NULL);
}

static void hint_attack(const Settings *rules, const Attack *attack, Text *hint)
{
    int least = gunpowder_hits(rules, attack, throw_least(&rules->attack_die), 1, NULL),
        most = most_hits(rules, attack);
    int left = hits_left(rules, attack->target);
    text_format(hint, "%d to %d hits%s", least, most, attack->flank ? " in the flank" : "");
    if (attack->shelter)
        text_format(hint, " (%s)", attack->shelter);
    if (left <= most)
        text_format(hint, "; %d would destroy it", left);
}

static void hint_move(const Survey *survey, const Unit *unit, Order order, Text *hint)
{
    Square to = (Square)order.arguments[1];
    squares_write_move(survey->rules, survey->state, unit->square, to, hint);
    int facing =
        order.arguments[2] == UNSAID ? (int)gunpowder_sensible_facing(survey->state, unit, to) : order.arguments[2];
    text_format(hint, "; faces %s", compass_names[facing]);
}

void gunpowder_explain(const Survey *survey, SceneOrder *offer, Arena *arena)
{
    static const char *const forms[] = {[IN_LINE] = "to shoot",
                                        [IN_COLUMN] = "faster, but cannot shoot",
                                        [IN_SQUARE] = "safe from horse, but cannot move"};
    Order order = offer->order;
    if (order.verb >= END) {
        offer->hint = "units without orders stay where they are";
        return;
    }
    const Unit *unit = unit_of(survey->state, order.arguments[0]);
    Text hint = text_new(arena);
    Attack attack;
    offer->piece = piece_of(unit);
    if (order.verb == MOVE) {
        offer->spot = spot_of(order.arguments[1]);
        hint_move(survey, unit, order, &hint);
    } else if (order.verb == FORM) {
        text_add(&hint, forms[order.arguments[1]]);
    } else if (order.verb == FACE) {
        text_add(&hint, unit->acted ? "free, as it has just moved" : "in place of moving");
    } else if (order.verb == HOLD) {
        text_add(&hint, "does nothing this turn");
    } else if (gunpowder_plan(survey, order, &attack) == BAR_NONE) {
        offer->spot = spot_of(attack.target->square);
        hint_attack(survey->rules, &attack, &hint);
    }
    offer->hint = hint.data;
}

/* An attack that could destroy its target succeeds if it does, and any other if it hits at all. */
static bool describe_attack(const Settings *rules, const State *before, Order order, const State *after, Text *text)
{
    const Unit *was = unit_of(before, order.arguments[1]), *is = unit_of(after, was->id);
    if (!is) {
        text_format(text, "%s is destroyed", tag_of(rules, was->id));
        return true;
    }
    int hits = is->hits - was->hits;
    if (hits == 0)
        text_format(text, "%s takes no hits", tag_of(rules, was->id));
    else
        text_format(text, "%s takes %d hit%s", tag_of(rules, was->id), hits, plural(hits));
    Survey survey;
    Attack attack;
    gunpowder_survey(rules, before, &survey);
    return hits > 0 && gunpowder_plan(&survey, order, &attack) == BAR_NONE &&
           most_hits(rules, &attack) < hits_left(rules, was);
}

bool gunpowder_describe(const Settings *rules, const State *before, Order order, const State *after, Text *text)
{
    if (order.verb == SHOOT || order.verb == CHARGE)
        return describe_attack(rules, before, order, after, text);
    int arrivals = before->now.reserves.count - after->now.reserves.count;
    if (order.verb == MOVE)
        text_format(text, "%s reaches %04d", tag_of(rules, order.arguments[0]),
                    cell_number((Square)order.arguments[1]));
    else if (arrivals > 0)
        text_format(text, "%d reserve%s", arrivals, arrivals == 1 ? " comes on" : "s come on");
    else
        text_add(text, "play goes on");
    return true;
}
