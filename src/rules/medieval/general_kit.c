/* What the general is told. */
#include "rules/medieval/medieval.h"

static Hour hour(const Settings *rules, const State *state, int side)
{
    return general_hour_on_squares(rules, state, side, state->phase != PHASE_ORDERS && is_deploying(rules, state));
}

static bool size_up(const Settings *rules, const State *state, const Unit *unit, Body *body)
{
    const TroopType *type = type_of(rules, unit);
    general_size_up_troop(rules, state, unit, body);
    body->follows = has_commander(state, unit);
    body->worth = general_worth(unit->figures, type->figures);
    body->pace = LENGTH * type->speed;
    body->reach = LENGTH * (has_bows(type) ? type->range : 1);
    return true;
}

static void look_over(const Settings *rules, const State *state, int side, Battleground *field)
{
    general_look_over_squares(rules, state, side, field);
    field->winner = medieval_verdict(rules, state).winner;
}

static int moves(const Settings *rules, const State *state, Order order, Spot *from, Spot *to)
{
    (void)rules;
    if (order.verb != MOVE)
        return NO_UNIT;
    *from = spot_of(unit_of(state, order.arguments[0])->square);
    *to = spot_of(order.arguments[1]);
    return order.arguments[0];
}

const GeneralKit medieval_general_kit = {hour, size_up, look_over, moves};
