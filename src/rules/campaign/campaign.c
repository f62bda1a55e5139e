/* The sequence of play, and the rule set's entry in the contract. In a turn each side throws and moves, and then
 * there is a battle in every square that they share. */
#include "kernel/playout.h"
#include "rules/campaign/opponent/opponent.h"
#include "rules/campaign/words/words.h"

enum {
    BATTLES,
    DRAWN_BATTLES,
    FIRST_SIDE_VICTORIES,
    TURNS,
    FIRST_SIDE_POINTS,
    SECOND_SIDE_POINTS,
    COMMANDERS_SLAIN,
    IDLE
};
enum { IDLE_TURNS = 5 };

static const Measure measures[] = {
    [BATTLES] = {"battles", "Battles in a campaign."},
    [DRAWN_BATTLES] = {"drawn_battles", "The share of battles that are drawn.", .share = true},
    [FIRST_SIDE_VICTORIES] = {"first_side_victories", "The share of battles that the first side wins.", .share = true},
    [TURNS] = {"turns", "Turns that a campaign lasts."},
    [FIRST_SIDE_POINTS] = {"first_side_points", "The first side's campaign points."},
    [SECOND_SIDE_POINTS] = {"second_side_points", "The second side's campaign points."},
    [COMMANDERS_SLAIN] = {"commanders_slain", "Named commanders slain in a campaign."},
    [IDLE] = {"idle", "The share of campaigns with five turns together in which nothing moves or fights.",
              .share = true},
    {0},
};

static Side side(const Settings *rules, int which)
{
    return (Side){army_of(rules, which)->name.key, side_name(rules, which)};
}

static void end_moves(State *state)
{
    EACH (Element, element, state->elements)
        element->ready = false;
    state->phase = state->side == 0 ? PHASE_THROW : PHASE_BATTLES;
    state->side = (int8_t)other_side(state->side);
}

static void end_turn(const Settings *rules, State *state, Log *log)
{
    int lull = MOST_COUNTED;
    campaign_blockade(rules, state, log);
    for (int i = 0; i < state->elements.count; i++) {
        Element *element = &state->elements.at[i];
        lull = is_patrol(rules, state, i) ? lull : lesser(lull, element->still);
        element->still = (int8_t)lesser(element->still + 1, MOST_COUNTED);
        element->fought = false;
        element->beaten = (int8_t)greater(element->beaten - 1, 0);
        /* It may have started in a place, or been put there by hand. */
        campaign_occupy(rules, state, side_of(rules, i), element->square, NULL, log);
    }
    state->longest_lull = (int8_t)greater(state->longest_lull, lull);
    if (state->turn >= rules->turns) {
        campaign_end(rules, state, ENDING_TIME, log);
        return;
    }
    state->turn++;
    state->phase = PHASE_THROW;
    state->side = 0;
}

/* Does whatever needs neither a choice nor a throw. */
static void carry_on(const Settings *rules, State *state, Log *log)
{
    if (state->phase == PHASE_RETREAT) {
        Squares open = campaign_retreats(rules, state);
        if (open.count < 2)
            campaign_retreat(rules, state, open.count ? open.at[0] : NO_CELL, log);
    }
    if (state->phase == PHASE_MOVE && !campaign_movers(rules, state))
        end_moves(state);
    Ending ending = campaign_early_ending(rules, state);
    if (ending != ENDING_NONE)
        campaign_end(rules, state, ending, log);
    else if (state->phase == PHASE_BATTLES && campaign_battles_due(rules, state).count == 0)
        end_turn(rules, state, log);
}

static void step_unasked(const Settings *rules, State *state, Dice *dice, Log *log)
{
    if (state->phase == PHASE_THROW && state->side == 0) {
        log_event(log, RULE_TURN, NO_SIDE, .amount = state->turn);
        campaign_heal(rules, state, dice, log);
    }
    if (state->phase == PHASE_THROW) {
        campaign_reconnoitre(rules, state, dice, log);
        campaign_feed(rules, state, dice, log);
        campaign_refit(rules, state, dice, log);
        campaign_throw_to_move(rules, state, dice, log);
    } else if (state->phase == PHASE_BATTLES && campaign_battles_due(rules, state).count > 0) {
        campaign_open_battle(rules, state, dice, log);
    }
}

