/* A side's part of the turn: late elements come on, the rest throw, and those that pass may move one square. */
#include "rules/campaign/campaign.h"

static void bring_on(const Settings *rules, State *state, Log *log)
{
    int side = state->side;
    EACH_ELEMENT (i, group_with_status(rules, state, side, STATUS_AWAITED)) {
        Element *element = &state->elements.at[i];
        if (state->turn < detachment_of(rules, i)->enters || group_at(rules, state, other_side(side), element->square))
            continue;
        element->status = STATUS_MARCHING;
        log_event(log, RULE_ENTRY, side, piece_of(i), .place = spot_of(element->square));
        campaign_occupy(rules, state, side, element->square, log);
    }
}

static bool passes_throw(const Settings *rules, const State *state, int index, Dice *dice, Log *log)
{
    const Element *element = &state->elements.at[index];
    int side = state->side, need = army_of(rules, side)->move_need;
    Modifiers modifiers = {0};
    int bonus = modifier(&modifiers, "for an injured commander", element->injured ? rules->leaderless : 0);
    log_cue(log, RULE_CUE, side, piece_of(index), .place = spot_of(element->square));
    bool passed = dice_at_least(dice, side, "move", &rules->move_die, need - bonus);
    log_event(log, RULE_THROW, side, piece_of(index), .place = spot_of(element->square), .amount = bonus, .need = need,
              .success = passed, .modifiers = &modifiers);
    return passed;
}

/* An element that faces the enemy stays to fight, and coming on is an element's whole move. */
void campaign_throw_to_move(const Settings *rules, State *state, Dice *dice, Log *log)
{
    Group throwing = group_on_map(rules, state, state->side);
    bring_on(rules, state, log);
    EACH_ELEMENT (i, throwing) {
        Element *element = &state->elements.at[i];
        element->ready = !SET_REMOVE(state->resting, i) && !is_contested(rules, state, element->square) &&
                         passes_throw(rules, state, i, dice, log);
    }
    state->phase = PHASE_MOVE;
}

static bool check_mover(const Settings *rules, const State *state, int index, Error *error)
{
    const Element *element = &state->elements.at[index];
    const char *tag = tag_of(rules, index);
    if (side_of(rules, index) != state->side)
        return fail(error, "%s is not one of the %s.", tag, side_name(rules, state->side));
    if (element->status != STATUS_MARCHING)
        return fail(error, "%s is not on the map.", tag);
    if (is_contested(rules, state, element->square))
        return fail(error, "%s faces the enemy at %s, and must stay to fight.", tag, name_of(rules, element->square));
    return element->ready || fail(error, "%s has failed its throw, or has had its move.", tag);
}

bool campaign_check_move(const Settings *rules, const State *state, int element, Square to, Error *error)
{
    Square from = state->elements.at[element].square;
    const char *tag = tag_of(rules, element);
    if (!check_mover(rules, state, element, error) || !terrain_check_on(&rules->map, &to, tag, error))
        return false;
    if (square_distance(from, to) != 1)
        return fail(error, "%s is at %s, and moves one square north, east, south or west.", tag, name_of(rules, from));
    if (rules->squares[to].exit_for != state->side && !campaign_check_land(rules, &to, tag, error))
        return false;
    if (river_bars(rules, from, to))
        return fail(error, "There is no bridge or ford between %s and %s.", name_of(rules, from), name_of(rules, to));
    return !state->elements.at[element].beaten || !group_at(rules, state, other_side(state->side), to) ||
           fail(error, "%s has just been beaten, and cannot attack yet.", tag);
}

Group campaign_movers(const Settings *rules, const State *state)
{
    Group movers = 0;
    EACH_ELEMENT (i, group_on_map(rules, state, state->side)) {
        for (Compass way = 0; state->elements.at[i].ready && way < COMPASS_POINTS && !(movers & group_of(i)); way++) {
            Square to = step_from(rules, state->side, state->elements.at[i].square, way);
            if (to != NO_CELL && campaign_check_move(rules, state, i, to, NULL))
                movers |= group_of(i);
        }
    }
    return movers;
}

Group campaign_column(const Settings *rules, const State *state, Square from, Square to)
{
    Group column = 0;
    EACH_ELEMENT (i, group_at(rules, state, state->side, from))
        column |= campaign_check_move(rules, state, i, to, NULL) ? group_of(i) : 0;
    return column;
}

void campaign_shift(Element *element, Square to)
{
    if (element->route.count == MOST_ROUTE)
        items_remove(ITEMS(element->route), element->route.at);
    element->route.at[element->route.count++] = element->square;
    element->square = to;
    element->ready = element->attacking = element->dug_in = false;
    element->crossed = CROSSING_NONE;
}

void campaign_move(const Settings *rules, State *state, Group group, Square to, Log *log)
{
    int side = state->side, first = group_first(group);
    Square from = state->elements.at[first].square;
    Group enemies = group_at(rules, state, other_side(side), to);
    bool joining = is_contested(rules, state, to), leaving = rules->squares[to].exit_for == side;
    bool attacking = joining ? campaign_defender(rules, state, to) != side : enemies != 0;
    EACH_ELEMENT (i, enemies)
        state->elements.at[i].attacking = !attacking;
    EACH_ELEMENT (i, group) {
        Element *element = &state->elements.at[i];
        campaign_shift(element, to);
        element->status = leaving ? STATUS_LEFT : STATUS_MARCHING;
        element->attacking = attacking;
        element->crossed = (int8_t)(attacking ? crossing_between(rules, from, to) : CROSSING_NONE);
    }
    RuleId rule = leaving ? RULE_LEAVE : joining ? RULE_REINFORCE : attacking ? RULE_ATTACK : RULE_MOVE;
    log_event(log, rule, side, piece_of(first), piece_of(group_first(enemies)), spot_of(from), spot_of(to),
              .detail = &group);
    campaign_occupy(rules, state, side, to, log);
}

void campaign_wait(const Settings *rules, State *state, Log *log)
{
    Group waiting = campaign_movers(rules, state);
    log_event(log, RULE_WAIT, state->side, piece_of(group_first(waiting)), .detail = &waiting);
    EACH_ELEMENT (i, waiting)
        state->elements.at[i].ready = false;
}
