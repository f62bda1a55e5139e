/* What house-rule cards may know of the units, and do to them. They see no unit's action coming, since the player's
 * book has those. */
#include "rules/ownbook/ownbook.h"
#include "wargame/square_pieces.h"

static PieceTerms terms(const Settings *rules)
{
    PieceTerms terms = square_pieces_terms(rules);
    terms.intents = 0;
    terms.pace = rules->cell_names[0];
    terms.paces = rules->cell_names[1];
    return terms;
}

static void of_type(const Settings *rules, PieceFacts *piece)
{
    piece->full_strength = rules->types.at[piece->type].profile.hits;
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
    return state->sides.at[side].units_lost;
}

static bool is_under_way(const Settings *rules, const State *state)
{
    return ownbook_pending(rules, state) != DECIDER_OVER && !is_deploying(rules, state) &&
           state->phase != PHASE_SETTING_OUT;
}

/* Null if it cannot be changed just now. */
static Unit *unit_to_change(const Settings *rules, const State *state, int piece)
{
    return is_under_way(rules, state) ? square_pieces_unit(rules, state, piece) : NULL;
}

static int harm(const Settings *rules, State *state, int piece, int amount)
{
    Unit *unit = unit_to_change(rules, state, piece);
    if (!unit)
        return 0;
    int strength = strength_of(rules, unit), full = type_of(rules, unit)->profile.hits;
    int lost = clamp(amount, strength - full, strength);
    if (lost != 0)
        unit->hits = (int8_t)(full - strength + lost);
    if (lost == strength)
        ownbook_lose(state, unit);
    ownbook_sort_out_fights(rules, state);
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
    int gone = unit ? square_pieces_retreat(rules, state, unit, from, paces, NULL) : 0;
    ownbook_sort_out_fights(rules, state);
    return gone;
}

static int arrive(const Settings *rules, State *state, int side, int type, Compass edge)
{
    const Unit *unit = is_under_way(rules, state)
                           ? square_pieces_arrive(rules, state, side, (Muster){.type = (int8_t)type}, edge,
                                                  units_lost(rules, state, side))
                           : NULL;
    return unit ? piece_of(unit) : 0;
}

const PieceKit ownbook_piece_kit = {
    SQUARE_PIECES_HOOKS, .terms = terms, .list = list,       .units_lost = units_lost, .intent = fog_intent,
    .harm = harm,        .rest = rest,   .retreat = retreat, .arrive = arrive,
};
