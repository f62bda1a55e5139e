/* The sequence of play, and the rule set's entry in the contract. */
#include "rules/medieval/medieval.h"

#include "kernel/playout.h"
#include "wargame/landscape.h"

static const char *const reasons[] = {[WON_MAJOR] = "major",
                                      [WON_MINOR] = "minor",
                                      [DRAWN_ON_POINTS] = "level",
                                      [DRAWN_AT_NIGHTFALL] = "nightfall",
                                      NULL};

enum { CAME_TO_BLOWS, TURNS, FAILED_ORDERS, VOLLEYS, MELEES, ROUTS, COMMANDERS_OUT, LOSSES };

static const Measure measures[] = {
    [CAME_TO_BLOWS] = {"came_to_blows", "The share of battles with shooting or a melee.", .share = true},
    [TURNS] = {"turns", "Turns that a battle lasts."},
    [FAILED_ORDERS] = {"failed_orders", "The share of orders that fail.", .share = true},
    [VOLLEYS] = {"volleys", "Times in a battle that a unit shoots."},
    [MELEES] = {"melees", "Melees in a battle."},
    [ROUTS] = {"routs", "Units that run away in a battle."},
    [COMMANDERS_OUT] = {"commanders_out", "The share of commanders who are injured or slain.", .share = true},
    [LOSSES] = {"first_army_losses", "Units that the army named first loses."},
    [LOSSES + 1] = {"second_army_losses", "Units that the other army loses."},
    {0},
};

/* Before any orders, the shaken try to rally and then the impetuous to charge. */
static Next next_compulsory(const Settings *rules, const State *state)
{
    EACH (const Unit, unit, state->units)
        if (side_of(unit) == state->now.side && unit->shaken && !unit->activated)
            return (Next){NEXT_RALLY, unit};
    EACH (const Unit, unit, state->units) {
        const Unit *target =
            is_ready(state, unit) && type_of(rules, unit)->impetuous ? medieval_temptation(rules, state, unit) : NULL;
        if (target)
            return (Next){NEXT_CHARGE, unit, target};
    }
    return (Next){NEXT_BEGIN_ORDERS};
}

Next medieval_next(const Settings *rules, const State *state)
{
    if (state->phase == PHASE_NIGHTFALL || is_conceded(state) || medieval_margin(rules, state, 0) <= 0 ||
        medieval_margin(rules, state, 1) <= 0)
        return (Next){NEXT_NOTHING};
    if (is_deploying(rules, state))
        return (Next){NEXT_DEPLOY};
    if (state->phase == PHASE_OPENING)
        return (Next){NEXT_OPEN_TURN};
    if (state->phase == PHASE_COMPULSORY)
        return next_compulsory(rules, state);
    return (Next){medieval_has_orders(rules, state) ? NEXT_ASK : NEXT_END_TURN};
}

static int decider_of(const Settings *rules, const State *state, NextKind next)
{
    if (next == NEXT_DEPLOY)
        return deployment_decider(rules, state);
    return next == NEXT_ASK ? state->now.side : next == NEXT_NOTHING ? DECIDER_OVER : DECIDER_NOBODY;
}

static int pending(const Settings *rules, const State *state)
{
    return decider_of(rules, state, medieval_next(rules, state).kind);
}

static void end_turn(const Settings *rules, State *state)
{
    state->phase = turns_close(rules, state) ? PHASE_OPENING : PHASE_NIGHTFALL;
    if (state->phase == PHASE_OPENING)
        turns_pass(rules, state);
}

static void go_on(const Settings *rules, State *state, Next next, Dice *dice, Log *log)
{
    switch (next.kind) {
    case NEXT_DEPLOY:
        medieval_deploy(rules, state, NO_ORDER, dice, log);
        break;
    case NEXT_OPEN_TURN:
        turns_open(rules, state, dice, log);
        medieval_find_commanders(rules, state);
        state->phase = PHASE_COMPULSORY;
        break;
    case NEXT_RALLY:
        medieval_rally(rules, state, (Unit *)next.unit, dice, log);
        break;
    case NEXT_CHARGE:
        medieval_charge_unbidden(rules, state, (Unit *)next.unit, (Unit *)next.target, dice, log);
        break;
    case NEXT_BEGIN_ORDERS:
        state->phase = PHASE_ORDERS;
        break;
    default:
        end_turn(rules, state);
    }
}

