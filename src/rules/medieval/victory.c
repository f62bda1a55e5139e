/* Battle points: one for breaking the enemy, and one for putting their commander out. */
#include "rules/medieval/medieval.h"

int medieval_units_left(const State *state, int side)
{
    int left = 0;
    EACH (const Unit, unit, state->units)
        left += side_of(unit) == side;
    return left;
}

int medieval_margin(const Settings *rules, const State *state, int side)
{
    int lost = state->sides.at[side].units_lost;
    return ((lost + medieval_units_left(state, side)) * rules->breaking_point + 99) / 100 - lost;
}

int medieval_points(const Settings *rules, const State *state, int side)
{
    int enemy = other_side(side);
    return (medieval_margin(rules, state, enemy) <= 0) + (state->sides.at[enemy].fate != FATE_UNHURT);
}

Outcome medieval_verdict(const Settings *rules, const State *state)
{
    int first = medieval_points(rules, state, 0), second = medieval_points(rules, state, 1);
    if (first == second)
        return (Outcome){NO_SIDE, first > 0 ? DRAWN_ON_POINTS : DRAWN_AT_NIGHTFALL};
    return (Outcome){second > first, greater(first, second) == 2 ? WON_MAJOR : WON_MINOR};
}

BattleReport medieval_report(const Settings *rules, const State *state)
{
    Outcome outcome = medieval_verdict(rules, state);
    const Command *sides = state->sides.at;
    return (BattleReport){outcome.winner,
                          outcome.reason == WON_MAJOR,
                          {sides[0].units_lost, sides[1].units_lost},
                          {sides[0].fate, sides[1].fate}};
}
