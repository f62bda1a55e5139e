/* Battles: which comes next, what the table is to be, and what comes of the result. They are fought elsewhere. */
#include "rules/campaign/campaign.h"

#include <string.h>

Squares campaign_battles_due(const Settings *rules, const State *state)
{
    Squares due = {0};
    EACH_ELEMENT (i, group_on_map(rules, state, 0)) {
        Square square = state->elements.at[i].square;
        if (!state->elements.at[i].fought && group_first(group_at(rules, state, 0, square)) == i &&
            group_at(rules, state, 1, square))
            due.at[due.count++] = square;
    }
    return due;
}

int campaign_defender(const Settings *rules, const State *state, Square square)
{
    return state->elements.at[group_first(group_at(rules, state, 0, square))].attacking;
}

static Group combatants(const Settings *rules, const State *state)
{
    return group_at(rules, state, 0, state->field) | group_at(rules, state, 1, state->field);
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
    EACH_ELEMENT (i, combatants(rules, state))
        rematch |= state->elements.at[i].dug_in;
    log_event(log, RULE_BATTLE, attacker, piece_of(group_first(group_at(rules, state, attacker, state->field))),
              piece_of(group_first(group_at(rules, state, defender, state->field))), .place = spot_of(state->field),
              .amount = state->battles + 1, .success = rematch);
    for (int side = 0; side < SIDES; side++)
        state->armies.at[side].defences = (int8_t)(rematch ? throw_for_defences(rules, state, side, dice, log) : 0);
    campaign_begin_muster(rules, state, dice, log);
}

/* The hand-over */

/* A river lies between the armies only if every attacker came over one. */
static Crossing attackers_crossed(const State *state, Group attackers)
{
    Crossing crossed = CROSSING_NONE;
    EACH_ELEMENT (i, attackers) {
        if (state->elements.at[i].crossed == CROSSING_NONE)
            return CROSSING_NONE;
        crossed = greater(crossed, state->elements.at[i].crossed);
    }
    return crossed;
}

static BattleForce force_of(const Settings *rules, const State *state, int side, Arena *arena)
{
    const Standing *standing = &state->armies.at[side];
    Group group = group_at(rules, state, side, state->field);
    Text notes = text_new(arena);
    int named = 0;
    EACH_ELEMENT (i, group) {
        text_separate(&notes, named++, group_size(group), " and ");
        text_add(&notes, detachment_of(rules, i)->name.text);
    }
    if (group_baggage(state, group))
        text_format(&notes, ", with the %s", rules->baggage_name.text);
    BattleForce force = {
        .units = standing->fielded.count,
        .notes = notes.data,
        .commander = campaign_leader_text(arena, rules, state, group),
        .troops.count = standing->fielded.count,
        .defences = standing->defences,
    };
    for (int i = 0; i < standing->fielded.count; i++)
        force.troops.at[i].type = standing->fielded.at[i];
    return force;
}

static void set_out_battle(const Settings *rules, const State *state, Arena *arena, Battle *battle)
{
    const Country *country = country_at(rules, state->field);
    const int crossings[] = {[CROSSING_BRIDGE] = rules->bridge_crossings, [CROSSING_FORD] = rules->ford_crossings};
    int defender = campaign_defender(rules, state, state->field);
    Crossing crossed = attackers_crossed(state, group_at(rules, state, other_side(defender), state->field));
    *battle = (Battle){
        .place = name_of(rules, state->field),
        .cell = state->field,
        .terrain = country->kind.name.text,
        .crossings = crossings[crossed],
        .defender = defender,
    };
    if (battle->crossings)
        battle->terrain = arena_format(arena, "%s, with a river between the armies", battle->terrain);
    EACH (const Feature, feature, country->features)
        if (feature->count > 0)
            battle->features.at[battle->features.count++] =
                (BattleFeature){feature->ground, feature->count, feature->size};
    for (int side = 0; side < SIDES; side++)
        battle->forces[side] = force_of(rules, state, side, arena);
}

static Order result_of(const Settings *rules, State *state, const Battle *battle, const BattleReport *report)
{
    (void)battle;
    (void)rules;
    (void)state;
    int margin = report->winner == NO_SIDE ? 0 : 1 + report->major;
    Order order = {RESULT, {report->winner == 0 ? RESULT_DRAW - margin : RESULT_DRAW + margin}};
    for (int side = 0; side < SIDES; side++)
        order.arguments[1 + side] = report->commanders[side] == FATE_UNHURT ? NONE : (int)report->commanders[side];
    return order;
}

static int victor_of(const Settings *rules, Order order, const State *after)
{
    (void)rules;
    (void)after;
    return result_winner(order.arguments[0]);
}

static BattleRules battle_rules(const Settings *rules)
{
    return rules->battle;
}

static void show_troops(State *state, const Battle *battle)
{
    for (int side = 0; side < SIDES; side++) {
        Units *fielded = &state->armies.at[side].fielded;
        fielded->count = battle->forces[side].troops.count;
        for (int i = 0; i < fielded->count; i++)
            fielded->at[i] = battle->forces[side].troops.at[i].type;
    }
}

const CampaignPart campaign_hand_over = {set_out_battle, battle_rules, result_of, NULL, victor_of, show_troops};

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
    if (rules->attrition_every == FIELD_WORD || rules->attrition_units == 0)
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
        log_event(log, RULE_LOSSES, side, piece_of(group_first(losers)), .place = spot_of(state->field),
                  .amount = units, .detail = &losers);
}

static void suffer_defeat(const Settings *rules, State *state, int loser, bool major, Log *log)
{
    Standing *victor = &state->armies.at[other_side(loser)];
    add_to_total(&victor->victories, 1);
    add_to_total(&victor->major_victories, major);
    Group losers = group_at(rules, state, loser, state->field);
    EACH_ELEMENT (i, losers)
        state->elements.at[i].beaten = (int8_t)(1 + rules->beaten_turns);
    lose_units(state, loser, losers, major ? rules->major_defeat_costs : rules->minor_defeat_costs, log);
    state->phase = PHASE_RETREAT;
    state->side = (int8_t)loser;
    state->routed = major;
}

void campaign_stand_down(State *state)
{
    EACH (Standing, standing, state->armies) {
        standing->fielded.count = 0;
        standing->defences = 0;
    }
}

void campaign_close_battle(State *state)
{
    state->phase = PHASE_BATTLES;
    state->field = NO_CELL;
    state->routed = false;
}

void campaign_settle_battle(const Settings *rules, State *state, Order order, Log *log)
{
    Result result = order.arguments[0];
    int winner = result_winner(result);
    EACH_ELEMENT (i, combatants(rules, state)) {
        state->elements.at[i].fought = true;
        state->elements.at[i].dug_in = winner == NO_SIDE;
    }
    mark_battlefield(state, result);
    log_event(log, winner == NO_SIDE ? RULE_DRAW : RULE_VICTORY, winner, .place = spot_of(state->field),
              .amount = state->battles, .success = result_is_major(result));
    for (int side = 0; side < SIDES; side++) {
        int fate = order.arguments[1 + side];
        campaign_meet_fate(rules, state, side, fate == NONE ? FATE_UNHURT : fate, winner == other_side(side), log);
    }
    campaign_stand_down(state);
    if (winner == NO_SIDE)
        campaign_close_battle(state);
    else
        suffer_defeat(rules, state, other_side(winner), result_is_major(result), log);
    wear_down(rules, state, log);
}
