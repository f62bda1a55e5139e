/* What house-rule cards may know of the units, and do to them. */
#include "rules/medieval/medieval.h"
#include "wargame/square_pieces.h"

static PieceTerms terms(const Settings *rules)
{
    PieceTerms terms = square_pieces_terms(rules);
    terms.has_leaders = true;
    terms.intents &= ~(1U << INTENT_OTHER);
    return terms;
}

static void of_type(const Settings *rules, PieceFacts *piece)
{
    piece->full_strength = rules->types.at[piece->type].figures;
}

static bool of_unit(const Settings *rules, const State *state, const Unit *unit, PieceFacts *piece)
{
    (void)rules;
    piece->strength = unit->figures;
    piece->spot = spot_of(unit->square);
    piece->leads = has_commander(state, unit);
    return true;
}

static void list(const Settings *rules, const State *state, PieceList *pieces)
{
    pieces_list(rules, state, &state->now.reserves, of_type, of_unit, pieces);
}

static int units_lost(const Settings *rules, const State *state, int side)
{
    (void)rules;
    return state->sides.at[side].units_lost;
}

Intent medieval_intent(const Settings *rules, const State *state, Order order)
{
    if (order.verb >= MOVE && order.verb <= ATTACK)
        return pieces_intent(order.verb == MOVE    ? INTENT_MOVE
                             : order.verb == SHOOT ? INTENT_SHOT
                                                   : INTENT_CHARGE,
                             order);
    if (order.verb != NO_VERB || state->phase != PHASE_COMPULSORY)
        return (Intent){INTENT_NONE};
    Next next = medieval_next(rules, state);
    return next.kind == NEXT_CHARGE ? (Intent){INTENT_CHARGE, piece_of(next.unit), piece_of(next.target), true}
                                    : (Intent){INTENT_NONE};
}

/* Changes */

static bool is_under_way(const Settings *rules, const State *state)
{
    NextKind next = medieval_next(rules, state).kind;
    return next != NEXT_DEPLOY && next != NEXT_NOTHING;
}

/* Null if it cannot be changed just now. */
static Unit *unit_to_change(const Settings *rules, const State *state, int piece)
{
    return is_under_way(rules, state) ? square_pieces_unit(rules, state, piece) : NULL;
}

/* There is no test of courage, and no throw for a commander. If his unit is destroyed, he joins the nearest. */
static int harm(const Settings *rules, State *state, int piece, int amount)
{
    Unit *unit = unit_to_change(rules, state, piece);
    if (!unit)
        return 0;
    int lost = clamp(amount, -losses_of(rules, unit), unit->figures);
    unit->figures = (int8_t)(unit->figures - lost);
    if (lost > 0)
        state->last_fight = state->now.turn;
    medieval_suffer(rules, state, unit, 0, NO_CELL, false, NULL, NULL);
    medieval_clear_losses(state);
    return abs(lost);
}

static bool rest(const Settings *rules, State *state, int piece)
{
    Unit *unit = unit_to_change(rules, state, piece);
    return unit && square_pieces_rest(rules, unit);
}

static int retreat(const Settings *rules, State *state, int piece, Spot from, int paces)
{
    Unit *unit = unit_to_change(rules, state, piece);
    return unit ? square_pieces_retreat(rules, state, unit, from, paces, NULL) : 0;
}

static int arrive(const Settings *rules, State *state, int side, int type, Compass edge)
{
    if (!is_under_way(rules, state))
        return 0;
    const Unit *unit =
        square_pieces_arrive(rules, state, side, (Muster){.type = (int8_t)type}, edge, units_lost(rules, state, side));
    if (!unit)
        return 0;
    medieval_find_commanders(rules, state);
    return piece_of(unit);
}

const PieceKit medieval_piece_kit = {
    SQUARE_PIECES_HOOKS, .terms = terms, .list = list,       .units_lost = units_lost, .intent = fog_intent,
    .harm = harm,        .rest = rest,   .retreat = retreat, .arrive = arrive,
};
