#include "players/player.h"

#include "kernel/playout.h"
#include "players/battle.h"
#include "players/novice.h"
#include "players/wary.h"

#include <string.h>

const char *const player_names[] = {[PLAYER_YOU] = "you",     [PLAYER_RANDOM] = "random", [PLAYER_NOVICE] = "novice",
                                    [PLAYER_DRILL] = "drill", [PLAYER_SEARCH] = "search", NULL};
const char *const player_titles[] = {[PLAYER_YOU] = "you",
                                     [PLAYER_RANDOM] = "an opponent that gives orders at random",
                                     [PLAYER_NOVICE] = "the Easy opponent",
                                     [PLAYER_DRILL] = "the Sensible opponent",
                                     [PLAYER_SEARCH] = "the Strong opponent"};

Streams streams_of(uint64_t seed)
{
    return (Streams){random_stream(seed, 0), {random_stream(seed, 1), random_stream(seed, 2)}, random_stream(seed, 3)};
}

Order player_choose(const Players *players, int side, const Play *play, Random *random, Text *reason)
{
    const RuleSet *rules = play->rules;
    const Settings *settings = play->settings;
    const State *state = play->state;
    if (players->at[side] != PLAYER_RANDOM)
        rule_set_think(rules, settings, play->state, side, random);
    if (players->at[side] == PLAYER_DRILL)
        return wary_order(play, rules->drill(settings, state, random, reason), reason);
    if (players->at[side] == PLAYER_NOVICE)
        return wary_order(play, novice_choose(rules, settings, state, random, reason), reason);
    if (players->at[side] == PLAYER_SEARCH) {
        Candidate best;
        search_rank(play, players->effort, random, &best, 1);
        text_add(reason, "it did best in trial games");
        return best.order;
    }
    return playout_any_order(rules, settings, state, random, &(uint64_t){random_peek(*random)}, reason);
}

bool players_conceal(const Player players[SIDES], const RuleSet *rules, const Settings *settings, State *state,
                     Random streams[SIDES])
{
    bool done = true;
    for (int side = 0; rules->conceal && side < SIDES; side++)
        done &= rules->conceal(settings, state, side, players[side] != PLAYER_YOU, &streams[side]);
    return done;
}

Order player_next_order(const Play *play, int decider, const Players *players, Streams *streams, Log *log)
{
    if (decider == DECIDER_NOBODY)
        return NO_ORDER;
    Order order;
    if (decider == DECIDER_BATTLE) {
        order = battle_quick(play, streams, NULL, log ? log->battles : NULL);
        battle_move_on(streams);
    } else {
        order = player_choose(players, decider, play, &streams->players[decider], NULL);
    }
    if (log && log->order)
        log->order(log, order.verb);
    return order;
}

static Policy policy_of(Player player)
{
    return player == PLAYER_RANDOM ? POLICY_RANDOM : player == PLAYER_DRILL ? POLICY_DRILL : POLICY_STOP;
}

/* The rule set's own loop makes every step that it can. Battles, searches, games with cards and whatever is logged are
 * left to this one. */
bool play_out(Play *play, const Players *players, Streams streams, Log *log)
{
    const RuleSet *rules = play->rules;
    Autoplay playout = {{policy_of(players->at[0]), policy_of(players->at[1])},
                        streams.dice,
                        {streams.players[0], streams.players[1]},
                        MOST_STEPS};
    bool concealed = false;
    for (int decider = rules->pending(play->settings, play->state);; playout.steps_left--) {
        concealed = concealed || players_conceal(players->at, rules, play->settings, play->state, playout.players);
        if (concealed && !log && !play->scenario)
            decider = rules->playout(play->settings, play->state, &playout);
        Dice dice = dice_seeded(playout.dice);
        decider = play_cards(play, decider, &dice, log);
        log_position(log, play->settings, play->state, decider);
        if (decider == DECIDER_OVER || playout.steps_left == 0)
            return decider == DECIDER_OVER;
        memcpy(streams.players, playout.players, sizeof streams.players);
        Order order = player_next_order(play, decider, players, &streams, log);
        memcpy(playout.players, streams.players, sizeof streams.players);
        decider = play_order(play, order, &dice, log);
        playout.dice = dice.random;
    }
}

static State *first_position(const RuleSet *rules, const Settings *settings, uint64_t seed, Arena *arena)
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

const State *player_first_sight(const RuleSet *rules, const Settings *settings, uint64_t seed, Arena *arena)
{
    return rule_set_known_to(rules, settings, first_position(rules, settings, seed, arena), 0, arena);
}
