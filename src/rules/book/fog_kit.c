/* What the fog of war needs to know of a rulebook. */
#include "rules/book/engine.h"

static const RuleSet *rule_set(const Settings *rules)
{
    return &rules->book->rules;
}

static FogMoment moment(const Settings *rules, const State *state)
{
    if (state->now.turn == 0)
        return book_dicing(state) != NO_SIDE ? FOG_MUSTERING : is_deploying(rules, state) ? FOG_DEPLOYING : FOG_BETWEEN;
    return state->halt.question ? FOG_BUSY : state->phase == PHASE_ORDERS ? FOG_ORDERS : FOG_BETWEEN;
}

/* Ground that has any "cover" or, in a rulebook that does not speak of cover, ground that blocks sight. */
static bool in_cover(const Settings *rules, const State *state, Spot spot)
{
    const Ground *ground = ground_at(rules, state, (Cell)spot_position(spot));
    EACH (const Trait, trait, rules->book->ground_traits)
        if (name_matches(trait->field.name, "cover") && field_is_integer(&trait->field))
            return field_get(&trait->field, (const char *)ground + trait->field.offset) != 0;
    return ground->kind.blocks_sight;
}

static Parties parties(const Settings *rules, const State *state, Order order)
{
    (void)state;
    const BookOrder *kind = order_of(rules, order.verb);
    return kind && kind->kind == ORDER_AT && !kind->at_friend ? (Parties){order.arguments[0], order.arguments[1]}
                                                              : NO_PARTIES;
}

static Spot destination(const Settings *rules, const State *state, Order order)
{
    (void)state;
    const BookOrder *kind = order_of(rules, order.verb);
    return kind && kind->kind == ORDER_MOVE ? spot_of(order.arguments[1]) : 0;
}

static Muster muster_of(const Settings *rules, const Unit *unit)
{
    Muster muster = fog_grid_muster(rules, unit);
    muster.facing = unit->facing;
    muster.formation = unit->formation;
    EACH (const Trait, trait, rules->book->unit_traits)
        if (trait->listed >= 0)
            muster.listed[trait->listed] = unit->kept[trait->slot];
    return muster;
}

static void suit(const Settings *rules, Muster *muster, bool blind)
{
    if (!book_can_form(rules, muster->type, muster->formation))
        muster->formation = 0;
    Muster plain = book_plain_muster(rules, muster->type);
    if (blind)
        memcpy(muster->listed, plain.listed, sizeof plain.listed);
}

/* Whatever has happened to the blind, such as being marked as having moved, has happened to the unit. */
static void succeed(const Settings *rules, State *state, const Unit *blind, Unit *unit, Dice *dice, Log *log)
{
    (void)dice;
    (void)log;
    if (!blind) {
        unit->facing =
            (int8_t)(rules->book->has_facing ? book_sensible_facing(rules, state, side_of(unit), unit->square) : 0);
        return;
    }
    EACH (const Trait, trait, rules->book->unit_traits)
        if (trait->slot > 0 && trait->listed < 0 &&
            blind->kept[trait->slot] != book_starting_value(rules, blind, trait))
            unit->kept[trait->slot] = blind->kept[trait->slot];
    unit->acted = blind->acted;
    unit->resting = blind->resting;
    if (state->just_moved == blind->id)
        state->just_moved = unit->id;
    if (state->called == blind->id)
        state->called = unit->id;
}

static void take_stock(const Settings *rules, State *state, Log *log)
{
    if (!unit_of(state, state->just_moved))
        state->just_moved = NO_UNIT;
    if (is_over(state) || state->now.turn == 0)
        return;
    Action action;
    action_begin(&action, rules, state, NULL, log);
    action.shifted = true;
    book_take_stock(&action);
}

const FogKit book_fog_kit = {
    FOG_GRID_HOOKS,     .plain = &book_plain_hooks, .rules = rule_set,
    .moment = moment,   .in_cover = in_cover,       .intent = book_intent,
    .parties = parties, .destination = destination, .muster_of = muster_of,
    .suit = suit,       .succeed = succeed,         .take_stock = take_stock,
};
