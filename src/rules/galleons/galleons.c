/* One step of play, and the rule set's entry in the contract. */
#include "rules/galleons/galleons.h"

#include "kernel/playout.h"

enum { CAME_TO_BLOWS, TURNS, BROADSIDES, RAKING, BOARDINGS, TURNOVERS, OFF_TABLE, SUNK_OR_STRUCK, TAKEN };

static const Measure measures[] = {
    [CAME_TO_BLOWS] = {"came_to_blows", "The share of games with any broadside or boarding action.", .share = true},
    [TURNS] = {"turns", "Turns in a game."},
    [BROADSIDES] = {"broadsides", "Broadsides in a game."},
    [RAKING] = {"raking", "The share of broadsides that rake.", .share = true},
    [BOARDINGS] = {"boardings", "Boarding actions in a game."},
    [TURNOVERS] = {"turnovers", "Times in a game that the activation dice end a side's turn."},
    [OFF_TABLE] = {"off_table", "The share of ships that sail off the table.", .share = true},
    [SUNK_OR_STRUCK] = {"sunk_or_struck", "The share of ships that sink or strike.", .share = true},
    [TAKEN] = {"taken", "The share of ships that are taken by boarding.", .share = true},
    {0},
};

/* Null for the whole side. */
static void pass(State *state, const Ship *ship, Log *log)
{
    log_event(log, RULE_PASS, state->side, ship ? piece_of(ship) : 0);
    state->actions = 0;
    state->turnover |= !ship;
}

/* A step is the start of a side's turn, an activation throw, one action, or one ship's move. */
static int apply(const Settings *rules, State *state, Order order, Dice *dice, Log *log)
{
    static void (*const deeds[])(const Settings *, State *, Order, Dice *, Log *) = {
        [ACTIVATE] = galleons_activate, [FIRE] = galleons_fire,   [AIM] = galleons_fire,
        [GRAPPLE] = galleons_grapple,   [BOARD] = galleons_board, [CUT] = galleons_cut,
        [REPAIR] = galleons_repair,     [SAIL] = galleons_sail,   [PORT] = galleons_sail,
        [STARBOARD] = galleons_sail,    [STEER] = galleons_sail,
    };
    if (order.verb == NO_VERB)
        galleons_carry_on(rules, state, dice, log);
    else if (order.verb == CONCEDE)
        galleons_end(rules, state, ENDING_CONCEDED, log);
    else if (order.verb == PASS || order.verb == DONE)
        pass(state, ship_with(state, state->active), log);
    else
        deeds[order.verb](rules, state, order, dice, log);
    galleons_tidy(rules, state, log);
    return galleons_pending(rules, state);
}

static int both_sides(const State *state, ShipFate fate)
{
    return galleons_count(state, 0, fate) + galleons_count(state, 1, fate);
}

static Outcome outcome(const Settings *rules, const State *state, Reading *readings)
{
    (void)rules;
    int ships = state->ships.count;
    readings[CAME_TO_BLOWS] = (Reading){state->broadsides + state->boardings > 0, 1};
    readings[TURNS] = (Reading){state->turn, 1};
    readings[BROADSIDES] = (Reading){state->broadsides, 1};
    readings[RAKING] = (Reading){state->rakes, state->broadsides};
    readings[BOARDINGS] = (Reading){state->boardings, 1};
    readings[TURNOVERS] = (Reading){state->turnovers, 1};
    readings[OFF_TABLE] = (Reading){both_sides(state, SHIP_OFF_TABLE), ships};
    readings[SUNK_OR_STRUCK] = (Reading){both_sides(state, SHIP_SUNK) + both_sides(state, SHIP_STRUCK), ships};
    readings[TAKEN] = (Reading){both_sides(state, SHIP_TAKEN), ships};
    return (Outcome){state->winner, state->ending - ENDING_CLEARED};
}

static int turn(const Settings *rules, const State *state)
{
    (void)rules;
    return state->turn;
}

RULE_SET(galleons_rules) = {
    .name = "galleons",
    .settings_size = sizeof(Settings),
    .state_size = sizeof(State),
    .settings_fields = galleons_settings_fields,
    .state_fields = galleons_state_fields,
    .verbs = galleons_verbs,
    .rules = galleons_narrators,
    .reasons = &galleons_endings[ENDING_CLEARED],
    .measures = measures,
    .small_throws = (const char *const[]){"mishap", "fire", "repair", "grapple", "cutting loose", "collision", "reef",
                                          "grounding", NULL},
    .lab_games = 1500,
    .guide = &galleons_guide,
    .map_kit = &galleons_map_kit,
    .piece_kit = &galleons_piece_kit,
    .prepare = galleons_prepare,
    .side = armies_side,
    .set_up = galleons_set_up,
    .pending = galleons_pending,
    .list_orders = galleons_list_orders,
    .check_order = galleons_check_order,
    .apply = apply,
    .playout = playout,
    .outcome = outcome,
    .describe = galleons_describe,
    .drill = galleons_drill,
    .scene = galleons_scene,
    .sheet = galleons_sheet,
    .kit = galleons_kit,
    .invariants = galleons_invariants,
    .edit = galleons_edit,
    .turn = turn,
    .search = {.evaluate = galleons_evaluate, .turns_ahead = 1},
};
