#include "players/battle.h"

#include <string.h>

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

BattleReport battle_fight_unseen(Play battle, Streams streams, Log *log)
{
    BattleReport report = play_out(&battle, BOTH_PLAYERS(PLAYER_DRILL), streams, log)
                              ? battle.rules->staging->report(battle.settings, battle.state)
                              : (BattleReport){.winner = NO_SIDE};
    play_end(&battle);
    return report;
}

Order battle_quick(const Play *campaign, const Streams *streams, const Battle *altered, Log *log)
{
    const RuleSet *rules = campaign->rules;
    Order order;
    if (battle_own_quick(rules, campaign->settings, campaign->state, &order))
        return order;
    BattleRules by = battle_rules_of(rules, campaign->settings);
    Streams own = battle_streams(streams);
    if (!by.rules)
        return player_choose(BOTH_PLAYERS(PLAYER_RANDOM), 0, campaign, &own.dice, NULL);
    Arena arena = {0};
    Battle battle = {0};
    if (!altered)
        rules->campaign->battle(campaign->settings, campaign->state, &arena, &battle);
    Play play = play_new(by.scenario, battle_stage(by, altered ? altered : &battle, &arena), NULL);
    if (campaign->counts)
        play.counts = campaign->counts + (campaign->scenario ? cards_count(campaign->scenario) : 0);
    BattleReport report = battle_fight_unseen(play, own, log);
    arena_free(&arena);
    return rules->campaign->result(campaign->settings, campaign->state, &report);
}
