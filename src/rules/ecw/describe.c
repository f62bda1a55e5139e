/* What a step came to, for the odds. The throw for a second function is left out, as it would double every line. */
#include "rules/ecw/ecw.h"

static bool describe_charge(const State *before, Order order, const State *after, Text *text)
{
    const Unit *was = unit_with(before, order.arguments[0]), *unit = unit_with(after, order.arguments[0]);
    int lost = was->stands - unit->stands;
    if (after->melees == before->melees) {
        text_add(text, "it does not get there");
        return false;
    }
    if (after->phase == PHASE_SUPPORT) {
        text_add(text, "the gunners call for support");
        return true;
    }
    bool cleared = unit_with(after, order.arguments[1])->stands == 0;
    if (unit->stands == 0)
        text_add(text, cleared ? "both leave the field" : "it is beaten");
    else
        text_format(text, "it wins, and loses %d stand%s", lost, plural(lost));
    return cleared && unit->stands > 0;
}

static bool describe_order(const State *before, Order order, const State *after, Text *text)
{
    int id = order.verb == FIRE ? order.arguments[1] : order.verb == SUPPORT ? before->gun : order.arguments[0];
    const Unit *was = unit_with(before, id), *is = unit_with(after, id);
    switch (order.verb) {
    case MOVE:
    case ADVANCE:
        text_add(text, was->at != is->at ? "it gets there" : "it is stuck");
        return was->at != is->at;
    case FIRE:
        if (was->stands == is->stands)
            text_add(text, "no effect");
        else
            text_format(text, "%d stand%s to the Rally Zone", was->stands - is->stands,
                        plural(was->stands - is->stands));
        return was->stands != is->stands;
    case CHARGE:
        return describe_charge(before, order, after, text);
    case SUPPORT:
        text_add(text, is->stands ? "the gun is saved" : "the gun is lost");
        return is->stands > 0;
    case CHALLENGE:
        text_add(text, is->stands ? "it stands" : "it bolts");
        return is->stands == 0;
    default:
        text_add(text, "it is done");
        return true;
    }
}

bool ecw_describe(const Settings *rules, const State *before, Order order, const State *after, Text *text)
{
    if (order.verb != NO_VERB)
        return describe_order(before, order, after, text);
    for (int i = 0; i < before->units.count; i++) {
        const Unit *was = &before->units.at[i], *is = &after->units.at[i];
        if (was->grade != is->grade)
            text_format(text, "%s is %s", tag_of(rules, is), ecw_grade_titles[is->grade]);
        else if (was->zone != is->zone)
            text_format(text, "%s has %d on the field", tag_of(rules, is), is->stands);
    }
    if (text->length == 0)
        text_add(text,
                 after->cards.count < before->cards.count ? rules->card_names.at[after->drawn].text : "play goes on");
    return true;
}
