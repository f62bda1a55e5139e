/* The sequence of play, the orders, and the rule set's entry in the contract. */
#include "rules/agincourt/agincourt.h"

#include "kernel/playout.h"

#include <stdlib.h>

static const Verb verbs[] = {
    [HOLD] = {"hold", "Stay where you are for the day."},
    [MARCH] = {"march",
               "March to an adjacent hex, given by its number or its name.",
               {{.field = {.name = "HEX", CELL(agincourt_place)}}},
               .implied = true,
               .words = "march to #"},
    [QUICK] = {"quick", "Settle the battle with one throw a side.", .words = "settle the battle quickly"},
    [RESULT] = {"result",
                "Enter the result of a battle fought on your table: above 0 if you won, below 0 if you lost.",
                {{.field = {.name = "N", NUMBER(-99, 99)}}},
                .words = "a result of #"},
    {0},
};

enum { BATTLES, DAYS, DAYS_TO_ARRIVE, FRENCH_LOST };

static const Measure measures[] = {
    [BATTLES] = {"battles", "Battles in a game."},
    [DAYS] = {"days", "Days that a game lasts."},
    [DAYS_TO_ARRIVE] = {"days_to_arrive", "Days on the road, in the games where the army arrives."},
    [FRENCH_LOST] = {"french_lost", "Divisions that the pursuers lose in a game."},
    {0},
};

static Side side(const Settings *rules, int which)
{
    const Name *name = which == ENGLISH ? &rules->english_name : &rules->french_name;
    return (Side){agincourt_side_ids[which], name->text, .automatic = which == FRENCH};
}

static int pending(const Settings *rules, const State *state)
{
    (void)rules;
    if (state->ending != ENDING_NONE)
        return DECIDER_OVER;
    if (state->attacker != NO_SIDE)
        return DECIDER_BATTLE;
    return state->turn == ENGLISH && !state->resting ? ENGLISH : DECIDER_NOBODY;
}

static int list_orders(const Settings *rules, const State *state, Order *orders)
{
    int count = 0;
    if (state->attacker != NO_SIDE) {
        orders[count++] = (Order){QUICK};
        for (int result = -best_result(rules); result <= best_result(rules); result++)
            orders[count++] = (Order){RESULT, {result}};
        return count;
    }
    const HexExits *exits = &rules->exits[state->english.hex];
    orders[count++] = (Order){HOLD};
    for (int i = 0; i < exits->count; i++)
        orders[count++] = (Order){MARCH, {exits->at[i]}};
    return count;
}

static bool check_march(const Settings *rules, Hex from, Hex to, Error *error)
{
    if (!agincourt_check_ground(rules, &to, "The army", error))
        return false;
    if (to == from)
        return fail(error, "The army is already at %s. To stay there, hold.", name_of(rules, from));
    return distance(rules, from, to) == 1 || fail(error, "%s is %d hexes from %s, and the army marches one hex a day.",
                                                  name_of(rules, to), distance(rules, from, to), name_of(rules, from));
}

static bool check_order(const Settings *rules, const State *state, Order order, Error *error)
{
    bool settles_battle = order.verb == QUICK || order.verb == RESULT;
    int best = best_result(rules);
    if (state->attacker == NO_SIDE && settles_battle)
        return fail(error, "There is no battle to settle. March or hold.");
    if (state->attacker != NO_SIDE && !settles_battle)
        return fail(error, "The battle at %s comes first. Settle it with quick, or give its result.",
                    name_of(rules, state->english.hex));
    if (order.verb == RESULT && abs(order.arguments[0]) > best)
        return fail(error, "A result runs from %d, the worst for the %s, to %+d, the best.", -best,
                    rules->english_name.text, best);
    return order.verb != MARCH || check_march(rules, state->english.hex, (Hex)order.arguments[0], error);
}

static void end_day(const Settings *rules, State *state, Log *log)
{
    if (state->day >= rules->days) {
        agincourt_end(state, ENDING_SURRENDERED, log);
        return;
    }
    state->day++;
    state->turn = ENGLISH;
    for (int i = 0; i < state->french.count; i++)
        state->french.at[i].acted = false;
}

/* A step is the English turn, one French force's turn, or a battle. */
static int apply(const Settings *rules, State *state, Order order, Dice *dice, Log *log)
{
    state->joined = 0;
    if (state->attacker != NO_SIDE)
        agincourt_fight(rules, state, order, dice, log);
    else if (state->turn == ENGLISH)
        agincourt_english_turn(rules, state, order, dice, log);
    else
        agincourt_french_turn(rules, state, dice, log);
    if (pending(rules, state) == DECIDER_NOBODY && all_have_acted(state))
        end_day(rules, state, log);
    return pending(rules, state);
}

static Outcome outcome(const Settings *rules, const State *state, Reading *readings)
{
    (void)rules;
    bool arrived = state->ending == ENDING_ARRIVED;
    readings[BATTLES] = (Reading){state->battles, 1};
    readings[DAYS] = (Reading){state->day, 1};
    readings[DAYS_TO_ARRIVE] = arrived ? (Reading){state->day, 1} : (Reading){0};
    readings[FRENCH_LOST] = (Reading){state->french_lost, 1};
    return (Outcome){.winner = arrived ? ENGLISH : FRENCH, .reason = state->ending - ENDING_ARRIVED};
}

static int turn(const Settings *rules, const State *state)
{
    (void)rules;
    return state->day;
}

RULE_SET(agincourt_rules) = {
    .name = "agincourt",
    .settings_size = sizeof(Settings),
    .state_size = sizeof(State),
    .settings_fields = agincourt_settings_fields,
    .state_fields = agincourt_state_fields,
    .verbs = verbs,
    .rules = agincourt_narrators,
    .reasons = &agincourt_endings[ENDING_ARRIVED],
    .measures = measures,
    .small_throws = (const char *const[]){"action", "destination", "distance", "sally", NULL},
    .lab_games = 100000,
    .guide = &agincourt_guide,
    .map_kit = &agincourt_map_kit,
    .piece_kit = &agincourt_piece_kit,
    .prepare = agincourt_prepare,
    .side = side,
    .set_up = agincourt_set_up,
    .pending = pending,
    .list_orders = list_orders,
    .check_order = check_order,
    .apply = apply,
    .playout = playout,
    .outcome = outcome,
    .describe = agincourt_describe,
    .drill = agincourt_drill,
    .scene = agincourt_scene,
    .sheet = agincourt_sheet,
    .kit = agincourt_kit,
    .invariants = agincourt_invariants,
    .edit = agincourt_edit,
    .turn = turn,
    .search = {.features = agincourt_features, .turns_ahead = 1, .feature_runs = agincourt_feature_runs},
    .campaign = &agincourt_hand_over,
};
