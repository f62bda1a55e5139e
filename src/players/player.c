#include "players/player.h"

#include "players/battle.h"
#include "players/search.h"

const char *const player_names[] = {
    [PLAYER_YOU] = "you", [PLAYER_RANDOM] = "random", [PLAYER_DRILL] = "drill", [PLAYER_SEARCH] = "search", NULL};

Streams streams_of(uint64_t seed)
{
    return (Streams){random_stream(seed, 0), {random_stream(seed, 1), random_stream(seed, 2)}, random_stream(seed, 3)};
}

Order player_choose(const Players *players, int side, const RuleSet *rules, const Settings *settings,
                    const State *state, Random *random, Text *reason)
{
    if (players->at[side] == PLAYER_DRILL)
        return rules->drill(settings, state, random, reason);
    if (players->at[side] == PLAYER_SEARCH) {
        Candidate best;
        search_rank(rules, settings, state, players->effort, random, &best, 1);
        text_add(reason, "it did best in trial games");
        return best.order;
    }
    Order orders[MOST_ORDERS];
    int count = rules->list_orders(settings, state, orders);
    text_add(reason, count > 1 ? "chosen at random" : "the only order");
    return orders[random_below(random, count)];
}

/* Inlined into play_out, whose loop is most of a simple game's time. */
static inline Order next_order(const RuleSet *rules, const Settings *settings, const State *state, int decider,
                               const Players *players, Streams *streams, Log *log)
{
    if (decider == DECIDER_NOBODY)
        return NO_ORDER;
    Order order;
    if (decider == DECIDER_BATTLE) {
        order = battle_quick(rules, settings, state, streams, NULL);
        battle_move_on(streams);
    } else {
        order = player_choose(players, decider, rules, settings, state, &streams->players[decider], NULL);
    }
    if (log && log->order)
        log->order(log, order.verb);
    return order;
}

Order player_next_order(const RuleSet *rules, const Settings *settings, const State *state, int decider,
                        const Players *players, Streams *streams, Log *log)
{
    return next_order(rules, settings, state, decider, players, streams, log);
}

bool play_out(const RuleSet *rules, const Settings *settings, State *state, const Players *players, Streams streams,
              Log *log)
{
    Dice dice = dice_seeded(streams.dice);
    int decider = rules->pending(settings, state);
    for (int step = 0; decider != DECIDER_OVER && step < MOST_STEPS; step++) {
        Order order = next_order(rules, settings, state, decider, players, &streams, log);
        decider = rules->apply(settings, state, order, &dice, log);
    }
    return decider == DECIDER_OVER;
}

State *player_first_sight(const RuleSet *rules, const Settings *settings, uint64_t seed, Arena *arena)
{
    State *state = rule_set_opening(rules, settings, arena);
    Scene scene = rule_set_scene(rules, settings, state, arena);
    for (int i = 0; i < scene.pieces.count; i++)
        if (scene.pieces.at[i].spot)
            return state;
    Dice dice = dice_seeded(streams_of(seed).dice);
    for (int step = 0; step < MOST_STEPS && rules->pending(settings, state) == DECIDER_NOBODY; step++)
        rules->apply(settings, state, NO_ORDER, &dice, NULL);
    return state;
}
