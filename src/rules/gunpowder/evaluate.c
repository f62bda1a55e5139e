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
    int troops = UNIT * reserves_lead(&state->now.reserves), ground = OBJECTIVE * objectives_lead(&state->now.holders);
    EACH (const Unit, unit, state->units)
        troops += lead_for(side_of(unit), worth(rules, unit));

    return standing_with_objectives(troops, ground, rules->game.turns - state->now.turn + 1, 3 * UNIT);
}
