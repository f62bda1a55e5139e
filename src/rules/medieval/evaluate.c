/* How a battle stands, for search. */
#include "rules/medieval/medieval.h"
#include "wargame/standing.h"

enum { UNIT = 100, COMMANDER = 200, OBJECTIVE = 100 };

static int worth(const Settings *rules, const Unit *unit)
{
    int whole =
        UNIT / 4 + UNIT / 2 * unit->figures / type_of(rules, unit)->figures + (is_weak(rules, unit) ? 0 : UNIT / 4);
    return unit->shaken ? whole * 2 / 3 : whole;
}

int medieval_evaluate(const Settings *rules, const State *state)
{
    int lead = UNIT * reserves_lead(&state->now.reserves) + OBJECTIVE * objectives_lead(&state->now.holders);
    EACH (const Unit, unit, state->units)
        lead += is_blind(rules, unit) ? 0 : lead_for(side_of(unit), worth(rules, unit));
    for (int side = 0; side < SIDES; side++)
        lead -= lead_for(side, state->sides.at[side].fate == FATE_UNHURT ? 0 : COMMANDER);
    return standing_of(lead, 3 * UNIT);
}
