#include "players/battle.h"

#include <string.h>

BattleRules battle_rules_of(const RuleSet *rules, const Settings *settings)
{
    return rules->campaign ? rules->campaign->rules(settings) : (BattleRules){0};
}

Streams battle_streams(const Streams *campaign)
{
    return streams_of(campaign->battles.state);
}

State *battle_stage(BattleRules by, const Battle *battle, Arena *arena)
{
    State *staged = arena_alloc(arena, by.rules->state_size);
    by.rules->staging->stage(by.settings, battle, staged);
    return staged;
}

bool battle_own_quick(const RuleSet *rules, const Settings *settings, const State *state, Order *order)
{
    Order orders[MOST_ORDERS];
    int count = rules->list_orders(settings, state, orders);
    for (int i = 0; i < count; i++) {
        if (strcmp(rules->verbs[orders[i].verb].name, "quick") == 0) {
            *order = orders[i];
            return true;
        }
    }
    return false;
}

static BattleReport fight(BattleRules by, State *battle, Streams streams, Log *log)
{
    return play_out(by.rules, by.settings, battle, BOTH_PLAYERS(PLAYER_DRILL), streams, log)
               ? by.rules->staging->report(by.settings, battle)
               : (BattleReport){.winner = NO_SIDE};
}

BattleReport battle_fight_unseen(BattleRules by, State *battle, Streams streams)
{
    return fight(by, battle, streams, NULL);
}

static Order settle(const RuleSet *rules, const Settings *settings, const State *state, const Streams *streams,
                    const Battle *altered, Log *log)
{
    Order order;
    if (battle_own_quick(rules, settings, state, &order))
        return order;
    BattleRules by = battle_rules_of(rules, settings);
    Streams own = battle_streams(streams);
    if (!by.rules)
        return player_choose(BOTH_PLAYERS(PLAYER_RANDOM), 0, rules, settings, state, &own.dice, NULL);
    Arena arena = {0};
    Battle battle = {0};
    if (!altered)
        rules->campaign->battle(settings, state, &arena, &battle);
    BattleReport report = fight(by, battle_stage(by, altered ? altered : &battle, &arena), own, log);
    arena_free(&arena);
    return rules->campaign->result(settings, state, &report);
}

Order battle_quick(const RuleSet *rules, const Settings *settings, const State *state, const Streams *streams,
                   const Battle *altered)
{
    return settle(rules, settings, state, streams, altered, NULL);
}

Order battle_quick_logged(const RuleSet *rules, const Settings *settings, const State *state, const Streams *streams,
                          Log *log)
{
    return settle(rules, settings, state, streams, NULL, log);
}
