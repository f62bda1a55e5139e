/* What a step came to, for the odds. An activation leaves out the wind and mishaps, which would multiply its lines. */
#include "rules/galleons/galleons.h"

static bool describe_activation(const State *after, Text *text)
{
    /* The last ship has no turn left to lose. */
    bool lost = after->turnover && galleons_count_waiting(after) > 0;
    if (after->active == NO_UNIT) {
        text_add(text, "a mishap finishes the ship");
        return false;
    }
    if (after->actions == 0)
        text_add(text, "no action");
    else
        text_format(text, "%d action%s", after->actions, plural(after->actions));
    text_add(text, lost ? ", and the turn is lost" : "");
    return after->actions > 0 && !lost;
}

/* Returns whether it has come to any harm, and writes nothing if not. */
static bool describe_harm(const Settings *rules, const Ship *was, const Ship *is, Text *text)
{
    bool hurt = false;
    for (Hurt kind = 0; kind < HURT_HOLED; kind++)
        hurt |= *hurt_of(is, kind) && !*hurt_of(was, kind);
    const char *gap = text->length ? ", and " : "";
    if (was->fate != is->fate)
        text_format(text, "%s%s %s", gap, tag_of(rules, is->id),
                    is->fate == SHIP_TAKEN       ? "is taken"
                    : is->fate == SHIP_OFF_TABLE ? "leaves the table"
                                                 : "surrenders or sinks");
    else if (is->damage > was->damage)
        text_format(text, "%s%s takes %d damage%s", gap, tag_of(rules, is->id), is->damage - was->damage,
                    hurt ? " and a critical hit" : "");
    return was->fate != is->fate || is->damage > was->damage;
}

static bool say(Text *text, bool success, const char *if_so, const char *if_not)
{
    text_add(text, success ? if_so : if_not);
    return success;
}

bool galleons_describe(const Settings *rules, const State *before, Order order, const State *after, Text *text)
{
    const Ship *ship = ship_with(after, order.arguments[0]);
    if (order.verb == ACTIVATE)
        return describe_activation(after, text);
    if (order.verb == GRAPPLE)
        return say(text, ship->grappled != NO_UNIT, "the hooks hold", "the hooks miss");
    if (order.verb == CUT)
        return say(text, !galleons_held_by(after, ship), "the ship cuts loose", "the ship is held fast");
    if (order.verb == REPAIR)
        return say(text, !*hurt_of(ship, order.arguments[1]), "the repair is made", "the repair fails");
    bool harmed[SIDES] = {false}, attack = order.verb >= FIRE && order.verb <= BOARD;
    for (int i = 0; i < before->ships.count; i++)
        harmed[side_of(&before->ships.at[i])] |= describe_harm(rules, &before->ships.at[i], &after->ships.at[i], text);
    if (text->length == 0)
        text_add(text, attack ? "no effect" : "no harm done");
    return attack ? harmed[other_side(before->side)] : !harmed[before->side];
}
