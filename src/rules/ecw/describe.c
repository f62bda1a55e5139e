/* What a step came to, for the odds. The throw for a second function is left out, as it would double every line. */
#include "rules/ecw/ecw.h"

static bool describe_charge(const Settings *rules, const State *before, Order order, const State *after, Text *text)
{
    const Unit *was = unit_with(before, order.arguments[0]), *unit = unit_with(after, order.arguments[0]);
    const Unit *target = unit_with(after, order.arguments[1]);
    const char *tag = tag_of(rules, unit->id), *enemy = tag_of(rules, target->id);
    int lost = was->stands - unit->stands;
    if (after->melees == before->melees) {
        text_format(text, "%s does not get there", tag);
        return false;
    }
    if (after->phase == PHASE_SUPPORT) {
        text_add(text, "the gunners call for support");
        return true;
    }
    if (unit->stands == 0 && target->stands == 0) {
        text_add(text, "both are driven off");
    } else if (unit->stands == 0) {
        text_format(text, "%s is beaten and driven off", tag);
    } else {
        text_format(text, "%s %s", enemy, arm_of(rules, target) == GUN ? "is taken" : "is driven off");
        if (lost > 0)
            text_format(text, ", and %s loses %d stand%s", tag, lost, plural(lost));
    }
    return target->stands == 0 && unit->stands > 0;
}

static bool describe_order(const Settings *rules, const State *before, Order order, const State *after, Text *text)
{
    int id = order.verb == FIRE ? order.arguments[1] : order.verb == SUPPORT ? before->gun : order.arguments[0];
    const Unit *was = unit_with(before, id), *is = unit_with(after, id);
    switch (order.verb) {
    case MOVE:
    case ADVANCE:
        text_format(text, "%s %s", tag_of(rules, is->id), was->at != is->at ? "gets there" : "is stuck where it is");
        return was->at != is->at;
    case FIRE:
        if (was->stands == is->stands)
            text_add(text, "no effect");
        else
            text_format(text, "%s loses %d stand%s to the Rally Zone", tag_of(rules, is->id), was->stands - is->stands,
                        plural(was->stands - is->stands));
        return was->stands != is->stands;
    case CHARGE:
        return describe_charge(rules, before, order, after, text);
    case SUPPORT:
        text_add(text, is->stands ? "the gun is saved" : "the gun is lost");
        return is->stands > 0;
    case CHALLENGE:
        text_format(text, "%s %s", tag_of(rules, is->id), is->stands ? "holds its ground" : "bolts");
        return is->stands == 0;
    default:
        text_add(text, "it is done");
        return true;
    }
}

bool ecw_describe(const Settings *rules, const State *before, Order order, const State *after, Text *text)
{
    if (order.verb != NO_VERB)
        return describe_order(rules, before, order, after, text);
    for (int i = 0; i < before->units.count; i++) {
        const Unit *was = &before->units.at[i], *is = &after->units.at[i];
        if (was->grade != is->grade)
            text_format(text, "%s is %s", tag_of(rules, is->id), ecw_grade_titles[is->grade]);
        else if (was->zone != is->zone)
            text_format(text, "%s has %d on the field", tag_of(rules, is->id), is->stands);
    }
    if (text->length == 0)
        text_add(text,
                 after->cards.count < before->cards.count ? rules->card_names.at[after->drawn].text : "play goes on");
    return true;
}
