/* The sequence of play, and the rule set's entry in the contract. */
#include "rules/ownbook/ownbook.h"

#include "kernel/playout.h"
#include "wargame/landscape.h"
#include "wargame/standing.h"

static const char *const reasons[] = {[WON_MAJOR] = "major", [WON_MINOR] = "minor", [DRAWN] = "drawn", NULL};

enum { CAME_TO_BLOWS, TURNS, LOSSES };

static const Measure measures[] = {
    [CAME_TO_BLOWS] = {"came_to_blows", "The share of battles in which a hit is taken.", .share = true},
    [TURNS] = {"turns", "Turns that a battle lasts."},
    [LOSSES] = {"first_army_losses", "Units that the army named first loses."},
    [LOSSES + 1] = {"second_army_losses", "Units that the other army loses."},
    {0},
};

static bool is_over(const State *state)
{
    return state->phase == PHASE_OVER || is_conceded(state);
}

/* Whoever keeps the table answers for it in the general's turn too. */
int ownbook_pending(const Settings *rules, const State *state)
{
    if (is_over(state))
        return DECIDER_OVER;
    if (is_deploying(rules, state))
        return deployment_decider(rules, state);
    if (state->phase == PHASE_OPENING || state->phase == PHASE_GUESSING)
        return DECIDER_NOBODY;
    if (state->phase == PHASE_SETTING_OUT || state->phase == PHASE_COMMAND)
        return state->now.side;
    return state->player != NO_SIDE ? state->player : other_side(state->now.side);
}

bool ownbook_is_last_turn(const Settings *rules, const State *state)
{
    return state->now.side == state->field.defender && state->now.turn >= rules->game.turns;
}

static void next_turn(const Settings *rules, State *state)
{
    turns_pass(rules, state);
    state->phase = PHASE_OPENING;
}

static void end_turn(const Settings *rules, State *state)
{
    bool spent = !turns_close(rules, state);
    for (int side = 0; side < SIDES; side++)
        spent |=
            ownbook_units_left(rules, state, side) == 0 || (!state->fights_on && ownbook_is_broken(rules, state, side));
    EACH (Unit, unit, state->units) {
        unit->came_from = NO_CELL;
        unit->target = NO_UNIT;
        unit->old_carry = 0;
    }
    if (spent)
        state->phase = PHASE_RESULT;
    else
        next_turn(rules, state);
}

static void order_the_rest(const Settings *rules, State *state, Dice *dice, Log *log)
{
    for (int id; (id = ownbook_next_to_order(rules, state)) != NO_UNIT;)
        ownbook_command(rules, state, id, dice, log);
}

/* Each side has its chance to set out, the attacker first. */
static void done(const Settings *rules, State *state)
{
    if (state->phase == PHASE_SETTING_OUT) {
        state->phase = state->now.side == state->field.defender ? PHASE_OPENING : PHASE_SETTING_OUT;
        state->now.side = (int8_t)other_side(state->now.side);
        return;
    }
    state->player = state->phase == PHASE_COMMAND ? state->now.side : state->player;
    end_turn(rules, state);
}

static void go_on(const Settings *rules, State *state, Dice *dice, Log *log)
{
    if (state->phase == PHASE_OPENING) {
        turns_open(rules, state, dice, log);
        state->phase = PHASE_COMMAND;
    } else if (!ownbook_guess(rules, state, dice, log)) {
        end_turn(rules, state);
    }
}

static void obey(const Settings *rules, State *state, Order order, Dice *dice, Log *log)
{
    int side = ownbook_pending(rules, state), first = order.arguments[0];
    switch (order.verb) {
    case ASK:
        ownbook_command(rules, state, first == NO_UNIT ? ownbook_next_to_order(rules, state) : first, dice, log);
        break;
    case CHARGED:
    case PURSUE:
    case CHANCE:
        ownbook_answer(rules, state, order, dice, log);
        break;
    case ORDERS:
        state->phase = PHASE_TABLE;
        if (rules->activation == ALL_AT_ONCE)
            order_the_rest(rules, state, dice, log);
        else
            log_event(log, RULE_GENERAL_READY, side);
        break;
    case GUESS:
        order_the_rest(rules, state, dice, log);
        ownbook_begin_guessing(rules, state);
        state->phase = PHASE_GUESSING;
        break;
    case DONE:
        done(rules, state);
        break;
    case RESULT:
        state->winner = (int8_t)first;
        state->major = first != NO_SIDE && order.arguments[1] == 1;
        state->phase = PHASE_OVER;
        break;
    case PLAY_ON:
        log_event(log, RULE_PLAY_ON, side);
        state->fights_on |= ownbook_is_broken(rules, state, 0) || ownbook_is_broken(rules, state, 1);
        next_turn(rules, state);
        break;
    default:
        ownbook_take_news(rules, state, order, side, dice, log);
    }
}

