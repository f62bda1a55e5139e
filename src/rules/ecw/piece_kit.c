/* What house-rule cards may know of the units, and do to them. A unit's turn is a card that calls it. */
#include "rules/ecw/ecw.h"
#include "wargame/table_pieces.h"

static PieceTerms terms(const Settings *rules)
{
    PieceTerms terms = table_pieces_terms(rules, "unit", "troops");
    terms.has_leaders = terms.has_objectives = true;
    return terms;
}

static void of_type(const Settings *rules, PieceFacts *piece)
{
    const Troop *troop = &rules->troops.at[piece->type];
    piece->immune = piece->leads = troop->arm == GENERAL;
    piece->full_strength = (int16_t)(piece->leads ? 1 : troop->stands.count);
}

/* A routed unit is lost, though it may re-form. */
static bool of_unit(const Settings *rules, const State *state, const Unit *unit, PieceFacts *piece)
{
    (void)rules;
    (void)state;
    piece->strength = (int16_t)lesser(unit->stands, piece->full_strength);
    piece->spot = spot_of(unit->at);
    return unit->stands > 0;
}

static void list(const Settings *rules, const State *state, PieceList *pieces)
{
    pieces_list(rules, state, &state->reserves, of_type, of_unit, pieces);
}

static int units_lost(const Settings *rules, const State *state, int side)
{
    (void)rules;
    int count = 0;
    EACH_UNIT (unit, state)
        count += side_of(unit) == side && unit->stands == 0;
    return count;
}

static int distance(const Settings *rules, const State *state, const PieceFacts *a, const PieceFacts *b)
{
    if (!a->spot || !b->spot || !a->record || !b->record)
        return table_pieces_distance(rules, state, a, b);
    return table_pieces_paces(gap_between(rules, a->record, b->record));
}

static void objectives(const Settings *rules, const State *state, HeldPlaces *places)
{
    places->at[places->count++] = (HeldPlace){spot_of(objective_of(rules)->at), state->holder};
}

Intent ecw_intent(const Settings *rules, const State *state, Order order)
{
    (void)rules;
    if (order.verb == NO_VERB || order.verb > PASS)
        return (Intent){INTENT_NONE};
    Intent intent = pieces_intent(order.verb <= ADVANCE  ? INTENT_MOVE
                                  : order.verb == FIRE   ? INTENT_SHOT
                                  : order.verb == CHARGE ? INTENT_CHARGE
                                                         : INTENT_OTHER,
                                  order);
    intent.continues = state->active != NO_UNIT;
    return intent;
}

static Compass home(const Settings *rules, const State *state, int side)
{
    (void)state;
    return army_of(rules, side)->base;
}

/* Changes */

/* Null if it cannot be changed just now. */
static Unit *unit_to_change(const Settings *rules, const State *state, int piece)
{
    Unit *unit = pieces_unit(rules, state, piece);
    return unit && unit->stands > 0 && state->ending == ENDING_NONE ? unit : NULL;
}

static void call_off_charge(State *state)
{
    EACH_UNIT (unit, state)
        unit->may_support = false;
    state->gun = NO_UNIT;
    ecw_end_activation(state, unit_with(state, state->active));
}

static bool is_in_charge_on_gun(const State *state, const Unit *unit)
{
    return state->phase == PHASE_SUPPORT && (unit->id == state->active || unit->id == state->gun);
}

static void after_rout(State *state, Unit *unit)
{
    if (is_in_charge_on_gun(state, unit))
        call_off_charge(state);
    else if (state->phase == PHASE_ORDERS && (state->active == NO_UNIT || state->active == unit->id))
        ecw_end_activation(state, unit);
    unit->may_support = false;
    SET_REMOVE(state->resting, unit->id);
}

/* Stands go to the Rally Zone, and come back from there first. A general cannot be harmed. */
static int harm(const Settings *rules, State *state, int piece, int amount)
{
    Unit *unit = unit_to_change(rules, state, piece);
    if (!unit || arm_of(rules, unit) == GENERAL)
        return 0;
    if (amount < 0) {
        int back = lesser(-amount, troop_of(rules, unit)->stands.count - unit->stands);
        unit->stands = (int8_t)(unit->stands + back);
        unit->zone = (int8_t)greater(unit->zone - back, 0);
        unit->waited = (int16_t)(unit->zone ? unit->waited : 0);
        return back;
    }
    int lost = ecw_send_to_zone(unit, amount);
    if (unit->stands == 0) {
        after_rout(state, unit);
        ecw_judge(rules, state, NULL);
    }
    return lost;
}

static bool rest(const Settings *rules, State *state, int piece)
{
    Unit *unit = unit_to_change(rules, state, piece);
    if (!unit)
        return false;
    bool has_acted = unit->id == state->active;
    if (ecw_may_act(state, unit)) {
        ecw_end_activation(state, unit);
        return !has_acted;
    }
    if (unit->called && state->active != NO_UNIT && !has_acted) {
        unit->called = false;
        return true;
    }
    return SET_ADD(state->resting, unit->id);
}

static int retreat(const Settings *rules, State *state, int piece, Spot from, int paces)
{
    Unit *unit = unit_to_change(rules, state, piece);
    if (!unit)
        return 0;
    Box box = box_of(rules, unit);
    int gone =
        table_pieces_retreat(rules, state, unit, ecw_has_room, &box, from, home(rules, state, side_of(unit)), paces);
    if (gone > 0) {
        if (is_in_charge_on_gun(state, unit))
            call_off_charge(state);
        ecw_place(rules, state, unit, box, NULL);
        ecw_judge(rules, state, NULL);
    }
    return gone;
}

/* It is Average, and waits for the next card that calls it. */
static int arrive(const Settings *rules, State *state, int side, int type, Compass edge)
{
    int id = pieces_new_id(rules, state, &state->reserves, side, 0);
    Muster muster = {
        .type = (int8_t)type, .grade = AVERAGE, .at = table_pieces_middle(rules, edge), .arrival.edge = (int8_t)edge};
    if (state->ending != ENDING_NONE || id == NO_UNIT || !ecw_find_entry(rules, state, id, &muster, &(Spot){0}))
        return 0;
    Unit *unit = units_add(rules, state, id, &muster);
    ecw_place(rules, state, unit, box_of(rules, unit), NULL);
    ecw_judge(rules, state, NULL);
    return piece_of(unit);
}

const PieceKit ecw_piece_kit = {
    .terms = terms,
    .type = armies_type,
    .ground = pieces_ground,
    .list = list,
    .units_lost = units_lost,
    .ground_at = table_pieces_ground_at,
    .distance = distance,
    .objectives = objectives,
    .intent = fog_intent,
    .harm = harm,
    .rest = rest,
    .retreat = retreat,
    .arrive = arrive,
    .home = home,
};
