/* How a battle stands, for search. */
#include "rules/ecw/ecw.h"
#include "wargame/standing.h"

enum { UNIT = 100, OBJECTIVE = 150, NEAR = 160 /* tenths of an inch */ };

/* A stand in the Rally Zone is half lost. A unit is worth more the nearer it is to the objective. */
static int worth(const Settings *rules, const Unit *unit)
{
    int whole = UNIT * (2 * unit->stands + unit->zone) / (2 * troop_of(rules, unit)->stands.count);
    if (arm_of(rules, unit) == GUN || unit->stands == 0)
        return whole / 2;
    int distance = offset_distance(point_offset(unit->at), point_offset(objective_of(rules)->at));
    return whole + whole * greater(NEAR - distance, 0) / (2 * NEAR);
}

int ecw_evaluate(const Settings *rules, const State *state)
{
    int troops = UNIT * reserves_lead(&state->reserves);
    EACH_UNIT (unit, state)
        troops +=
            arm_of(rules, unit) == GENERAL || is_blind(rules, unit) ? 0 : lead_for(side_of(unit), worth(rules, unit));
    return standing_with_objectives(troops, lead_for(state->holder, OBJECTIVE), 2 * (rules->decks - state->deck + 1),
                                    3 * UNIT);
}
