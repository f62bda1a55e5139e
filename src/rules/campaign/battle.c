/* Battles: which comes next, and what comes of the result. They are fought elsewhere. */
#include "rules/campaign/campaign.h"

/* Whether a garrison has friends outside its walls. */
static bool has_relief(const Settings *rules, const State *state, Square square)
{
    Group garrison = campaign_garrison(rules, state, square);
    return group_at(rules, state, side_of(rules, group_first(garrison)), square) != garrison;
}

bool campaign_is_embattled(const Settings *rules, const State *state, Square square)
{
    if (!is_contested(rules, state, square))
        return false;
    if (!campaign_garrison(rules, state, square) || has_relief(rules, state, square))
        return true;
    EACH_ELEMENT (i, group_both_at(rules, state, square))
        if (state->elements.at[i].attacking)
            return true;
    return false;
}

Squares campaign_battles_due(const Settings *rules, const State *state)
{
    Squares due = {0};
    EACH_ELEMENT (i, group_on_map(rules, state, 0)) {
        Square square = state->elements.at[i].square;
        if (!state->elements.at[i].fought && group_first(group_at(rules, state, 0, square)) == i &&
            campaign_is_embattled(rules, state, square))
            due.at[due.count++] = square;
    }
    return due;
}

int campaign_defender(const Settings *rules, const State *state, Square square)
{
    return state->elements.at[group_first(group_at(rules, state, 0, square))].attacking;
}

static int throw_for_defences(const Settings *rules, const State *state, int side, Dice *dice, Log *log)
{
    log_cue(log, RULE_CUE, side, .place = spot_of(state->field));
    int defences = clamp(dice_sum(dice, side, "defences", &rules->defences_die), 0, MOST_DEFENCES);
    log_event(log, RULE_DEFENCES, side, .place = spot_of(state->field), .amount = defences);
    return defences;
}

void campaign_open_battle(const Settings *rules, State *state, Dice *dice, Log *log)
{
    Squares due = campaign_battles_due(rules, state);
    log_cue(log, RULE_CUE, NO_SIDE, .detail = &due);
    state->field = due.at[dice_pick(dice, NO_SIDE, "battle", due.count)];
    if (due.count > 1)
        log_event(log, RULE_BATTLE_ORDER, NO_SIDE, .place = spot_of(state->field), .detail = &due);
    int defender = campaign_defender(rules, state, state->field), attacker = other_side(defender);
    bool rematch = false;
    EACH_ELEMENT (i, group_both_at(rules, state, state->field))
        rematch |= state->elements.at[i].dug_in;
    log_event(log, RULE_BATTLE, attacker, piece_of(state, group_first(group_at(rules, state, attacker, state->field))),
              piece_of(state, group_first(group_at(rules, state, defender, state->field))),
              .place = spot_of(state->field), .amount = state->battles + 1, .success = rematch);
    for (int side = 0; side < SIDES; side++)
        state->armies.at[side].defences = (int8_t)(rematch ? throw_for_defences(rules, state, side, dice, log) : 0);
    campaign_begin_muster(rules, state, dice, log);
}

/* The result */

static void mark_battlefield(State *state, Result result)
{
    add_to_total(&state->battles, 1);
    if (state->battlefields.count == MOST_BATTLEFIELDS)
        items_remove(ITEMS(state->battlefields), state->battlefields.at);
    state->battlefields.at[state->battlefields.count++] =
        (Battlefield){state->battles, state->turn, state->field, (int8_t)result};
}

/* It is counted as it comes, so that a change of rule holds only from then on. */
static void wear_down(const Settings *rules, State *state, Log *log)
{
    if (!campaign_has_attrition(rules))
        return;
    add_to_total(&state->since_attrition, 1);
    if (state->since_attrition < rules->attrition_every)
        return;
    state->since_attrition = 0;
    add_to_total(&state->attrition, rules->attrition_units);
    log_event(log, RULE_ATTRITION, NO_SIDE, .amount = state->attrition);
}

/* Each unit comes from whichever element has lost fewest. */
static void lose_units(State *state, int side, Group losers, int units, Log *log)
{
    for (int lost = 0; lost < units; lost++) {
        Element *freshest = &state->elements.at[group_first(losers)];
        EACH_ELEMENT (i, losers)
            freshest = state->elements.at[i].units_lost < freshest->units_lost ? &state->elements.at[i] : freshest;
        freshest->units_lost = (int8_t)lesser(freshest->units_lost + 1, MOST_UNITS);
    }
    if (units > 0)
        log_event(log, RULE_LOSSES, side, piece_of(state, group_first(losers)), .place = spot_of(state->field),
                  .amount = units, .detail = &losers);
}

