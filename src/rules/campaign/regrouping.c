/* With rosters, elements that share a square can split, join and exchange regiments. The enemy sees it done. */
#include "rules/campaign/campaign.h"

int campaign_spare_element(const Settings *rules, const State *state, int side)
{
    return group_first(group_real(rules, state, group_with_status(rules, state, side, STATUS_UNFORMED)));
}

static bool check_free(const Settings *rules, const State *state, int element, Error *error)
{
    const char *tag = tag_of(rules, element);
    if (!campaign_check_mover(rules, state, element, error))
        return false;
    EACH (const Goal, goal, army_of(rules, state->side)->goals)
        if (goal->kind == GOAL_LEAVE)
            return fail(error, "The %s score for each element that gets away, so they keep the ones that they have.",
                        side_name(rules, state->side));
    if (is_patrol(rules, state, element))
        return fail(error, "%s is only a patrol.", tag);
    return !state->elements.at[element].besieged || fail(error, "%s cannot regroup while it is under siege.", tag);
}

static bool check_beside(const Settings *rules, const State *state, int element, int other, Error *error)
{
    Group stack = group_real(rules, state, group_at(rules, state, state->side, state->elements.at[element].square));
    return (other != element && stack >> other & 1) || fail(error, "%s is not another element in the same place as %s.",
                                                            tag_of(rules, other), tag_of(rules, element));
}

static bool check_parting(const Settings *rules, const State *state, int element, Error *error)
{
    return check_free(rules, state, element, error) &&
           (campaign_regiment_count(state, group_of(element)) > 1 ||
            fail(error, "%s has only one regiment. Join it to another element instead.", tag_of(rules, element)));
}

static bool check_spare(const Settings *rules, const State *state, Error *error)
{
    return campaign_spare_element(rules, state, state->side) != NONE ||
           fail(error, "The %s have no counter to spare. Join two elements first.", side_name(rules, state->side));
}

static bool check_transfer(const Settings *rules, const State *state, int index, int to, Error *error)
{
    const Regiment *regiment = &state->regiments.at[index];
    if (regiment_side(rules, index) != state->side)
        return fail(error, "%s is not one of the %s.", regiment_name(rules, index), side_name(rules, state->side));
    if (regiment->condition == CONDITION_LOST)
        return fail(error, "%s has been lost.", regiment_name(rules, index));
    return check_parting(rules, state, regiment->element, error) &&
           (to == NONE ? check_spare(rules, state, error) : check_beside(rules, state, regiment->element, to, error));
}

bool campaign_check_regrouping(const Settings *rules, const State *state, Order order, Error *error)
{
    int first = order.arguments[0], second = order.arguments[1];
    if (!rules->rosters)
        return fail(error, "Only elements that have rosters can split and join.");
    if (order.verb == TRANSFER)
        return check_transfer(rules, state, first, second, error);
    if (order.verb == SPLIT)
        return check_parting(rules, state, first, error) && check_spare(rules, state, error);
    return check_free(rules, state, first, error) && check_beside(rules, state, first, second, error) &&
           (!state->elements.at[first].baggage || !state->elements.at[second].baggage ||
            fail(error, "Each of them has its own %s.", rules->baggage_name.text));
}

/* It starts as its parent stands, so it may move at once. */
static int form_detachment(const Settings *rules, State *state, int parent)
{
    int index = campaign_spare_element(rules, state, state->side);
    Element *element = &state->elements.at[index];
    int8_t force = element->force, commander = (int8_t)campaign_spare_commander(rules, state, state->side);
    *element = state->elements.at[parent];
    element->contents = (Contents){force, .commander = commander, .hunger = element->hunger};
    element->route.count = 0;
    return index;
}

/* Regiments that have just been beaten, or starved, are no better for being elsewhere. */
static void take_in(State *state, int from, int to)
{
    Element *giver = &state->elements.at[from], *taker = &state->elements.at[to];
    taker->beaten = (int8_t)greater(taker->beaten, giver->beaten);
    taker->hunger = (int8_t)greater(taker->hunger, giver->hunger);
    taker->still = (int8_t)lesser(taker->still, giver->still);
}

/* Every other regiment goes. */
static void split(const Settings *rules, State *state, int parent, Log *log)
{
    int child = form_detachment(rules, state, parent), seen = 0;
    Group whole = group_of(parent);
    EACH (Regiment, regiment, state->regiments)
        if (serves_in(regiment, whole) && seen++ % 2)
            regiment->element = (int8_t)child;
    log_event(log, RULE_SPLIT, state->side, piece_of(state, parent),
              .place = spot_of(state->elements.at[parent].square), .amount = child, .detail = &whole);
}

/* It takes the move of both. The senior commander leads, unless he is injured, and the other waits for a command. */
static void join(State *state, int from, int to, Log *log)
{
    Element *giver = &state->elements.at[from], *taker = &state->elements.at[to];
    log_event(log, RULE_JOIN, state->side, piece_of(state, from), .place = spot_of(giver->square), .amount = to,
              .detail = &(Group){group_of(from)});
    take_in(state, from, to);
    if (campaign_leader(state, group_of(from) | group_of(to)) == from) {
        taker->commander = giver->commander;
        taker->injured = 0;
    }
    taker->baggage |= giver->baggage;
    taker->ready = giver->ready = false;
    giver->contents = (Contents){giver->force, .commander = NONE};
    giver->status = STATUS_UNFORMED;
    giver->route.count = 0;
    EACH (Regiment, regiment, state->regiments)
        if (regiment->element == from)
            regiment->element = (int8_t)to;
}

void campaign_regroup(const Settings *rules, State *state, Order order, Log *log)
{
    int first = order.arguments[0], to = order.verb == SPLIT ? NONE : order.arguments[1];
    int from = order.verb == TRANSFER ? state->regiments.at[first].element : first;
    campaign_sight(rules, state, group_of(from) | group_of(to), NULL, log);
    if (order.verb == SPLIT) {
        split(rules, state, from, log);
    } else if (order.verb == JOIN) {
        join(state, from, to, log);
    } else {
        to = to == NONE ? form_detachment(rules, state, from) : to;
        take_in(state, from, to);
        state->regiments.at[first].element = (int8_t)to;
        log_event(log, RULE_TRANSFER, state->side, piece_of(state, to), .amount = first,
                  .detail = &(Group){group_of(to)});
    }
}
