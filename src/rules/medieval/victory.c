/* Battle points: one for breaking the enemy, one for putting their commander out, and one for more objectives. */
#include "rules/medieval/medieval.h"

int medieval_units_left(const Settings *rules, const State *state, int side)
{
    return units_count(ITEMS(state->units), side) - units_blinds(rules, ITEMS(state->units), side) +
           units_count(ITEMS(state->now.reserves), side);
}

int medieval_margin(const Settings *rules, const State *state, int side)
{
    int lost = state->sides.at[side].units_lost;
    return ((lost + medieval_units_left(rules, state, side)) * rules->breaking_point + 99) / 100 - lost;
}

bool medieval_is_beaten(const Settings *rules, const State *state, int side)
{
    return state->now.conceded == side || medieval_margin(rules, state, side) <= 0;
}

int medieval_points(const Settings *rules, const State *state, int side)
{
    int enemy = other_side(side);
    return medieval_is_beaten(rules, state, enemy) + (state->sides.at[enemy].fate != FATE_UNHURT) +
           (objectives_leader(&state->now.holders) == side && !medieval_is_beaten(rules, state, side));
}

Outcome medieval_verdict(const Settings *rules, const State *state)
{
    int first = medieval_points(rules, state, 0), second = medieval_points(rules, state, 1);
    if (first == second && !is_conceded(state))
        return (Outcome){NO_SIDE, first > 0 ? DRAWN_ON_POINTS : DRAWN_AT_NIGHTFALL};
    int winner = is_conceded(state) ? other_side(state->now.conceded) : second > first;
    return (Outcome){winner, (winner ? second : first) >= 2 ? WON_MAJOR : WON_MINOR, is_conceded(state)};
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
