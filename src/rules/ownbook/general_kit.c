/* What the general is told. */
#include "rules/ownbook/ownbook.h"

static Hour hour(const Settings *rules, const State *state, int side)
{
    Hour now =
        general_hour_on_squares(rules, state, side, is_deploying(rules, state) || state->phase == PHASE_SETTING_OUT);
    now.beats_left = greater(now.beats_left, 1);
    return now;
}

static bool size_up(const Settings *rules, const State *state, const Unit *unit, Body *body)
{
    const TroopType *type = type_of(rules, unit);
    general_size_up_troop(rules, state, unit, body);
    body->follows = type->kind == KIND_GUNS;
    body->worth = general_worth(strength_of(rules, unit), type->profile.hits) * (3 + type->quality) / 4;
    body->pace = type->pace ? greater(LENGTH * type->pace / CELL_WIDTH, LENGTH / 3) : 0;
    body->reach = greater(LENGTH * type->reach / CELL_WIDTH, LENGTH);
    return true;
}

static void look_over(const Settings *rules, const State *state, int side, Battleground *field)
{
    general_look_over_squares(rules, state, side, field);
    field->winner = ownbook_reckoning(rules, state).arguments[0];
}

/* No order that an automatic player chooses among is one unit's move. */
static int moves(const Settings *rules, const State *state, Order order, Spot *from, Spot *to)
{
    (void)rules;
    (void)state;
    (void)order;
    *from = *to = 0;
    return NO_UNIT;
}

const GeneralKit ownbook_general_kit = {hour, size_up, look_over, moves};
