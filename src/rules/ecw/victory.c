/* The objective, and the end of the battle. */
#include "rules/ecw/ecw.h"

int ecw_units_left(const Settings *rules, const State *state, int side)
{
    int count = 0;
    EACH_UNIT (unit, state)
        count += side_of(unit) == side && unit->stands + unit->zone > 0 && arm_of(rules, unit) != GENERAL &&
                 !is_blind(rules, unit);
    EACH (const Reserve, one, state->reserves)
        count += roster_side(one->id) == side && rules->troops.at[one->type].arm != GENERAL;
    return count;
}

int ecw_units_in_objective(const Settings *rules, const State *state, int side)
{
    int count = 0;
    EACH_UNIT (unit, state)
        count += side_of(unit) == side && is_fighting(rules, unit) && !is_blind(rules, unit) &&
                 area_contains(&objective_of(rules)->area, point_offset(unit->at));
    return count;
}

void ecw_end(State *state, Ending ending, int winner, Log *log)
{
    state->ending = (int8_t)ending;
    state->winner = (int8_t)winner;
    log_event(log, RULE_ENDING, winner);
}

void ecw_judge(const Settings *rules, State *state, Log *log)
{
    bool inside[SIDES], broken[SIDES];
    for (int side = 0; side < SIDES; side++) {
        inside[side] = ecw_units_in_objective(rules, state, side) > 0;
        broken[side] = ecw_units_left(rules, state, side) <= rules->break_at;
    }
    /* It changes hands only when one side has it to itself. */
    if (inside[0] != inside[1] && state->holder != inside[1]) {
        state->holder = inside[1];
        log_event(log, RULE_OBJECTIVE, state->holder, .place = spot_of(objective_of(rules)->at));
    }
    if (broken[0] || broken[1])
        ecw_end(state, ENDING_BROKEN, broken[0] == broken[1] ? NO_SIDE : broken[0], log);
}
