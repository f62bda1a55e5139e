/* What the general is told. */
#include "rules/book/drill/drill.h"

static Hour hour(const Settings *rules, const State *state, int side)
{
    return general_hour_on_squares(rules, state, side, state->now.turn == 0);
}

static bool size_up(const Settings *rules, const State *state, const Unit *unit, Body *body)
{
    const Drill *drill = rules->drill;
    int leader = rules->book->leader_slot;
    general_size_up_troop(rules, state, unit, body);
    body->follows = (drill->far_reaching | drill->vital) >> unit->type & 1 ||
                    (leader >= 0 && rules->types.at[unit->type].numbers[leader]);
    body->worth = general_worth(strength_of(rules, unit), full_strength(rules, unit));
    body->reach = LENGTH * drill_mettle(rules, unit).span;
    if (drill->move) {
        Unit standing = *unit;
        Context context;
        standing.square = body->placed ? unit->square : 0;
        context_begin(&context, rules, state, side_of(unit));
        context_take(&context, &standing);
        body->pace = LENGTH * book_pace(&context, drill->move);
    }
    return true;
}

/* Harm is reckoned as a share of the target, so a unit's endurance is in the harm that it is open to. */
TypeRating drill_rate(const Settings *rules, int type)
{
    State bare = {.field = {{1, 1}}};
    Unit unit = drill_plain_unit(rules, 0, type, 0);
    Mettle mettle = drill_mettle(rules, &unit);
    Context context;
    bare.field.map.at[0] = rules->game.ground.symbols[rules->game.table.open];
    context_begin(&context, rules, &bare, 0);
    context_take(&context, &unit);
    return (TypeRating){(int)(100 * (int64_t)mettle.potency * (4 + mettle.span) / greater(mettle.exposure, 1)),
                        rules->drill->move ? book_pace(&context, rules->drill->move) : 0};
}

static void look_over(const Settings *rules, const State *state, int side, Battleground *field)
{
    general_look_over_squares(rules, state, side, field);
    field->winner = state->now.turn > 0 ? book_verdict(rules, state).winner : NO_SIDE;
}

static int moves(const Settings *rules, const State *state, Order order, Spot *from, Spot *to)
{
    const BookOrder *given = order_of(rules, order.verb);
    if (!given || given->kind != ORDER_MOVE)
        return NO_UNIT;
    *from = spot_of(unit_of(state, order.arguments[0])->square);
    *to = spot_of(order.arguments[1]);
    return order.arguments[0];
}

const GeneralKit book_general_kit = {hour, size_up, look_over, moves};
