/* What house-rule cards may know of the units, and do to them. */
#include "rules/book/activation/activation.h"
#include "wargame/square_pieces.h"

static IntentKind kind_at_range(const BookOrder *order, int range)
{
    if (order->kind != ORDER_AT || order->at_friend)
        return order->kind == ORDER_MOVE ? INTENT_MOVE : INTENT_OTHER;
    return order->moves || range <= 1 ? INTENT_CHARGE : INTENT_SHOT;
}

/* A range that is not a plain number may turn out to be either long or short. */
static PieceTerms terms(const Settings *rules)
{
    PieceTerms terms = square_pieces_terms(rules);
    terms.has_leaders = rules->book->leader_slot >= 0;
    terms.intents = 0;
    EACH (const BookOrder, order, rules->book->orders) {
        const Phrase *range = &rules->phrases[order->range];
        bool plain = range->op == OP_NUMBER;
        terms.intents |= 1U << kind_at_range(order, plain ? range->number : 1);
        terms.intents |= 1U << kind_at_range(order, plain ? range->number : 2);
    }
    return terms;
}

static void of_type(const Settings *rules, PieceFacts *piece)
{
    piece->full_strength = rules->full_strength[piece->type];
    piece->leads = rules->book->leader_slot >= 0 && rules->types.at[piece->type].numbers[rules->book->leader_slot];
}

static bool of_unit(const Settings *rules, const State *state, const Unit *unit, PieceFacts *piece)
{
    (void)state;
    piece->strength = (int16_t)strength_of(rules, unit);
    piece->spot = spot_of(unit->square);
    return true;
}

static void list(const Settings *rules, const State *state, PieceList *pieces)
{
    pieces_list(rules, state, &state->now.reserves, of_type, of_unit, pieces);
}

static int units_lost(const Settings *rules, const State *state, int side)
{
    (void)rules;
    return state->sides.at[side].lost;
}

static Intent intent_of(const Settings *rules, const State *state, const BookOrder *kind, Order order)
{
    int range = 0;
    if (kind->kind == ORDER_AT && !kind->moves) {
        Context context;
        context_begin(&context, rules, state, state->now.side);
        context_take(&context, unit_of(state, order.arguments[0]));
        context.units[THE_TARGET] = unit_of(state, order.arguments[1]);
        context.scope.values[VALUE_ORDER] = kind->index;
        range = book_span(&context, kind);
    }
    Intent intent = pieces_intent(kind_at_range(kind, range), order);
    intent.target = kind->kind == ORDER_AT ? roster_piece(order.arguments[1]) : 0;
    intent.forced = kind->compulsory;
    intent.continues =
        order.arguments[0] == state->just_moved && book_follows(rules, state, unit_of(state, state->just_moved), kind);
    return intent;
}

static bool fight_is_next(const Settings *rules, const State *state, Order *fight)
{
    return state->phase == PHASE_FIGHTING && !state->halt.question && book_next_fight(rules, state, fight);
}

Intent book_intent(const Settings *rules, const State *state, Order order)
{
    if (state->now.turn == 0 || (order.verb == NO_VERB && !fight_is_next(rules, state, &order)))
        return (Intent){INTENT_NONE};
    if (order.verb == rules->book->own_verb && rules->book->activation.groups)
        return pieces_intent(INTENT_MOVE, order);
    const BookOrder *kind = order_of(rules, order.verb);
    return kind ? intent_of(rules, state, kind, order) : (Intent){INTENT_NONE};
}

/* Changes */

static bool is_under_way(const State *state)
{
    return state->now.turn > 0 && !is_over(state);
}

/* Null if it cannot be changed just now. */
static Unit *unit_to_change(const Settings *rules, const State *state, int piece)
{
    return is_under_way(state) ? square_pieces_unit(rules, state, piece) : NULL;
}

static void take_stock(const Settings *rules, State *state)
{
    Action action;
    action_begin(&action, rules, state, NULL, NULL);
    book_take_stock(&action);
}

static int harm(const Settings *rules, State *state, int piece, int amount)
{
    Unit *unit = unit_to_change(rules, state, piece);
    if (!unit)
        return 0;
    Action action;
    action_begin(&action, rules, state, NULL, NULL);
    if (amount >= strength_of(rules, unit))
        halt_note_loss(rules, state, unit);
    int lost = book_harm(&action, unit, amount);
    if (lost != 0)
        book_take_stock(&action);
    return abs(lost);
}

/* Whether a side has no more orders to give before its units' marks are cleared. */
static bool is_closing(const Settings *rules, const State *state, int side)
{
    bool both = rules->book->activation.way->draw && state->now.side == leader_of(rules, state);
    return (state->phase == PHASE_FIGHTING || state->phase == PHASE_CLOSING) && (both || side == state->now.side);
}

static bool rest(const Settings *rules, State *state, int piece)
{
    Unit *unit = unit_to_change(rules, state, piece);
    Order fight;
    if (!unit)
        return false;
    if (fight_is_next(rules, state, &fight) && fight.arguments[0] == unit->id)
        state->fought = (int8_t)(unit->id + 1);
    bool was_ready = !is_closing(rules, state, side_of(unit)) && square_pieces_rest(rules, unit);
    bool had_more = state->just_moved == unit->id;
    unit->resting |= was_ready && rules->book->activation.again;
    if (had_more)
        state->just_moved = NO_UNIT;
    if (was_ready || had_more)
        take_stock(rules, state);
    return was_ready;
}

static int retreat(const Settings *rules, State *state, int piece, Spot from, int paces)
{
    Unit *unit = unit_to_change(rules, state, piece);
    int gone = unit ? square_pieces_retreat(rules, state, unit, from, paces, can_enter) : 0;
    if (gone > 0)
        take_stock(rules, state);
    return gone;
}

static int arrive(const Settings *rules, State *state, int side, int type, Compass edge)
{
    if (!is_under_way(state))
        return 0;
    const Unit *unit =
        square_pieces_arrive(rules, state, side, book_plain_muster(rules, type), edge, state->sides.at[side].lost);
    if (!unit)
        return 0;
    take_stock(rules, state);
    return piece_of(unit);
}

const PieceKit book_piece_kit = {
    SQUARE_PIECES_HOOKS, .terms = terms, .list = list,       .units_lost = units_lost, .intent = fog_intent,
    .harm = harm,        .rest = rest,   .retreat = retreat, .arrive = arrive,
};
