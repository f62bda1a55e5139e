/* What the general is told. */
#include "rules/scifi/scifi.h"

static Hour hour(const Settings *rules, const State *state, int side)
{
    return general_hour_on_squares(rules, state, side, false);
}

/* A unit seldom has more than one or two moves. */
static bool size_up(const Settings *rules, const State *state, const Unit *unit, Body *body)
{
    const UnitType *type = type_of(rules, unit);
    general_size_up_troop(rules, state, unit, body);
    body->worth = general_worth(unit->strength, type->strength);
    body->pace = LENGTH * type->speed * (2 + type->quality) / 2;
    body->reach = LENGTH * type->reach;
    return true;
}

static void look_over(const Settings *rules, const State *state, int side, Battleground *field)
{
    general_look_over_squares(rules, state, side, field);
    field->winner = scifi_verdict(rules, state).winner;
}

static int moves(const Settings *rules, const State *state, Order order, Spot *from, Spot *to)
{
    (void)rules;
    if (order.verb != MOVE)
        return NO_UNIT;
    *from = spot_of(active_unit(state)->square);
    *to = spot_of(order.arguments[0]);
    return state->activation.unit;
}

const GeneralKit scifi_general_kit = {hour, size_up, look_over, moves};
