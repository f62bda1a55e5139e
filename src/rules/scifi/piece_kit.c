/* What house-rule cards may know of the units, and do to them. */
#include "rules/scifi/scifi.h"
#include "wargame/square_pieces.h"

static PieceTerms terms(const Settings *rules)
{
    PieceTerms terms = square_pieces_terms(rules);
    for (int side = 0; side < SIDES; side++)
        EACH (const Muster, unit, army_of(rules, side)->units)
            terms.has_leaders |= rules->types.at[unit->type].leader;
    return terms;
}

static void of_type(const Settings *rules, PieceFacts *piece)
{
    piece->full_strength = rules->types.at[piece->type].strength;
    piece->leads = rules->types.at[piece->type].leader;
}

/* A unit of an endless army is lost each time that it is destroyed, and so is out of the game until a wave has it. */
static bool of_unit(const Settings *rules, const State *state, const Unit *unit, PieceFacts *piece)
{
    (void)state;
    piece->strength = unit->strength;
    piece->spot = spot_of(unit->square);
    return on_table(unit) || !army_of(rules, piece->side)->endless;
}

static void list(const Settings *rules, const State *state, PieceList *pieces)
{
    pieces_list(rules, state, &state->now.reserves, of_type, of_unit, pieces);
}

static int units_lost(const Settings *rules, const State *state, int side)
{
    (void)rules;
    return state->units_lost.at[side];
}

static Intent interruption(const Settings *rules, const State *state, Order order)
{
    Attack attack = scifi_attack_ordered(rules, state, order);
    return (Intent){rules->weapons.at[attack.weapon].close ? INTENT_CHARGE : INTENT_SHOT, roster_piece(attack.attacker),
                    roster_piece(attack.target), .forced = true};
}

static Intent intent_unasked(const Settings *rules, const State *state)
{
    Next next = scifi_next(rules, state);
    if (next == NEXT_STANDING_FIRE) {
        Watchers watchers;
        scifi_watchers(rules, state, &watchers);
        return interruption(rules, state, (Order){FIRE, {watchers.at[0]->id, NO_WEAPON}});
    }
    for (int i = 0; next == NEXT_LAST_UNIT && i < state->units.count; i++)
        if (awaits_activation(state, &state->units.at[i]))
            return (Intent){INTENT_OTHER, piece_of(&state->units.at[i])};
    return (Intent){INTENT_NONE};
}

Intent scifi_intent(const Settings *rules, const State *state, Order order)
{
    int active = roster_piece(state->activation.unit);
    switch (order.verb) {
    case NO_VERB:
        return intent_unasked(rules, state);
    case ACTIVATE:
        return pieces_intent(INTENT_OTHER, order);
    case MOVE:
        return (Intent){INTENT_MOVE, active, .continues = true};
    case SHOOT:
    case ASSAULT:
        return (Intent){order.verb == SHOOT ? INTENT_SHOT : INTENT_CHARGE, active, roster_piece(order.arguments[0]),
                        .continues = true};
    case OVERWATCH:
    case UNPIN:
        return (Intent){INTENT_OTHER, active, .continues = true};
    case FIRE:
        return interruption(rules, state, order);
    default:
        return (Intent){INTENT_NONE};
    }
}

/* Changes */

static bool is_under_way(const State *state)
{
    return state->stage != STAGE_OVER && !is_conceded(state);
}

/* Null if it cannot be changed just now. */
static Unit *unit_to_change(const Settings *rules, const State *state, int piece)
{
    return is_under_way(state) ? square_pieces_unit(rules, state, piece) : NULL;
}

/* An attack that waits for its target's choice of cover may no longer be possible. */
static void review_attack(const Settings *rules, State *state)
{
    if (state->attack.target != NO_UNIT &&
        (state->activation.unit == NO_UNIT || !scifi_check_attack(rules, state, state->attack, NULL)))
        state->attack = NO_ATTACK;
}

static int harm(const Settings *rules, State *state, int piece, int amount)
{
    Unit *unit = unit_to_change(rules, state, piece);
    if (!unit)
        return 0;
    int lost = clamp(amount, unit->strength - type_of(rules, unit)->strength, unit->strength);
    int16_t *losses = &state->sides.at[side_of(unit)].losses;
    unit->strength = (int8_t)(unit->strength - lost);
    *losses = (int16_t)clamp(*losses + lost, 0, MOST_TOTAL);
    if (unit->strength == 0) {
        scifi_destroy(rules, state, unit, NULL);
        scifi_end_if_wiped_out(rules, state, NULL);
        review_attack(rules, state);
    }
    return abs(lost);
}

static bool rest(const Settings *rules, State *state, int piece)
{
    Unit *unit = unit_to_change(rules, state, piece);
    if (!unit)
        return false;
    unit->overwatch = false;
    if (unit->id != state->activation.unit || state->stage == STAGE_FINISHED)
        return square_pieces_rest(rules, unit);
    scifi_finish(state);
    return state->activation.moves_made == 0 && !state->activation.attacked;
}

static int retreat(const Settings *rules, State *state, int piece, Spot from, int paces)
{
    Unit *unit = unit_to_change(rules, state, piece);
    int gone = unit ? square_pieces_retreat(rules, state, unit, from, paces, NULL) : 0;
    if (gone > 0 && unit->id == state->activation.unit)
        state->activation.heading = NO_CELL;
    review_attack(rules, state);
    return gone;
}

static int arrive(const Settings *rules, State *state, int side, int type, Compass edge)
{
    if (!is_under_way(state))
        return 0;
    int gone = army_of(rules, side)->endless ? 0 : units_lost(rules, state, side);
    const Unit *unit = square_pieces_arrive(rules, state, side, (Muster){.type = (int8_t)type}, edge, gone);
    if (!unit)
        return 0;
    add_to_total(&state->reinforcements.at[side], unit->strength);
    review_attack(rules, state);
    return piece_of(unit);
}

const PieceKit scifi_piece_kit = {
    SQUARE_PIECES_HOOKS, .terms = terms, .list = list,       .units_lost = units_lost, .intent = fog_intent,
    .harm = harm,        .rest = rest,   .retreat = retreat, .arrive = arrive,
};
