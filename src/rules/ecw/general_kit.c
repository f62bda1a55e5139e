/* What the general is told. His beats are his side's cards. */
#include "rules/ecw/ecw.h"

static Hour hour(const Settings *rules, const State *state, int side)
{
    if (state->phase != PHASE_ORDERS || state->turn != side)
        return (Hour){0};
    int left = 1 + greater(rules->decks - state->deck, 0) * rules->cards.count;
    EACH (const int8_t, card, state->cards)
        left += *card / rules->cards.count == side;
    return (Hour){DEPLOYING + ecw_cards_drawn(rules, state), state->deck, left};
}

/* Stands in the Rally Zone may come back, and count for half. */
static bool size_up(const Settings *rules, const State *state, const Unit *unit, Body *body)
{
    (void)state;
    const Troop *troop = troop_of(rules, unit);
    const Weapon *weapon = unit->stands > 0 ? ecw_weapon(rules, unit) : NULL;
    body->placed = unit->stands > 0;
    body->apart = troop->arm == GENERAL;
    body->follows = troop->arm == GUN;
    body->at = body->placed ? general_place(rules, spot_of(unit->at)) : (Offset){0};
    body->keeps = body->placed && area_contains(&objective_of(rules)->area, point_offset(unit->at));
    body->worth = body->apart ? 0 : general_worth(2 * unit->stands + unit->zone, 2 * troop->stands.count);
    body->pace =
        ecw_allowance(rules, unit) * (100 + rules->second_move * rules->second_function) / 100 / INCHES_A_LENGTH;
    body->reach = weapon ? ecw_range(weapon) / INCHES_A_LENGTH : LENGTH;
    return unit->stands + unit->zone > 0;
}

static void look_over(const Settings *rules, const State *state, int side, Battleground *field)
{
    field->corner = general_place(rules, spot_of(point_at(rules->table.width, rules->table.depth)));
    field->defender = NO_SIDE;
    field->winner = state->holder;
    field->home = army_of(rules, side)->base;
    for (int i = 0; i < SIDES; i++)
        field->awaited[i] = units_count(ITEMS(state->reserves), i);
    field->prizes.at[field->prizes.count++] =
        (Prize){general_place(rules, spot_of(objective_of(rules)->at)), state->holder};
}

static int moves(const Settings *rules, const State *state, Order order, Spot *from, Spot *to)
{
    Box end;
    if ((order.verb != MOVE && order.verb != ADVANCE) || !ecw_plan_move(rules, state, order, &end, NULL))
        return NO_UNIT;
    *from = spot_of(unit_with(state, order.arguments[0])->at);
    *to = spot_of(point_near(end.centre));
    return order.arguments[0];
}

const GeneralKit ecw_general_kit = {hour, size_up, look_over, moves, .measured = true};
