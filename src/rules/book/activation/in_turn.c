/* The sides order one unit each in turn, until all have acted. */
#include "rules/book/activation/activation.h"

/* As the turn opens, the side in hand is the one that does not lead. */
static bool draw(Action *action)
{
    State *state = action->state;
    if (activation_unordered(state, other_side(state->now.side)) > 0)
        state->now.side = (int8_t)other_side(state->now.side);
    state->orders_left = (int8_t)(activation_unordered(state, state->now.side) > 0);
    return state->orders_left > 0;
}

static void sheet(Author *author)
{
    sheet_paragraph(author->sheet, "The sides order one unit each in turn, until every unit has had one order. A side "
                                   "with more units orders the rest at the end.");
}

const Activation in_turn = {
    .add_fields = activation_add_orders_left,
    .draw = draw,
    .calls = activation_has_orders,
    .pay = activation_spend_one,
    .close = activation_pass,
    .sheet = sheet,
};
