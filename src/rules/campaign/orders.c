/* The orders: their forms, who gives the next, and which are legal. */
#include "rules/campaign/campaign.h"

/* In fog a name does not stay with one counter. */
static const Name *element_alias(const Settings *rules, int index)
{
    if (index >= rules->tags.count)
        return NULL;
    return rules->map_fog ? &rules->tags.at[index] : roster_alias(rules->roster, roster_id_of(rules, index));
}

static bool has_rosters(const Settings *rules)
{
    return rules->rosters;
}

static bool has_pools(const Settings *rules)
{
    return !rules->rosters;
}

static bool has_fortresses(const Settings *rules)
{
    return rules->fortresses.count > 0;
}

#define ELEMENT(called) .field = {.name = (called), REFERENCE_TO(tags, "an element"), .aliases = element_alias}
#define REGIMENT .field = {.name = "REGIMENT", REFERENCE_TO(regiments, "a regiment")}
#define HARM(word, help) \
    (word), (help), {{REGIMENT}}, .words = "# is " word, .preliminary = true, .is_in_use = has_rosters
#define SQUARE(called) .field = {.name = (called), MAP_SQUARE}
#define TROOPS .field = {.name = "TROOPS", REFERENCE(campaign_troop_type, "a troop type")}
#define FATE(side) .field = {.name = "COMMANDER", REFERENCE_TO(fates[side], "a commander's fate")}, .optional = true

const Verb campaign_verbs[] = {
    [MOVE] = {"move",
              "Move an element that has passed its throw to the next square, or along a way toward a place.",
              {{ELEMENT("ELEMENT")}, {SQUARE("SQUARE"), .lead = "to"}},
              .implied = true},
    [MARCH] = {"march",
               "Move together all the elements in one square that may.",
               {{SQUARE("FROM")}, {SQUARE("SQUARE"), .lead = "to"}},
               .words = "march from # to #"},
    [WAIT] = {"wait", "Leave the rest of your elements where they are."},
    [STORM] = {"storm",
               "Attack a fortress that you are besieging.",
               {{SQUARE("FORTRESS")}},
               .is_in_use = has_fortresses},
    [SALLY] = {"sally",
               "Come out of a fortress against those who besiege it.",
               {{SQUARE("FORTRESS")}},
               .words = "sally from #",
               .is_in_use = has_fortresses},
    [SPLIT] = {"split",
               "Make a detachment of every other regiment of an element.",
               {{ELEMENT("ELEMENT")}},
               .is_in_use = has_rosters},
    [JOIN] = {"join",
              "Make one element of two that are in the same place. It takes their move.",
              {{ELEMENT("ELEMENT")}, {ELEMENT("OTHER"), .lead = "to"}},
              .is_in_use = has_rosters},
    [TRANSFER] = {"transfer",
                  "Give a regiment to another element in the same place or, naming none, to a new detachment.",
                  {{REGIMENT}, {ELEMENT("ELEMENT"), .lead = "to", .optional = true}},
                  .is_in_use = has_rosters},
    [FIELD_ARMY] = {"field", "Take the units that are shown into battle. Any that are lacking are chosen for you.",
                    .words = "take the field", .is_in_use = has_pools},
    [DICE_ARMY] = {"dice", "Let the dice choose your units from the pool.", .words = "dice for the army",
                   .is_in_use = has_pools},
    [DROP] = {"drop",
              "Leave out one unit, to make room for another.",
              {{TROOPS}},
              .words = "leave out a unit of #",
              .is_in_use = has_pools},
    [ADD] = {"add", "Take one unit from the pool.", {{TROOPS}}, .words = "add a unit of #", .is_in_use = has_pools},
    [RESULT] =
        {"result",
         "Enter the result of a battle fought on your table, and any harm to each side's commander.",
         {{.field = {.name = "OUTCOME", REFERENCE_TO(results, "a result"), .help = "Whose victory, and how great?"}},
          {FATE(0)},
          {FATE(1)}},
         .words = "the result is #"},
    [UNHARMED] = {HARM("unharmed", "Before the result, take back what you have noted of a regiment.")},
    [MAULED] = {HARM("mauled", "Before the result, note that a regiment has half its strength left, or less.")},
    [DESTROYED] = {HARM("destroyed", "Before the result, note that a regiment was destroyed or fled the field.")},
    [RETREAT] = {"retreat",
                 "Choose where the losers of a battle fall back to.",
                 {{SQUARE("SQUARE")}},
                 .implied = true,
                 .words = "retreat to #"},
    {0},
};

int campaign_pending(const Settings *rules, const State *state)
{
    if (state->ending != ENDING_NONE)
        return DECIDER_OVER;
    switch (state->phase) {
    case PHASE_MOVE:
        return campaign_movers(rules, state) ? state->side : DECIDER_NOBODY;
    case PHASE_MUSTER:
        return state->side;
    case PHASE_FIGHT:
        return DECIDER_BATTLE;
    case PHASE_RETREAT:
        return campaign_retreats(rules, state).count > 1 ? campaign_retreat_chooser(rules, state) : DECIDER_NOBODY;
    default:
        return DECIDER_NOBODY;
    }
}