static int apply(const Settings *rules, State *state, Order order, Dice *dice, Log *log)
{
    int first = order.arguments[0], second = order.arguments[1];
    switch (order.verb) {
    case NO_VERB:
        step_unasked(rules, state, dice, log);
        break;
    case MOVE:
        campaign_move(rules, state, group_of(first), (Square)second, dice, log);
        break;
    case MARCH:
        campaign_move(rules, state, campaign_column(rules, state, (Square)first, (Square)second), (Square)second, dice,
                      log);
        break;
    case WAIT:
        campaign_wait(rules, state, log);
        break;
    case STORM:
    case SALLY:
        campaign_assault(rules, state, order.verb, (Square)first, log);
        break;
    case SPLIT:
    case JOIN:
    case TRANSFER:
        campaign_regroup(rules, state, order, log);
        break;
    case UNHARMED:
    case MAULED:
    case DESTROYED:
        state->regiments.at[first].harm = (int8_t)(order.verb - UNHARMED);
        log_event(log, RULE_NOTED, regiment_side(rules, first), .amount = first);
        break;
    case RESULT:
        campaign_settle_battle(rules, state, order, dice, log);
        break;
    case RETREAT:
        campaign_retreat(rules, state, (Square)first, log);
        break;
    default:
        campaign_muster(rules, state, order, dice, log);
    }
    carry_on(rules, state, log);
    return campaign_pending(rules, state);
}

static Outcome outcome(const Settings *rules, const State *state, Reading *readings)
{
    int victories = state->armies.at[0].victories, defeats = state->armies.at[1].victories;
    readings[BATTLES] = (Reading){state->battles, 1};
    readings[DRAWN_BATTLES] = (Reading){state->battles - victories - defeats, state->battles};
    readings[FIRST_SIDE_VICTORIES] = (Reading){victories, state->battles};
    readings[TURNS] = (Reading){state->turn, 1};
    readings[FIRST_SIDE_POINTS] = (Reading){campaign_points(rules, state, 0), 1};
    readings[SECOND_SIDE_POINTS] = (Reading){campaign_points(rules, state, 1), 1};
    readings[COMMANDERS_SLAIN] = (Reading){state->slain.count, 1};
    readings[IDLE] = (Reading){state->longest_lull >= IDLE_TURNS, 1};
    return (Outcome){.winner = campaign_winner(rules, state), .reason = state->ending - ENDING_GOAL};
}

static int turn(const Settings *rules, const State *state)
{
    (void)rules;
    return state->turn;
}

static bool has_fog(const Settings *rules)
{
    return rules->map_fog;
}

RULE_SET(campaign_rules) = {
    .name = "campaign",
    .settings_size = sizeof(Settings),
    .state_size = sizeof(State),
    .settings_fields = campaign_settings_fields,
    .state_fields = campaign_state_fields,
    .verbs = campaign_verbs,
    .rules = campaign_narrators,
    .reasons = &campaign_endings[ENDING_GOAL],
    .measures = measures,
    .small_throws = (const char *const[]){"troops", "defences", "battle", "character", "feint", "scouting", "recovery",
                                          "honour", NULL},
    .lab_games = 500,
    .guide = &campaign_guide,
    .map_kit = &campaign_map_kit,
    .piece_kit = &campaign_piece_kit,
    .prepare = campaign_prepare,
    .side = side,
    .set_up = campaign_set_up,
    .pending = campaign_pending,
    .list_orders = campaign_list_orders,
    .check_order = campaign_check_order,
    .apply = apply,
    .playout = playout,
    .outcome = outcome,
    .describe = campaign_describe,
    .drill = campaign_drill,
    .scene = campaign_scene,
    .sheet = campaign_sheet,
    .kit = campaign_kit,
    .invariants = campaign_invariants,
    .edit = campaign_edit,
    .turn = turn,
    .forget = campaign_forget,
    .has_fog = has_fog,
    .campaign = &campaign_hand_over,
};
