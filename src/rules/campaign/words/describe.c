/* What a step came to, in the few words that odds are merged on. */
#include "rules/campaign/words/words.h"

static void describe_unasked(const Settings *rules, const State *before, const State *after, Text *text)
{
    if (before->phase == PHASE_THROW) {
        int count = after->phase == PHASE_MOVE ? group_size(campaign_movers(rules, after)) : 0;
        text_format(text, "%d element%s may move", count, plural(count));
    } else if (before->phase == PHASE_BATTLES && after->field != NO_CELL) {
        text_format(text, "a battle at %s", name_of(rules, after->field));
    } else {
        text_add(text, "the campaign goes on");
    }
}

static void describe_move(const Settings *rules, const State *before, Order order, const State *after, Text *text)
{
    Square from = order.verb == MOVE ? before->elements.at[order.arguments[0]].square : (Square)order.arguments[0];
    Square to = link_toward(rules, from, (Square)order.arguments[1])->to;
    const Goal *exit = campaign_goal_at(rules, before->side, GOAL_LEAVE, rules->squares[to].place);
    if (exit)
        text_add(text, exit->name.text);
    else
        text_format(text, "%s %s",
                    campaign_is_embattled(rules, after, to) ? "a battle at"
                    : campaign_garrison(rules, after, to)   ? "a siege of"
                    : group_at(rules, before, other_side(before->side), to) &&
                            !group_at(rules, after, other_side(before->side), to)
                        ? "only a patrol at"
                        : "reaches",
                    name_of(rules, to));
}

/* The whole mixture has too many outcomes to read, so only how much of it is the usual one. */
static void describe_army(const Settings *rules, const State *before, Order order, const State *after, Text *text)
{
    const Units *units = &after->armies.at[before->side].fielded;
    Levy levy = campaign_present_levy(rules, before);
    Units usual = {0};
    campaign_complete(&levy, &usual);
    int others = 0;
    for (int type = 0; campaign_troop_type(rules, type); type++)
        others += greater(TIMES_IN(*units, type) - TIMES_IN(usual, type), 0);
    text_format(text, "%d unit%s", units->count, plural(units->count));
    if (order.verb == DICE_ARMY && others == 0)
        text_add(text, ", the usual mixture");
    else if (order.verb == DICE_ARMY)
        text_format(text, ", the usual mixture with %d changed", others);
}

bool campaign_describe(const Settings *rules, const State *before, Order order, const State *after, Text *text)
{
    switch (order.verb) {
    case NO_VERB:
        describe_unasked(rules, before, after, text);
        break;
    case MOVE:
    case MARCH:
        describe_move(rules, before, order, after, text);
        break;
    case STORM:
    case SALLY:
        text_format(text, "a battle at %s", name_of(rules, (Square)order.arguments[0]));
        break;
    case SPLIT:
    case JOIN:
    case TRANSFER:
        text_add(text, "the regiments are regrouped");
        break;
    case UNHARMED:
    case MAULED:
    case DESTROYED:
        text_add(text, "noted for the result");
        break;
    case WAIT:
        text_add(text, "the rest stay where they are");
        break;
    case RESULT:
        text_add(text, text ? campaign_result_text(text->arena, rules, order.arguments[0]) : "");
        break;
    case RETREAT:
        text_format(text, "the %s fall back to %s", side_name(rules, before->side),
                    name_of(rules, link_toward(rules, before->field, (Square)order.arguments[0])->to));
        break;
    default:
        describe_army(rules, before, order, after, text);
    }
    return true;
}
