/* The loop that plays a game on by itself, with nobody watching. It is written once, here, and RULE_SET compiles a copy
 * into each rule set, where the compiler can see which hooks it calls and that the dice are seeded. */
#pragma once

#include "kernel/ruleset.h"

/* How a side's orders are chosen. */
typedef enum { POLICY_STOP, POLICY_RANDOM, POLICY_DRILL } Policy;

struct Autoplay {
    Policy policies[SIDES];
    Random dice, players[SIDES]; /* these are left where the game has got to */
    int steps_left;              /* and this is counted down */
};

/* Any of the listed orders. The processor cannot foresee which, and so waits on every choice. To shorten the wait,
 * `ahead` is kept as the random_peek of the stream, and the first order is taken without looking it up. */
static inline Order playout_any_order(const RuleSet *rules, const Settings *settings, const State *state,
                                      Random *random, uint64_t *ahead, Text *reason)
{
    Order orders[MOST_ORDERS];
    int count = rules->list_orders(settings, state, orders);
    if (reason)
        text_add(reason, count > 1 ? "chosen at random" : "the only order");
    random_next(random);
    int chosen = random_scaled(*ahead, random, count);
    *ahead = random_peek(*random);
    return chosen == 0 ? orders[0] : orders[chosen];
}

static inline Order playout_drill(const RuleSet *rules, const Settings *settings, State *state, int side,
                                  Random *random)
{
    rule_set_think(rules, settings, state, side, random);
    return rules->drill(settings, state, random, NULL);
}

/* RuleSet.playout says what this promises. */
__attribute__((always_inline)) static inline int playout_loop(const RuleSet *rules, const Settings *settings,
                                                              State *restrict state, Autoplay *restrict playout)
{
    Random luck = playout->dice;
    uint64_t ahead[SIDES] = {random_peek(playout->players[0]), random_peek(playout->players[1])};
    int decider = rules->pending(settings, state), left = playout->steps_left;
    for (; left > 0; left--) {
        Order order = NO_ORDER;
        if (decider >= 0 && playout->policies[decider] == POLICY_RANDOM)
            order = playout_any_order(rules, settings, state, &playout->players[decider], &ahead[decider], NULL);
        else if (decider >= 0 && playout->policies[decider] == POLICY_DRILL)
            order = playout_drill(rules, settings, state, decider, &playout->players[decider]);
        else if (decider != DECIDER_NOBODY)
            break;
        Dice dice = dice_seeded(luck); /* made here, so that the compiler knows its kind */
        decider = rules->apply(settings, state, order, &dice, NULL);
        luck = dice.random;
    }
    playout->dice = luck;
    playout->steps_left = left;
    return decider;
}

/* Begins a rule set's definition, and makes the function for its `playout` hook:
 *
 *     RULE_SET(NAME_rules) = {.playout = playout, ...}; */
#define RULE_SET(symbol) \
    extern const RuleSet symbol; \
    __attribute__((flatten)) static int playout(const Settings *settings, State *state, Autoplay *how) \
    { \
        return playout_loop(&(symbol), settings, state, how); \
    } \
    const RuleSet symbol
