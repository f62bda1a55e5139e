/* The turn, and how the battle ends. */
#include "rules/gunpowder/gunpowder.h"

int gunpowder_units_left(const State *state, int side)
{
    return units_count(ITEMS(state->units), side) + units_count(ITEMS(state->now.reserves), side);
}

bool gunpowder_is_broken(const Settings *rules, const State *state, int side)
{
    int lost = state->sides.at[side].lost;
    return lost * 100 >= rules->breaks_at * (lost + gunpowder_units_left(state, side));
}

Outcome gunpowder_verdict(const Settings *rules, const State *state)
{
    if (is_conceded(state))
        return (Outcome){other_side(state->now.conceded), WON_BY_BREAKING, .conceded = true};
    bool first_broken = gunpowder_is_broken(rules, state, 0);
    if (first_broken != gunpowder_is_broken(rules, state, 1))
        return (Outcome){first_broken, WON_BY_BREAKING};
    int leader = objectives_leader(&state->now.holders);
    if (leader != NO_SIDE)
        return (Outcome){leader, WON_ON_OBJECTIVES};
    int lead = gunpowder_units_left(state, 0) - gunpowder_units_left(state, 1);
    return lead == 0 ? (Outcome){NO_SIDE, DRAWN} : (Outcome){lead < 0, WON_ON_UNITS};
}

BattleReport gunpowder_report(const Settings *rules, const State *state)
{
    int winner = gunpowder_verdict(rules, state).winner;
    return (BattleReport){
        .winner = winner,
        .major = winner != NO_SIDE && gunpowder_units_left(state, winner) >
                                          rules->major_odds * gunpowder_units_left(state, other_side(winner)),
        .units_lost = {state->sides.at[0].lost, state->sides.at[1].lost},
    };
}

/* Returns false if that was the last turn. */
static bool close_side(const Settings *rules, State *state, Phase next)
{
    state->just_moved = NO_UNIT;
    state->phase = (int8_t)next;
    return turns_close(rules, state);
}

static void end_battle(const Settings *rules, State *state, Log *log)
{
    close_side(rules, state, PHASE_OVER);
    log_event(log, RULE_END, gunpowder_verdict(rules, state).winner);
}

void gunpowder_open_turn(const Settings *rules, State *state, Dice *dice, Log *log)
{
    if (state->now.turn == 0) {
        state->just_moved = NO_UNIT;
        state->now.turn = 1;
        state->now.side = (int8_t)attacker_of(state);
    }
    state->phase = PHASE_ORDERS;
    turns_open(rules, state, dice, log);
}

void gunpowder_end_turn(const Settings *rules, State *state, Log *log)
{
    if (close_side(rules, state, PHASE_OPENING))
        turns_pass(rules, state);
    else
        end_battle(rules, state, log);
}

static bool has_more_to_do(const State *state)
{
    EACH (const Unit, unit, state->units)
        if (awaits_orders(state, unit))
            return true;
    return state->just_moved != NO_UNIT;
}

void gunpowder_take_stock(const Settings *rules, State *state, Log *log)
{
    if (state->phase == PHASE_OVER)
        return;
    if (gunpowder_is_broken(rules, state, 0) || gunpowder_is_broken(rules, state, 1))
        end_battle(rules, state, log);
    else if (state->phase == PHASE_ORDERS && !has_more_to_do(state))
        gunpowder_end_turn(rules, state, log);
}