/* The smallest that has room, of those who have lost the field before their own fortress. */
static Group refugees(const Settings *rules, const State *state, Group losers)
{
    int smallest = NONE, fewest = INT32_MAX;
    EACH_ELEMENT (i, is_fortress(rules, state->field) && !group_besieged(state, losers) ? losers : 0) {
        int units = campaign_levy(rules, state, group_of(i), NO_CELL).units;
        if (units < fewest && campaign_would_stand_siege(rules, state, group_of(i), state->field)) {
            smallest = i;
            fewest = units;
        }
    }
    return smallest == NONE ? 0 : group_of(smallest);
}

/* The two sides go back to the blockade. */
static void break_off(const Settings *rules, State *state)
{
    EACH_ELEMENT (i, group_both_at(rules, state, state->field))
        state->elements.at[i].attacking = state->elements.at[i].dug_in = false;
    campaign_close_battle(state);
}

static void suffer_defeat(const Settings *rules, State *state, const Situation *situation, Result result, Log *log)
{
    int loser = other_side(result_winner(result));
    bool major = result_is_major(result), storm = is_case(situation, CASE_STORM);
    Group losers = group_at(rules, state, loser, state->field);
    EACH_ELEMENT (i, losers)
        state->elements.at[i].beaten = (int8_t)(1 + rules->beaten_turns);
    if (!rules->rosters)
        lose_units(state, loser, losers, major ? rules->major_defeat_costs : rules->minor_defeat_costs, log);
    state->side = (int8_t)loser;
    if (storm && losers & situation->defenders) {
        campaign_surrender(rules, state, losers, log);
        campaign_close_battle(state);
        return;
    }
    Group sheltered = refugees(rules, state, losers);
    if (sheltered)
        campaign_begin_siege(rules, state, sheltered, RULE_REFUGE, log);
    if (!campaign_fugitives(rules, state) || (storm && !major)) {
        break_off(rules, state);
        return;
    }
    state->phase = PHASE_RETREAT;
    state->routed = major;
}

/* An element that has no regiment left is no more. */
static void count_the_cost(const Settings *rules, State *state, Result result, Dice *dice, Log *log)
{
    for (int side = 0; side < SIDES; side++)
        campaign_count_the_cost(rules, state, side, result, dice, log);
    EACH_ELEMENT (i, group_both_at(rules, state, state->field)) {
        if (campaign_regiment_count(state, group_of(i)) > 0)
            continue;
        campaign_stop(state, i);
        log_event(log, RULE_BROKEN_UP, side_of(rules, i), piece_of(state, i), .place = spot_of(state->field),
                  .detail = &(Group){group_of(i)});
    }
}

void campaign_stand_down(State *state)
{
    EACH (Standing, standing, state->armies) {
        standing->fielded.count = 0;
        standing->defences = 0;
    }
    EACH (Regiment, regiment, state->regiments)
        regiment->harm = HARM_NONE;
}

void campaign_close_battle(State *state)
{
    state->phase = PHASE_BATTLES;
    state->field = NO_CELL;
    state->routed = false;
}

void campaign_settle_battle(const Settings *rules, State *state, Order order, Dice *dice, Log *log)
{
    Result result = order.arguments[0];
    int winner = result_winner(result);
    Square field = state->field;
    Situation situation = campaign_situation(rules, state, field);
    bool at_walls = is_case(&situation, CASE_STORM) || is_case(&situation, CASE_SALLY);
    EACH_ELEMENT (i, situation.attackers | situation.defenders) {
        Element *element = &state->elements.at[i];
        element->fought = true;
        element->dug_in = winner == NO_SIDE;
        element->unseen = false;
        element->still = 0;
    }
    mark_battlefield(state, result);
    if (winner != NO_SIDE) {
        add_to_total(&state->armies.at[winner].victories, 1);
        add_to_total(&state->armies.at[winner].major_victories, result_is_major(result));
    }
    log_event(log, winner == NO_SIDE ? RULE_DRAW : RULE_VICTORY, winner, .place = spot_of(field),
              .amount = state->battles, .success = winner == NO_SIDE ? at_walls : result_is_major(result));
    if (rules->rosters)
        count_the_cost(rules, state, result, dice, log);
    for (int side = 0; side < SIDES; side++) {
        int fate = order.arguments[1 + side];
        Group group =
            side_of(rules, group_first(situation.attackers)) == side ? situation.attackers : situation.defenders;
        campaign_judge_commander(rules, state, group, result, log);
        campaign_meet_fate(rules, state, group, fate == NONE ? FATE_UNHURT : fate, winner == other_side(side), log);
    }
    campaign_stand_down(state);
    if (!is_contested(rules, state, field)) {
        campaign_close_battle(state);
        campaign_vacate(rules, state, field, log);
    } else if (winner != NO_SIDE) {
        suffer_defeat(rules, state, &situation, result, log);
    } else if (campaign_garrison(rules, state, field) && !has_relief(rules, state, field)) {
        break_off(rules, state);
    } else {
        campaign_close_battle(state);
    }
    wear_down(rules, state, log);
}
