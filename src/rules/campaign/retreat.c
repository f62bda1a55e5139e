/* The losers of a battle fall back together, one square. */
#include "rules/campaign/campaign.h"

/* Whether beaten attackers would gain by it what they had failed to take: the road ahead, or the far bank. */
static bool is_onward(const Settings *rules, const State *state, Square to)
{
    bool ahead = false, all_crossed = true;
    EACH_ELEMENT (i, group_at(rules, state, state->side, state->field)) {
        const Element *element = &state->elements.at[i];
        if (!element->attacking || element->route.count == 0)
            return false;
        Square came_from = element->route.at[element->route.count - 1];
        if (came_from == to || square_distance(came_from, state->field) != 1)
            return false;
        ahead |= square_side_towards(came_from, state->field) == square_side_towards(state->field, to);
        all_crossed &= element->crossed != CROSSING_NONE;
    }
    return ahead || all_crossed;
}

bool campaign_check_retreat(const Settings *rules, const State *state, Square to, Error *error)
{
    Square from = state->field;
    if (!campaign_check_land(rules, &to, "A retreating army", error))
        return false;
    if (square_distance(from, to) != 1)
        return fail(error, "A retreat is one square north, east, south or west of %s.", name_of(rules, from));
    if (river_bars(rules, from, to))
        return fail(error, "There is no bridge or ford between %s and %s.", name_of(rules, from), name_of(rules, to));
    if (!rules->retreat_onward && is_onward(rules, state, to))
        return fail(error, "Beaten attackers cannot retreat past those who beat them.");
    return !group_at(rules, state, other_side(state->side), to) ||
           fail(error, "The %s cannot retreat into the enemy at %s.", side_name(rules, state->side),
                name_of(rules, to));
}

Squares campaign_retreats(const Settings *rules, const State *state)
{
    Squares open = {0};
    for (Compass way = 0; way < COMPASS_POINTS; way++) {
        Square to = step_from(rules, state->side, state->field, way);
        if (to != NO_CELL && campaign_check_retreat(rules, state, to, NULL))
            open.at[open.count++] = to;
    }
    return open;
}

int campaign_retreat_chooser(const Settings *rules, const State *state)
{
    return state->routed && rules->victor_chooses ? other_side(state->side) : state->side;
}

void campaign_retreat(const Settings *rules, State *state, Square to, Log *log)
{
    int loser = state->side, victor = other_side(loser);
    Square field = state->field;
    Group losers = group_at(rules, state, loser, field), victors = group_at(rules, state, victor, field);
    EACH_ELEMENT (i, losers) {
        if (to == NO_CELL)
            state->elements.at[i].status = STATUS_STOPPED;
        else
            campaign_shift(&state->elements.at[i], to);
    }
    EACH_ELEMENT (i, victors) {
        state->elements.at[i].attacking = false;
        state->elements.at[i].crossed = CROSSING_NONE;
    }
    RuleId rule = to == NO_CELL                                     ? RULE_TRAPPED
                  : campaign_retreat_chooser(rules, state) == loser ? RULE_RETREAT
                                                                    : RULE_DRIVEN;
    log_event(log, rule, loser, piece_of(group_first(losers)), .from = spot_of(field),
              .place = spot_of(to == NO_CELL ? field : to), .detail = &losers);
    campaign_close_battle(state);
    campaign_occupy(rules, state, victor, field, log);
    if (to != NO_CELL)
        campaign_occupy(rules, state, loser, to, log);
}
