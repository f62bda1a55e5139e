#include "players/battle.h"

#include "kernel/piece_kit.h"
#include "scenario/staging.h"
#include "wargame/staging/layout.h"

#include <string.h>

enum { TABLE_STREAM = 4 /* after those of streams_of */ };

Streams battle_streams(const Streams *campaign)
{
    return streams_of(campaign->battles.state);
}

/* Rules in which armies do not deploy need a mission to post them. */
Battle battle_pending(const RuleSet *rules, const Settings *settings, const State *state, const Streams *streams,
                      Arena *arena)
{
    BattleRules by = battle_rules_of(rules, settings);
    Battle battle = {0};
    rules->campaign->battle(settings, state, arena, &battle);
    battle.seed = random_stream(streams->battles.state, TABLE_STREAM).state;
    if (by.rules && !kit_of(by.settings)->field)
        battle.mission = mission_of(&battle);
    return battle;
}

bool battle_suits(const Battle *battle, const Scenario *scenario)
{
    bool suits = true;
    for (int side = 0; side < SIDES; side++)
        EACH (const BattleUnit, unit, battle->forces[side].troops)
            suits &= scenario->rules->staging->troop_type(scenario->settings, unit->type) != NULL;
    return suits;
}

BattleReport battle_report(const RuleSet *rules, const Settings *settings, const State *state)
{
    BattleReport report = rules->staging->report(settings, state);
    PieceList left;
    left.count = 0;
    rules->piece_kit->list(settings, state, &left);
    memset(report.harms, HARM_DESTROYED, sizeof report.harms);
    EACH (const PieceFacts, piece, left)
        report.harms[piece->side][roster_id_of_piece(piece->number) % MOST_UNITS] =
            2 * piece->strength <= piece->full_strength ? HARM_MAULED : HARM_NONE;
    return report;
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
                              ? battle_report(battle.rules, battle.settings, battle.state)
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
    Battle battle = altered ? *altered : battle_pending(rules, campaign->settings, campaign->state, streams, &arena);
    const Scenario *staged = scenario_stage(by.scenario, &battle, &arena);
    Play play = play_new(staged, rule_set_opening(staged->rules, staged->settings, &arena), NULL);
    if (campaign->counts)
        play.counts = campaign->counts + (campaign->scenario ? cards_count(campaign->scenario) : 0);
    BattleReport report = battle_fight_unseen(play, own, log);
    order = rules->campaign->result(campaign->settings, campaign->state, &battle, &report);
    arena_free(&arena);
    return order;
}
