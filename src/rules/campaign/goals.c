/* What each side is playing for, and who has won. Points are worked out from the position, never stored. */
#include "rules/campaign/campaign.h"

const Goal *campaign_goal_at(const Settings *rules, int side, GoalKind kind, int place)
{
    EACH (const Goal, goal, army_of(rules, side)->goals)
        if (goal->kind == (int)kind && places_have(&goal->places, place))
            return goal;
    return NULL;
}

int campaign_holder(const State *state, int place)
{
    for (int side = 0; side < SIDES; side++)
        if (places_have(&state->armies.at[side].holds, place))
            return side;
    return NO_SIDE;
}

static bool must_reach(const Settings *rules, const State *state, int side, int place)
{
    return (campaign_goal_at(rules, side, GOAL_REACH, place) ||
            campaign_goal_at(rules, other_side(side), GOAL_BAR, place)) &&
           !places_have(&state->armies.at[side].reached, place);
}

bool campaign_is_destination(const Settings *rules, const State *state, int side, int place)
{
    return rules->squares[square_of(rules, place)].exit_for == side || must_reach(rules, state, side, place);
}

static bool may_take(const Settings *rules, const State *state, int side, int place)
{
    return rules->place_facts[place].holdable && campaign_holder(state, place) != side;
}

/* An edited list may name a place more than once. Adding one leaves each named once, so there is always room. */
static void places_set(const Settings *rules, PlaceList *places, int place, bool included)
{
    PlaceList before = *places;
    places->count = 0;
    for (int i = 0; i < rules->places.count; i++)
        if (i == place ? included : places_have(&before, i))
            places->at[places->count++] = (int8_t)i;
}

void campaign_occupy(const Settings *rules, State *state, int side, Square square, Dice *dice, Log *log)
{
    int place = rules->squares[square].place;
    if (place == NONE || (!must_reach(rules, state, side, place) && !may_take(rules, state, side, place)) ||
        group_at(rules, state, other_side(side), square))
        return;
    /* The people of the place see who has come. */
    int element = group_first(campaign_sight(rules, state, group_at(rules, state, side, square), dice, log));
    if (element == NONE)
        return;
    Group group = group_of(element);
    if (must_reach(rules, state, side, place)) {
        places_set(rules, &state->armies.at[side].reached, place, true);
        log_event(log, RULE_REACH, side, piece_of(state, element), .place = spot_of(square), .detail = &group);
    }
    if (may_take(rules, state, side, place)) {
        places_set(rules, &state->armies.at[side].holds, place, true);
        places_set(rules, &state->armies.at[other_side(side)].holds, place, false);
        log_event(log, RULE_TAKE, side, piece_of(state, element), .place = spot_of(square), .detail = &group);
    }
}

/* Points */

/* How often a goal has been met, and how often with baggage. */
typedef struct {
    int times, baggage;
} Progress;

static Progress progress_of_group(const State *state, Group group)
{
    return (Progress){group_size(group), group_size(group_baggage(state, group))};
}

static Group left_by(const Settings *rules, const State *state, int side, const PlaceList *places)
{
    Group group = 0;
    EACH_ELEMENT (i, group_with_status(rules, state, side, STATUS_LEFT))
        group |= places_have(places, rules->squares[state->elements.at[i].square].place) ? group_of(i) : 0;
    return group;
}

/* An element that had to leave the map is stopped too, if it has not by the end. */
static Group stopped(const Settings *rules, const State *state, int side)
{
    Group group = group_with_status(rules, state, side, STATUS_STOPPED);
    EACH (const Goal, goal, army_of(rules, side)->goals)
        if (goal->kind == GOAL_LEAVE && state->ending != ENDING_NONE)
            group |= group_in_play(rules, state, side);
    return group;
}

bool campaign_place_counts(const State *state, int side, GoalKind kind, int place)
{
    if (kind == GOAL_BAR)
        return state->ending != ENDING_NONE && !places_have(&state->armies.at[other_side(side)].reached, place);
    return places_have(kind == GOAL_HOLD ? &state->armies.at[side].holds : &state->armies.at[side].reached, place);
}

static Progress progress(const Settings *rules, const State *state, int side, const Goal *goal)
{
    if (goal->kind == GOAL_LEAVE)
        return progress_of_group(state, left_by(rules, state, side, &goal->places));
    if (goal->kind == GOAL_STOP)
        return progress_of_group(state, stopped(rules, state, other_side(side)));
    Progress made = {goal->kind == GOAL_WIN ? state->armies.at[side].victories : 0};
    EACH (const int8_t, place, goal->places) {
        if (!campaign_place_counts(state, side, goal->kind, *place))
            continue;
        made.times++;
        made.baggage += group_size(group_baggage(state, group_at(rules, state, side, square_of(rules, *place))));
    }
    return made;
}

int campaign_goal_points(const Settings *rules, const State *state, int side, const Goal *goal)
{
    Progress made = progress(rules, state, side, goal);
    return goal->points * made.times + goal->baggage * made.baggage +
           goal->major * state->armies.at[side].major_victories;
}

int campaign_points(const Settings *rules, const State *state, int side)
{
    int points = state->armies.at[side].extra_points;
    EACH (const Goal, goal, army_of(rules, side)->goals)
        points += campaign_goal_points(rules, state, side, goal);
    return points;
}

static int tie_break(const Settings *rules, const State *state, int side)
{
    const Army *army = army_of(rules, side);
    int worth = rules->tie == TIE_BATTLES ? state->armies.at[side].victories : 0;
    for (int i = 0; rules->tie == TIE_BAGGAGE && i < army->goals.count; i++)
        worth += army->goals.at[i].baggage * progress(rules, state, side, &army->goals.at[i]).baggage;
    return worth;
}

int campaign_winner(const Settings *rules, const State *state)
{
    int lead = campaign_points(rules, state, 0) - campaign_points(rules, state, 1);
    if (lead == 0)
        lead = tie_break(rules, state, 0) - tie_break(rules, state, 1);
    return lead == 0 ? NO_SIDE : lead < 0;
}

/* The end */

static bool has_more_to_gain(const Settings *rules, const State *state, int side)
{
    if (!group_in_play(rules, state, side))
        return false;
    if (group_in_play(rules, state, other_side(side)))
        return true;
    for (int place = 0; place < rules->places.count; place++)
        if (campaign_is_destination(rules, state, side, place) ||
            (rules->place_facts[place].stake && may_take(rules, state, side, place)))
            return true;
    return false;
}

Ending campaign_early_ending(const Settings *rules, const State *state)
{
    for (int side = 0; side < SIDES; side++)
        EACH (const Goal, goal, army_of(rules, side)->goals)
            if (goal->ends && progress(rules, state, side, goal).times == goal->places.count)
                return ENDING_GOAL;
    return has_more_to_gain(rules, state, 0) || has_more_to_gain(rules, state, 1) ? ENDING_NONE : ENDING_SETTLED;
}

void campaign_end(const Settings *rules, State *state, Ending ending, Log *log)
{
    state->ending = (int8_t)ending;
    int winner = campaign_winner(rules, state);
    if (winner != NO_SIDE && campaign_points(rules, state, 0) == campaign_points(rules, state, 1))
        log_event(log, RULE_TIE, winner);
    log_event(log, RULE_ENDING, winner);
}
