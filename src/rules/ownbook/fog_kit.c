/* What the fog of war needs to know. No order here is one unit's attack, so command.c and clerk.c turn over for
 * themselves any blind that comes to blows. */
#include "rules/ownbook/ownbook.h"

extern const RuleSet ownbook_rules;

static const RuleSet *rule_set(const Settings *rules)
{
    (void)rules;
    return &ownbook_rules;
}

static FogMoment moment(const Settings *rules, const State *state)
{
    if (is_deploying(rules, state) || state->phase == PHASE_SETTING_OUT)
        return FOG_DEPLOYING;
    return state->phase == PHASE_COMMAND ? FOG_ORDERS : FOG_BETWEEN;
}

static bool in_cover(const Settings *rules, const State *state, Spot spot)
{
    return ground_at(rules, state, (Square)spot_position(spot))->cover;
}

static Intent intent(const Settings *rules, const State *state, Order order)
{
    (void)rules;
    (void)state;
    (void)order;
    return (Intent){INTENT_NONE};
}

static Parties parties(const Settings *rules, const State *state, Order order)
{
    (void)rules;
    (void)state;
    (void)order;
    return NO_PARTIES;
}

static Spot destination(const Settings *rules, const State *state, Order order)
{
    (void)rules;
    (void)state;
    (void)order;
    return 0;
}

static void succeed(const Settings *rules, State *state, const Unit *blind, Unit *unit, Dice *dice, Log *log)
{
    (void)rules;
    (void)state;
    (void)dice;
    (void)log;
    if (!blind)
        return;
    unit->acted = blind->acted;
    unit->carry = blind->carry;
    unit->came_from = blind->came_from;
    unit->old_carry = blind->old_carry;
}

static void take_stock(const Settings *rules, State *state, Log *log)
{
    ownbook_sort_out_fights(rules, state);
    if (ownbook_pending(rules, state) != DECIDER_OVER)
        squares_claim_all(rules, state, log);
}

const FogKit ownbook_fog_kit = {
    FOG_GRID_HOOKS,     .plain = &ownbook_plain_hooks, .rules = rule_set,
    .moment = moment,   .in_cover = in_cover,          .intent = intent,
    .parties = parties, .destination = destination,    .muster_of = fog_grid_muster,
    .succeed = succeed, .take_stock = take_stock,
};
