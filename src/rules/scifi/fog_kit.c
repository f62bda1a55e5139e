/* What the fog of war needs to know of these rules. */
#include "rules/scifi/scifi.h"

extern const RuleSet scifi_rules;

static const RuleSet *rule_set(const Settings *rules)
{
    (void)rules;
    return &scifi_rules;
}

static FogMoment moment(const Settings *rules, const State *state)
{
    if (state->attack.target != NO_UNIT)
        return FOG_BUSY;
    Next next = scifi_next(rules, state);
    return next == NEXT_ASK_UNIT || next == NEXT_ASK_ACTION ? FOG_ORDERS : FOG_BETWEEN;
}

static bool in_cover(const Settings *rules, const State *state, Spot spot)
{
    (void)state;
    return ground_at(rules, (Square)spot_position(spot))->cover != COVER_NONE;
}

static Parties parties(const Settings *rules, const State *state, Order order)
{
    (void)rules;
    int active = state->activation.unit, named = order.arguments[0];
    return order.verb == SHOOT || order.verb == ASSAULT ? (Parties){active, named}
           : order.verb == FIRE                         ? (Parties){named, active}
                                                        : NO_PARTIES;
}

static Spot destination(const Settings *rules, const State *state, Order order)
{
    (void)rules;
    (void)state;
    return order.verb == MOVE ? spot_of(order.arguments[0]) : 0;
}

/* It keeps the dice that its blind threw, but not a journey that it may not be able to make. */
static void succeed(const Settings *rules, State *state, const Unit *blind, Unit *unit, Dice *dice, Log *log)
{
    (void)rules;
    (void)dice;
    (void)log;
    if (!blind)
        return;
    unit->activated = blind->activated;
    unit->overwatch = blind->overwatch;
    unit->pinned = blind->pinned;
    if (state->activation.unit == blind->id) {
        state->activation.unit = unit->id;
        state->activation.heading = NO_CELL;
    }
}

static void take_stock(const Settings *rules, State *state, Log *log)
{
    if (state->activation.unit != NO_UNIT && !unit_of(state, state->activation.unit)) {
        state->activation = NO_ACTIVATION;
        state->attack = NO_ATTACK;
        state->stage = STAGE_CHOOSING;
    }
    if (state->attack.target != NO_UNIT && !scifi_check_attack(rules, state, state->attack, NULL))
        state->attack = NO_ATTACK;
    if (scifi_next(rules, state) != NEXT_NOTHING)
        squares_claim_all(rules, state, log);
}

const FogKit scifi_fog_kit = {
    FOG_GRID_HOOKS,     .plain = &scifi_plain_hooks, .rules = rule_set,
    .moment = moment,   .in_cover = in_cover,        .intent = scifi_intent,
    .parties = parties, .destination = destination,  .muster_of = fog_grid_muster,
    .succeed = succeed, .take_stock = take_stock,
};
