/* How a skirmish stands, for search. */
#include "rules/scifi/scifi.h"
#include "wargame/standing.h"

enum { UNIT = 100, OBJECTIVE = 200 };

/* A unit shoots as well with its last hit point as with its first. */
static int worth(const Settings *rules, const Unit *unit)
{
    int whole = UNIT / 2 + UNIT / 2 * unit->strength / type_of(rules, unit)->strength;
    return unit->pinned ? whole * 7 / 8 : whole;
}

/* Troops count for less, and objectives for more, as the turns run out. */
int scifi_evaluate(const Settings *rules, const State *state)
{
    int troops = UNIT * reserves_lead(&state->now.reserves), ground = OBJECTIVE * objectives_lead(&state->now.holders);
    for (int i = 0; i < state->units.count; i++)
        if (!is_blind(rules, &state->units.at[i]))
            troops += lead_for(side_of(&state->units.at[i]), worth(rules, &state->units.at[i]));

    return standing_with_objectives(troops, ground, rules->game.turns - state->now.turn + 1, 6 * UNIT);
}
