/* The turn: waves that come on at its start, and victory at its end. */
#include "rules/scifi/scifi.h"

static void bring_on(const Settings *rules, State *state, const Wave *wave, Dice *dice, Log *log)
{
    int side = state->now.side, left = wave->units;
    log_cue(log, RULE_CUE, side);
    Compass edge = wave->edges.at[dice_pick(dice, side, "edge", wave->edges.count)];
    log_event(log, RULE_WAVE, side, .amount = edge, .detail = wave);
    for (int i = 0; i < state->units.count && left > 0; i++) {
        Unit *unit = &state->units.at[i];
        if (side_of(unit) != side || on_table(unit))
            continue;
        Square square = troops_entry(rules, state, unit->type, edge, NO_CELL);
        if (square == NO_CELL)
            continue;
        unit->square = square;
        left--;
        log_event(log, RULE_ARRIVAL, side, piece_of(unit), .place = spot_of(square));
        squares_claim(rules, state, unit, log);
    }
}

static bool has_units(const Settings *rules, const State *state, int side, bool in_play)
{
    for (int i = 0; i < state->units.count; i++)
        if (side_of(&state->units.at[i]) == side && on_table(&state->units.at[i]) == in_play &&
            !is_blind(rules, &state->units.at[i]))
            return true;
    return false;
}

void scifi_open_turn(const Settings *rules, State *state, Dice *dice, Log *log)
{
    turns_open(rules, state, dice, log);
    EACH (const Wave, wave, army_of(rules, state->now.side)->waves)
        if (wave->turn == state->now.turn && has_units(rules, state, state->now.side, false))
            bring_on(rules, state, wave, dice, log);
    state->stage = STAGE_CHOOSING;
}

const Wave *scifi_next_wave(const Settings *rules, const State *state, int side)
{
    bool still_to_open = side > state->now.side || (side == state->now.side && state->stage == STAGE_OPENING);
    const Wave *next = NULL;
    EACH (const Wave, wave, army_of(rules, side)->waves)
        if (wave->turn >= state->now.turn + !still_to_open && wave->turn <= (next ? next->turn - 1 : rules->game.turns))
            next = wave;
    return next;
}

bool scifi_expects_help(const Settings *rules, const State *state, int side)
{
    EACH (const Reserve, one, state->now.reserves)
        if (roster_side(one->id) == side && one->arrival.turn <= rules->game.turns)
            return true;
    return scifi_next_wave(rules, state, side) && has_units(rules, state, side, false);
}

static bool is_wiped_out(const Settings *rules, const State *state, int side)
{
    return !has_units(rules, state, side, true) && !scifi_expects_help(rules, state, side);
}

static void end_game(State *state, Log *log)
{
    state->stage = STAGE_OVER;
    state->activation.unit = NO_UNIT;
    log_event(log, RULE_ENDING, NO_SIDE);
}

void scifi_end_if_wiped_out(const Settings *rules, State *state, Log *log)
{
    if (is_wiped_out(rules, state, 0) || is_wiped_out(rules, state, 1))
        end_game(state, log);
}

void scifi_end_turn(const Settings *rules, State *state, Log *log)
{
    if (!turns_close(rules, state))
        end_game(state, log);
    else
        scifi_end_if_wiped_out(rules, state, log);
    if (state->stage == STAGE_OVER)
        return;
    turns_pass(rules, state);
    state->stage = STAGE_OPENING;
}

int scifi_army_strength(const Settings *rules, const State *state, int side)
{
    int strength = state->reinforcements.at[side];
    EACH (const Muster, unit, army_of(rules, side)->units)
        strength += rules->types.at[unit->type].strength;
    return strength;
}

Outcome scifi_verdict(const Settings *rules, const State *state)
{
    if (is_conceded(state))
        return (Outcome){other_side(state->now.conceded), WON_BY_WIPEOUT, .conceded = true};
    bool first_gone = is_wiped_out(rules, state, 0);
    if (first_gone != is_wiped_out(rules, state, 1))
        return (Outcome){first_gone, WON_BY_WIPEOUT};
    int leader = objectives_leader(&state->now.holders);
    if (leader != NO_SIDE)
        return (Outcome){leader, WON_ON_OBJECTIVES};
    int first_worse = state->sides.at[0].losses * scifi_army_strength(rules, state, 1) -
                      state->sides.at[1].losses * scifi_army_strength(rules, state, 0);
    if (rules->tie == TIE_DRAW || first_worse == 0)
        return (Outcome){NO_SIDE, DRAWN};
    return (Outcome){first_worse > 0, WON_ON_LOSSES};
}