static void obey(const Settings *rules, State *state, Order order, Dice *dice, Log *log)
{
    if (order.verb == CONCEDE) {
        state->now.conceded = (int8_t)pending(rules, state);
    } else if (order.verb < MOVE) {
        medieval_deploy(rules, state, order, dice, log);
    } else if (order.verb == END) {
        log_event(log, RULE_END_TURN, state->now.side);
        end_turn(rules, state);
    } else if (!medieval_activate(rules, state, order, dice, log) && rules->failure_ends_turn) {
        end_turn(rules, state);
    }
}

/* A step is one unit's action, and all that follows from it. */
static int apply(const Settings *rules, State *state, Order order, Dice *dice, Log *log)
{
    if (order.verb == NO_VERB)
        go_on(rules, state, medieval_next(rules, state), dice, log);
    else
        obey(rules, state, order, dice, log);
    medieval_clear_losses(state);
    squares_claim_all(rules, state, log);
    Next next;
    while ((next = medieval_next(rules, state)).kind >= NEXT_BEGIN_ORDERS)
        go_on(rules, state, next, dice, log);
    if (next.kind == NEXT_NOTHING)
        log_event(log, RULE_ENDING, NO_SIDE);
    return decider_of(rules, state, next.kind);
}

static Outcome outcome(const Settings *rules, const State *state, Reading *readings)
{
    const Statistics *tallies = &state->tallies;
    readings[CAME_TO_BLOWS] = (Reading){tallies->volleys + tallies->melees > 0, 1};
    readings[TURNS] = (Reading){state->now.turn, 1};
    readings[FAILED_ORDERS] = (Reading){tallies->failures, tallies->activations};
    readings[VOLLEYS] = (Reading){tallies->volleys, 1};
    readings[MELEES] = (Reading){tallies->melees, 1};
    readings[ROUTS] = (Reading){tallies->routs, 1};
    readings[COMMANDERS_OUT] = (Reading){0, SIDES};
    for (int i = 0; i < SIDES; i++) {
        readings[COMMANDERS_OUT].total += state->sides.at[i].fate != FATE_UNHURT;
        readings[LOSSES + i] = (Reading){state->sides.at[i].units_lost, 1};
    }
    return medieval_verdict(rules, state);
}

static int turn(const Settings *rules, const State *state)
{
    return is_deploying(rules, state) ? 0 : state->now.turn;
}

const PlainHooks medieval_plain_hooks = {
    .set_up = medieval_set_up,
    .pending = pending,
    .list_orders = medieval_list_orders,
    .check_order = medieval_check_order,
    .apply = apply,
    .describe = medieval_describe,
    .drill = medieval_drill,
    .scene = medieval_scene,
    .sheet = medieval_sheet,
};

DEFINE_FOG_HOOKS(medieval_plain_hooks)

RULE_SET(medieval_rules) = {
    .name = "medieval",
    .settings_size = sizeof(Settings),
    .state_size = sizeof(State),
    .settings_fields = medieval_settings_fields,
    .state_fields = medieval_state_fields,
    .verbs = medieval_verbs,
    .rules = medieval_narrators,
    .reasons = reasons,
    .measures = measures,
    .small_throws = (const char *const[]){LANDSCAPE_THROWS, "activation", "commander", "reserve", "spotting", NULL},
    .lab_games = 2500,
    .guide = &medieval_guide,
    .map_kit = &medieval_map_kit,
    .piece_kit = &medieval_piece_kit,
    .prepare = medieval_prepare,
    .side = armies_side,
    FOG_HOOKS,
    .playout = playout,
    .outcome = outcome,
    .kit = medieval_kit,
    .invariants = medieval_invariants,
    .edit = medieval_edit,
    .turn = turn,
    .is_dicing = deployment_is_dicing,
    .general = &general_part,
    .secrets = SECRETS_FIELD,
    .forget = secrets_forget,
    .search = {.evaluate = medieval_evaluate, .turns_ahead = 3},
    .staging = &(const BattlePart){.troop_type = medieval_type_name,
                                   .most_units = armies_most_units,
                                   .ground_kind = medieval_ground_name,
                                   .worth = staging_worth,
                                   .fit = staging_fit_squares,
                                   .brief = medieval_brief,
                                   .report = medieval_report},
};
