/* The sequence of play, and the rule set's entry in the contract. */
#include "rules/gunpowder/gunpowder.h"

#include "kernel/playout.h"
#include "wargame/landscape.h"

static const char *const reasons[] = {[WON_ON_OBJECTIVES] = "objectives",
                                      [WON_ON_UNITS] = "units",
                                      [WON_BY_BREAKING] = "broken",
                                      [DRAWN] = "level",
                                      NULL};

enum { CAME_TO_BLOWS, TURNS, SHOTS, CHARGES, FLANK_CHARGES, LOSSES };

static const Measure measures[] = {
    [CAME_TO_BLOWS] = {"came_to_blows", "The share of games with a shot or a charge.", .share = true},
    [TURNS] = {"turns", "Turns that a game lasts."},
    [SHOTS] = {"shots", "Shots in a game."},
    [CHARGES] = {"charges", "Charges in a game."},
    [FLANK_CHARGES] = {"flank_charges", "Charges in the flank or rear in a game."},
    [LOSSES] = {"first_army_losses", "Units that the army named first loses in a game."},
    [LOSSES + 1] = {"second_army_losses", "Units that the other army loses in a game."},
    {0},
};

static int pending(const Settings *rules, const State *state)
{
    if (is_conceded(state))
        return DECIDER_OVER;
    if (state->now.turn > 0)
        return state->phase == PHASE_ORDERS ? state->now.side
               : state->phase == PHASE_OVER ? DECIDER_OVER
                                            : DECIDER_NOBODY;
    return gunpowder_dicing(state) == NO_SIDE && is_deploying(rules, state) ? deployment_decider(rules, state)
                                                                            : DECIDER_NOBODY;
}

/* Returns false if there is nothing left to do before the first turn. */
static bool prepare_for_battle(const Settings *rules, State *state, Order order, Dice *dice, Log *log)
{
    if (gunpowder_dicing(state) != NO_SIDE)
        gunpowder_dice_army(rules, state, gunpowder_dicing(state), dice, log);
    else if (is_deploying(rules, state))
        gunpowder_deploy(rules, state, order, dice, log);
    else
        return false;
    return true;
}

static void obey(const Settings *rules, State *state, Order order, Dice *dice, Log *log)
{
    Unit *unit = unit_of(state, order.arguments[0]);
    unit->acted = true;
    state->just_moved = NO_UNIT;
    switch (order.verb) {
    case MOVE:
        gunpowder_move(rules, state, unit, (Square)order.arguments[1], order.arguments[2], log);
        break;
    case FORM:
        gunpowder_form(state, unit, order.arguments[1], order.arguments[2], log);
        break;
    case FACE:
        gunpowder_form(state, unit, unit->formation, order.arguments[1], log);
        break;
    case HOLD:
        log_event(log, RULE_HOLD, state->now.side, piece_of(unit), .place = spot_of(unit->square));
        break;
    default:
        gunpowder_attack(rules, state, order, dice, log);
    }
}

static int apply(const Settings *rules, State *state, Order order, Dice *dice, Log *log)
{
    if (order.verb == CONCEDE) {
        state->now.conceded = (int8_t)pending(rules, state);
        log_event(log, RULE_END, other_side(state->now.conceded));
        return DECIDER_OVER;
    }
    if (state->now.turn == 0 && prepare_for_battle(rules, state, order, dice, log))
        return pending(rules, state);
    if (order.verb == NO_VERB)
        gunpowder_open_turn(rules, state, dice, log);
    else if (order.verb == END)
        gunpowder_end_turn(rules, state, log);
    else
        obey(rules, state, order, dice, log);
    gunpowder_take_stock(rules, state, log);
    return pending(rules, state);
}

static Outcome outcome(const Settings *rules, const State *state, Reading *readings)
{
    const Statistics *tallies = &state->tallies;
    readings[CAME_TO_BLOWS] = (Reading){tallies->shots + tallies->charges > 0, 1};
    readings[TURNS] = (Reading){state->now.turn, 1};
    readings[SHOTS] = (Reading){tallies->shots, 1};
    readings[CHARGES] = (Reading){tallies->charges, 1};
    readings[FLANK_CHARGES] = (Reading){tallies->flank_charges, 1};
    for (int i = 0; i < SIDES; i++)
        readings[LOSSES + i] = (Reading){state->sides.at[i].lost, 1};
    return gunpowder_verdict(rules, state);
}

static bool is_dicing(const Settings *rules, const State *state)
{
    return gunpowder_dicing(state) != NO_SIDE || deployment_is_dicing(rules, state);
}

RULE_SET(gunpowder_rules) = {
    .name = "gunpowder",
    .settings_size = sizeof(Settings),
    .state_size = sizeof(State),
    .settings_fields = gunpowder_settings_fields,
    .state_fields = gunpowder_state_fields,
    .verbs = gunpowder_verbs,
    .rules = gunpowder_narrators,
    .reasons = reasons,
    .measures = measures,
    .small_throws = (const char *const[]){LANDSCAPE_THROWS, "army", "unit", "reserve", NULL},
    .lab_games = 2500,
    .guide = &gunpowder_guide,
    .map_kit = &gunpowder_map_kit,
    .prepare = gunpowder_prepare,
    .side = armies_side,
    .set_up = gunpowder_set_up,
    .turn = turns_number,
    .is_dicing = is_dicing,
    .pending = pending,
    .list_orders = gunpowder_list_orders,
    .check_order = gunpowder_check_order,
    .apply = apply,
    .playout = playout,
    .outcome = outcome,
    .describe = gunpowder_describe,
    .drill = gunpowder_drill,
    .scene = gunpowder_scene,
    .sheet = gunpowder_sheet,
    .kit = gunpowder_kit,
    .invariants = gunpowder_invariants,
    .edit = gunpowder_edit,
    .search = {.evaluate = gunpowder_evaluate, .turns_ahead = 3},
    .staging = &(const BattlePart){.troop_type = gunpowder_type_name,
                                   .ground_kind = gunpowder_ground_name,
                                   .stage = gunpowder_stage,
                                   .brief = gunpowder_brief,
                                   .report = gunpowder_report},
};
