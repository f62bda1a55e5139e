/* What a step came to, for the odds. */
#include "rules/scifi/scifi.h"

/* Returns whether the target was hit. */
static bool describe_attack(const Settings *rules, const State *before, int id, const State *after, Text *text)
{
    const Unit *target = unit_of(after, id);
    if (!target || !on_table(target)) {
        text_format(text, "%s is destroyed", tag_of(rules, id));
        return true;
    }
    int hits = unit_of(before, id)->strength - target->strength;
    if (hits == 0)
        text_format(text, "%s takes no hits", tag_of(rules, id));
    else
        text_format(text, "%s takes %d hit%s", tag_of(rules, id), hits, plural(hits));
    if (target->pinned && !unit_of(before, id)->pinned)
        text_add(text, " and is pinned");
    return hits > 0;
}

static bool describe_throw(const State *after, Text *text)
{
    const Activation *dice = &after->activation;
    if (after->stage == STAGE_DECLARED) {
        text_add(text, "the enemy may interrupt");
        return true;
    }
    text_add(text, scifi_pool_text(text->arena, dice));
    return dice->moves + dice->actions + dice->either > 0;
}

static bool describe_automatic_step(const Settings *rules, const State *before, const State *after, Text *text)
{
    switch (scifi_next(rules, before)) {
    case NEXT_LAST_UNIT:
    case NEXT_THROW:
        return describe_throw(after, text);
    case NEXT_STANDING_FIRE:
        return describe_attack(rules, before, before->activation.unit, after, text);
    case NEXT_RESOLVE:
        return describe_attack(rules, before, before->attack.target, after, text);
    default:
        text_add(text, "play goes on");
        return true;
    }
}

/* An attack succeeds if it hits, and the answer to one if it does not. */
bool scifi_describe(const Settings *rules, const State *before, Order order, const State *after, Text *text)
{
    const Unit *unit = unit_of(after, before->activation.unit);
    switch (order.verb) {
    case NO_VERB:
        return describe_automatic_step(rules, before, after, text);
    case ACTIVATE:
        return describe_throw(after, text);
    case SHOOT:
    case ASSAULT:
        return describe_attack(rules, before, order.arguments[0], after, text);
    case FIRE:
        return describe_attack(rules, before, before->activation.unit, after, text);
    case COVER:
    case STAND:
        return !describe_attack(rules, before, before->attack.target, after, text);
    case MOVE:
        text_format(text, "%s reaches %04d", tag_of(rules, unit->id), cell_number(unit->square));
        return unit->square == order.arguments[0];
    default:
        text_add(text, "play goes on");
        return true;
    }
}