static int apply(const Settings *rules, State *state, Order order, Dice *dice, Log *log)
{
    if (order.verb == CONCEDE)
        state->now.conceded = (int8_t)ownbook_pending(rules, state);
    else if (is_deploying(rules, state))
        ownbook_deploy(rules, state, order, dice, log);
    else if (order.verb == NO_VERB)
        go_on(rules, state, dice, log);
    else
        obey(rules, state, order, dice, log);
    if (is_over(state))
        log_event(log, RULE_ENDING, NO_SIDE);
    else
        squares_claim_all(rules, state, log);
    return ownbook_pending(rules, state);
}

static Order drill(const Settings *rules, const State *state, Random *random, Text *reason)
{
    (void)random;
    if (is_deploying(rules, state))
        return ownbook_drill_deployment(rules, state, reason);
    Order order;
    ownbook_list_orders(rules, state, &order);
    text_add(reason, order.verb == DONE     ? "the army is in place"
                     : order.verb == ORDERS ? "the general has looked over the field"
                     : order.verb == GUESS  ? "nobody is at the table to use the book"
                                            : "so the losses and the objectives suggest");
    return order;
}

static bool describe(const Settings *rules, const State *before, Order order, const State *after, Text *text)
{
    (void)rules;
    (void)order;
    text_add(text, after->hits > before->hits ? "hits are taken"
                   : is_over(after)           ? "the battle is over"
                                              : "play goes on");
    return true;
}

static Outcome outcome(const Settings *rules, const State *state, Reading *readings)
{
    BattleReport report = ownbook_report(rules, state);
    readings[CAME_TO_BLOWS] = (Reading){state->hits > 0, 1};
    readings[TURNS] = (Reading){state->now.turn, 1};
    for (int side = 0; side < SIDES; side++)
        readings[LOSSES + side] = (Reading){report.units_lost[side], 1};
    return (Outcome){report.winner,
                     report.winner == NO_SIDE ? DRAWN
                     : report.major           ? WON_MAJOR
                                              : WON_MINOR,
                     is_conceded(state)};
}

static const char *book(const Settings *rules)
{
    return rules->book.text;
}

static int turn(const Settings *rules, const State *state)
{
    return is_deploying(rules, state) || state->phase == PHASE_SETTING_OUT ? 0 : state->now.turn;
}

static int evaluate(const Settings *rules, const State *state)
{
    int lead = FRESH * (reserves_lead(&state->now.reserves) + objectives_lead(&state->now.holders));
    EACH (const Unit, unit, state->units)
        if (!is_blind(rules, unit))
            lead +=
                lead_for(side_of(unit), general_worth(strength_of(rules, unit), type_of(rules, unit)->profile.hits));
    return standing_of(lead, 3 * FRESH);
}

const PlainHooks ownbook_plain_hooks = {
    .set_up = ownbook_set_up,
    .pending = ownbook_pending,
    .list_orders = ownbook_list_orders,
    .check_order = ownbook_check_order,
    .apply = apply,
    .describe = describe,
    .drill = drill,
    .scene = ownbook_scene,
    .sheet = ownbook_sheet,
};

DEFINE_FOG_HOOKS(ownbook_plain_hooks)

RULE_SET(ownbook_rules) = {
    .name = "ownbook",
    .settings_size = sizeof(Settings),
    .state_size = sizeof(State),
    .settings_fields = ownbook_settings_fields,
    .state_fields = ownbook_state_fields,
    .verbs = ownbook_verbs,
    .rules = ownbook_narrators,
    .reasons = reasons,
    .measures = measures,
    .small_throws = (const char *const[]){LANDSCAPE_THROWS, "reserve", "spotting", "guess", NULL},
    .lab_games = 1000,
    .guide = &ownbook_guide,
    .map_kit = &ownbook_map_kit,
    .piece_kit = &ownbook_piece_kit,
    .prepare = ownbook_prepare,
    .side = armies_side,
    FOG_HOOKS,
    .playout = playout,
    .outcome = outcome,
    .kit = ownbook_kit,
    .invariants = ownbook_invariants,
    .edit = ownbook_edit,
    .turn = turn,
    .is_dicing = deployment_is_dicing,
    .general = &general_part,
    .clerk = &(const ClerkPart){book, ownbook_ledger},
    .secrets = SECRETS_FIELD,
    .forget = secrets_forget,
    .search = {.evaluate = evaluate, .turns_ahead = 3},
    .staging = &(const BattlePart){.troop_type = ownbook_type_name,
                                   .most_units = armies_most_units,
                                   .ground_kind = ownbook_ground_name,
                                   .worth = staging_worth,
                                   .fit = staging_fit_squares,
                                   .brief = ownbook_brief,
                                   .report = ownbook_report},
};
