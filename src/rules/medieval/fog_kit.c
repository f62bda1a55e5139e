/* What the fog of war needs to know of these rules. */
#include "rules/medieval/medieval.h"

extern const RuleSet medieval_rules;

static const RuleSet *rule_set(const Settings *rules)
{
    (void)rules;
    return &medieval_rules;
}

static FogMoment moment(const Settings *rules, const State *state)
{
    return is_deploying(rules, state) ? FOG_DEPLOYING : state->phase == PHASE_ORDERS ? FOG_ORDERS : FOG_BETWEEN;
}

static bool in_cover(const Settings *rules, const State *state, Spot spot)
{
    return ground_at(rules, state, (Square)spot_position(spot))->cover;
}

static Parties parties(const Settings *rules, const State *state, Order order)
{
    (void)rules;
    (void)state;
    return order.verb == SHOOT || order.verb == ATTACK ? (Parties){order.arguments[0], order.arguments[1]} : NO_PARTIES;
}

static Spot destination(const Settings *rules, const State *state, Order order)
{
    (void)rules;
    (void)state;
    return order.verb == MOVE ? spot_of(order.arguments[1]) : 0;
}

static void succeed(const Settings *rules, State *state, const Unit *blind, Unit *unit, Dice *dice, Log *log)
{
    (void)rules;
    (void)state;
    (void)dice;
    (void)log;
    unit->activated = blind && blind->activated;
}

static void take_stock(const Settings *rules, State *state, Log *log)
{
    medieval_find_commanders(rules, state);
    if (medieval_next(rules, state).kind != NEXT_NOTHING)
        squares_claim_all(rules, state, log);
}

const FogKit medieval_fog_kit = {
    FOG_GRID_HOOKS,     .plain = &medieval_plain_hooks, .rules = rule_set,
    .moment = moment,   .in_cover = in_cover,           .intent = medieval_intent,
    .parties = parties, .destination = destination,     .muster_of = fog_grid_muster,
    .succeed = succeed, .take_stock = take_stock,
};
