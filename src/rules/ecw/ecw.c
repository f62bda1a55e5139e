/* The sequence of play, and the rule set's entry in the contract. */
#include "rules/ecw/ecw.h"

#include "kernel/playout.h"

enum { CAME_TO_BLOWS, DECKS, VOLLEYS, MELEES, BOLTED, CARDS_TO_RALLY, UNITS_LEFT };

static const Measure measures[] = {
    [CAME_TO_BLOWS] = {"came_to_blows", "The share of games with any fire or melee.", .share = true},
    [DECKS] = {"decks", "Decks of cards that a game lasts."},
    [VOLLEYS] = {"volleys", "Times that units fire in a game."},
    [MELEES] = {"melees", "Charges that strike home in a game."},
    [BOLTED] = {"bolted", "Units that fail a challenge in a game."},
    [CARDS_TO_RALLY] = {"cards_to_rally", "Cards, Rally cards aside, that a stand waits in the Zone for its throw."},
    [UNITS_LEFT] = {"units_left", "Units that both sides have at the end."},
    {0},
};

static int pending(const Settings *rules, const State *state)
{
    (void)rules;
    if (state->ending != ENDING_NONE)
        return DECIDER_OVER;
    if (state->phase == PHASE_CARD || state->phase == PHASE_RALLY)
        return DECIDER_NOBODY;
    return state->phase == PHASE_SUPPORT ? other_side(state->turn) : state->turn;
}

static void load(const Settings *rules, State *state, Unit *unit, Dice *dice, Log *log)
{
    unit->loaded = true;
    log_event(log, RULE_LOAD, side_of(unit), piece_of(unit));
    ecw_end_function(rules, state, unit, false, dice, log);
}

/* Null for all who are left. */
static void pass(State *state, const Unit *only, Log *log)
{
    log_event(log, RULE_PASS, state->turn, only ? piece_of(only) : 0);
    EACH_UNIT (unit, state)
        if (!only || unit == only)
            ecw_end_activation(state, unit);
}

static void obey(const Settings *rules, State *state, Order order, Dice *dice, Log *log)
{
    Unit *unit = order.verb == DONE || order.verb >= DECLINE ? NULL : unit_with(state, order.arguments[0]);
    if (order.verb == CONCEDE)
        ecw_end(state, ENDING_CONCEDED, other_side(pending(rules, state)), log);
    else if (state->phase == PHASE_SUPPORT)
        ecw_defend_gun(rules, state, unit, dice, log);
    else if (order.verb == DECLINE)
        ecw_offer_challenge(rules, state, state->turn + 1);
    else if (!unit || order.verb == PASS)
        pass(state, unit, log);
    else if (order.verb == CHALLENGE)
        ecw_challenge(rules, state, unit, dice, log);
    else if (order.verb == MOVE || order.verb == ADVANCE)
        ecw_move(rules, state, order, dice, log);
    else if (order.verb == LOAD)
        load(rules, state, unit, dice, log);
    else if (order.verb == FIRE)
        ecw_fire(rules, state, order, dice, log);
    else if (order.verb == CHARGE)
        ecw_charge(rules, state, order, dice, log);
    else
        ecw_form(rules, state, order, dice, log);
}

/* A step is a grade, a card, one function, one unit's rally, or a challenge. */
static int apply(const Settings *rules, State *state, Order order, Dice *dice, Log *log)
{
    if (state->phase == PHASE_CARD)
        ecw_next_card(rules, state, dice, log);
    else if (state->phase == PHASE_RALLY)
        ecw_rally_next(rules, state, dice, log);
    else
        obey(rules, state, order, dice, log);
    if (state->ending == ENDING_NONE)
        ecw_judge(rules, state, log);
    return pending(rules, state);
}

static bool awaits_reply(const Settings *rules, const State *before, const State *after)
{
    (void)rules;
    return before->phase != PHASE_SUPPORT && after->phase == PHASE_SUPPORT;
}

static Outcome outcome(const Settings *rules, const State *state, Reading *readings)
{
    readings[CAME_TO_BLOWS] = (Reading){state->volleys + state->melees > 0, 1};
    readings[DECKS] = (Reading){state->deck, 1};
    readings[VOLLEYS] = (Reading){state->volleys, 1};
    readings[MELEES] = (Reading){state->melees, 1};
    readings[BOLTED] = (Reading){state->bolted, 1};
    readings[CARDS_TO_RALLY] = (Reading){state->rally_waits, state->rally_throws};
    readings[UNITS_LEFT] = (Reading){ecw_units_left(rules, state, 0) + ecw_units_left(rules, state, 1), 1};
    return (Outcome){state->winner, state->ending - ENDING_OBJECTIVE};
}

/* The nearest thing to a turn is a deck. */
static int turn(const Settings *rules, const State *state)
{
    (void)rules;
    return state->deck;
}

static bool is_dicing(const Settings *rules, const State *state)
{
    (void)rules;
    EACH_UNIT (unit, state)
        if (unit->grade == GRADE_DICED && state->drawn == NO_CARD)
            return true;
    return false;
}

const PlainHooks ecw_plain_hooks = {
    .set_up = ecw_set_up,
    .pending = pending,
    .list_orders = ecw_list_orders,
    .check_order = ecw_check_order,
    .apply = apply,
    .describe = ecw_describe,
    .drill = ecw_drill,
    .scene = ecw_scene,
    .sheet = ecw_sheet,
};

DEFINE_FOG_HOOKS(ecw_plain_hooks)

RULE_SET(ecw_rules) = {
    .name = "ecw",
    .settings_size = sizeof(Settings),
    .state_size = sizeof(State),
    .settings_fields = ecw_settings_fields,
    .state_fields = ecw_state_fields,
    .verbs = ecw_verbs,
    .rules = ecw_narrators,
    .reasons = &ecw_endings[ENDING_OBJECTIVE],
    .measures = measures,
    .small_throws = (const char *const[]){"card", "grade", "second function", "rough ground", "rally", "reserve",
                                          "spotting", NULL},
    .lab_games = 1000,
    .guide = &ecw_guide,
    .map_kit = &ecw_map_kit,
    .piece_kit = &ecw_piece_kit,
    .prepare = ecw_prepare,
    .side = armies_side,
    FOG_HOOKS,
    .playout = playout,
    .outcome = outcome,
    .awaits_reply = awaits_reply,
    .kit = ecw_kit,
    .invariants = ecw_invariants,
    .edit = ecw_edit,
    .turn = turn,
    .is_dicing = is_dicing,
    .general = &general_part,
    .staging = &ecw_staging,
    .secrets = SECRETS_FIELD,
    .forget = secrets_forget,
    .search = {.evaluate = ecw_evaluate, .turns_ahead = 6, .short_turn = ecw_cards_drawn},
};
