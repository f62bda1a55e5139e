/* How a battle stands, for search. */
#include "rules/gunpowder/gunpowder.h"
#include "wargame/standing.h"

enum { UNIT = 100, OBJECTIVE = 100 };

/* A unit fights as well until its last hit as before its first. */
static int worth(const Settings *rules, const Unit *unit)
{
    return UNIT / 3 + 2 * UNIT / 3 * hits_left(rules, unit) / type_of(rules, unit)->hits;
}

int gunpowder_evaluate(const Settings *rules, const State *state)
{
    int troops = 0, ground = 0;
    EACH_UNIT (unit, state)
        troops += lead_for(side_of(unit), worth(rules, unit));
    for (int i = 0; i < state->reserves.count; i++)
        troops += lead_for(roster_side(state->reserves.at[i].id), UNIT);
    for (int i = 0; i < state->holders.count; i++)
        ground += lead_for(state->holders.at[i], OBJECTIVE);
    return standing_with_objectives(troops, ground, rules->turns - state->turn + 1, 3 * UNIT);
}