/* An element's orders other than moves. Of two that could join, the later joins the earlier. */
static int list_others(const Settings *rules, const State *state, int element, Group movers, Order *orders)
{
    Square here = state->elements.at[element].square;
    Group stack = group_at(rules, state, state->side, here);
    Order assault = {state->elements.at[element].besieged ? SALLY : STORM, {here}};
    int count = 0;
    if (group_first(stack & movers) == element && campaign_check_assault(rules, state, assault.verb, here, NULL))
        orders[count++] = assault;
    if (!rules->rosters)
        return count;
    if (campaign_check_regrouping(rules, state, (Order){SPLIT, {element}}, NULL))
        orders[count++] = (Order){SPLIT, {element}};
    EACH_ELEMENT (other, stack & (~movers | (group_of(element) - 1)))
        if (campaign_check_regrouping(rules, state, (Order){JOIN, {element, other}}, NULL))
            orders[count++] = (Order){JOIN, {element, other}};
    return count;
}

static int list_moves(const Settings *rules, const State *state, Order *orders)
{
    Group movers = campaign_movers(rules, state);
    int count = 0;
    EACH_ELEMENT (i, movers) {
        Square from = state->elements.at[i].square;
        EACH_LINK(link, rules, from)
        {
            Group column = campaign_column(rules, state, from, link->heading);
            if (group_size(column) > 1 && group_first(column) == i)
                orders[count++] = (Order){MARCH, {from, link->heading}};
            if (column & group_of(i))
                orders[count++] = (Order){MOVE, {i, link->heading}};
        }
        count += list_others(rules, state, i, movers, orders + count);
    }
    orders[count++] = (Order){WAIT};
    return count;
}

/* A unit is changed in two steps, so that there is never a long list of pairs to choose from. */
static int list_musters(const Settings *rules, const State *state, Order *orders)
{
    Levy levy = campaign_present_levy(rules, state);
    const Units *units = &state->armies.at[state->side].fielded;
    int count = 0;
    orders[count++] = (Order){FIELD_ARMY};
    orders[count++] = (Order){DICE_ARMY};
    EACH (const Troop, troop, levy.army->troops) {
        if (campaign_check_add(&levy, units, troop->type, NULL))
            orders[count++] = (Order){ADD, {troop->type}};
        else if (units->count >= levy.units && TIMES_IN(*units, troop->type))
            orders[count++] = (Order){DROP, {troop->type}};
    }
    return count;
}

int campaign_list_orders(const Settings *rules, const State *state, Order *orders)
{
    if (state->phase == PHASE_MOVE)
        return list_moves(rules, state, orders);
    if (state->phase == PHASE_MUSTER)
        return list_musters(rules, state, orders);
    if (state->phase == PHASE_FIGHT) {
        for (Result result = 0; result < RESULTS; result++)
            orders[result] = (Order){RESULT, {(int)result, NONE, NONE}};
        return RESULTS;
    }
    Squares open = campaign_retreats(rules, state);
    for (int i = 0; i < open.count; i++)
        orders[i] = (Order){RETREAT, {open.at[i]}};
    return open.count;
}

static bool check_phase(const Settings *rules, const State *state, VerbId verb, Error *error)
{
    Phase phase = verb <= TRANSFER ? PHASE_MOVE
                  : verb <= ADD    ? PHASE_MUSTER
                  : verb < RETREAT ? PHASE_FIGHT
                                   : PHASE_RETREAT;
    if (state->phase == (int)phase)
        return true;
    const char *side = side_name(rules, state->side);
    if (state->phase == PHASE_MOVE)
        return fail(error, "The %s are on the march. Move an element, or wait.", side);
    const char *place = name_of(rules, state->field);
    if (state->phase == PHASE_MUSTER)
        return fail(error, "The %s must first field their units for the battle at %s.", side, place);
    if (state->phase == PHASE_FIGHT)
        return fail(error, "The battle at %s comes first. Fight it, or give its result.", place);
    return fail(error, "The %s must first retreat from %s.", side, place);
}

static bool check_march(const Settings *rules, const State *state, Square from, Square to, Error *error)
{
    Group there = group_at(rules, state, state->side, from), movers = there & campaign_movers(rules, state);
    if (!there)
        return fail(error, "The %s have nothing at %04d.", side_name(rules, state->side), cell_number(from));
    return campaign_column(rules, state, from, to) ||
           campaign_check_move(rules, state, group_first(movers ? movers : there), to, error);
}

bool campaign_check_order(const Settings *rules, const State *state, Order order, Error *error)
{
    const Units *units = &state->armies.at[state->side].fielded;
    int first = order.arguments[0], second = order.arguments[1];
    if (!check_phase(rules, state, order.verb, error))
        return false;
    switch (order.verb) {
    case MOVE:
        return campaign_check_move(rules, state, first, (Square)second, error);
    case MARCH:
        return check_march(rules, state, (Square)first, (Square)second, error);
    case STORM:
    case SALLY:
        return campaign_check_assault(rules, state, order.verb, (Square)first, error);
    case SPLIT:
    case JOIN:
    case TRANSFER:
        return campaign_check_regrouping(rules, state, order, error);
    case UNHARMED:
    case MAULED:
    case DESTROYED:
        return campaign_check_harm(rules, state, first, error);
    case DROP:
        return TIMES_IN(*units, first) ||
               fail(error, "There are no %s to drop.", campaign_troop_type(rules, first)->text);
    case ADD: {
        Levy levy = campaign_present_levy(rules, state);
        return campaign_check_add(&levy, units, first, error);
    }
    case RETREAT:
        return campaign_check_retreat(rules, state, (Square)first, error);
    default:
        return true;
    }
}
