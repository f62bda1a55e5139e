/* Who has won is for the player's book to say. This is only what the roster and the objectives suggest. */
#include "rules/ownbook/ownbook.h"

int ownbook_units_left(const Settings *rules, const State *state, int side)
{
    return units_count(ITEMS(state->units), side) - units_blinds(rules, ITEMS(state->units), side) +
           units_count(ITEMS(state->now.reserves), side);
}

static int percent_lost(const Settings *rules, const State *state, int side)
{
    int lost = state->sides.at[side].units_lost, all = lost + ownbook_units_left(rules, state, side);
    return all ? 100 * lost / all : 100;
}

bool ownbook_is_broken(const Settings *rules, const State *state, int side)
{
    return percent_lost(rules, state, side) >= rules->breaking_point;
}

Order ownbook_reckoning(const Settings *rules, const State *state)
{
    int broken = ownbook_is_broken(rules, state, 1) - ownbook_is_broken(rules, state, 0);
    int lighter = percent_lost(rules, state, 1) - percent_lost(rules, state, 0);
    int lead = broken ? broken : objectives_lead(&state->now.holders) ? objectives_lead(&state->now.holders) : lighter;
    if (lead == 0)
        return (Order){RESULT, {NO_SIDE, FIELD_WORD}};
    int winner = lead < 0;
    return (Order){RESULT,
                   {winner, broken && 2 * percent_lost(rules, state, winner) <= percent_lost(rules, state, !winner)}};
}

BattleReport ownbook_report(const Settings *rules, const State *state)
{
    (void)rules;
    const Losses *sides = state->sides.at;
    return (BattleReport){is_conceded(state) ? other_side(state->now.conceded) : state->winner,
                          state->major && state->winner != NO_SIDE,
                          {sides[0].units_lost, sides[1].units_lost},
                          {sides[0].commander, sides[1].commander}};
}
