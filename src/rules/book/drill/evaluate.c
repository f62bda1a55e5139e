/* How a battle stands, for search. */
#include "rules/book/drill/drill.h"
#include "wargame/standing.h"

enum { UNIT = 100, OBJECTIVE = 100, POINT = 25, LEAD = 50 };

/* A unit may fight as well until its last hit as before its first. */
static int worth(const Settings *rules, const Unit *unit)
{
    return UNIT / 3 + 2 * UNIT / 3 * strength_of(rules, unit) / full_strength(rules, unit);
}

/* Whatever the rulebook counts as winning, it is worth something to be so now. */
int book_evaluate(const Settings *rules, const State *state)
{
    int troops = UNIT * reserves_lead(&state->now.reserves);
    int ground = OBJECTIVE * objectives_lead(&state->now.holders) +
                 POINT * (state->sides.at[0].points - state->sides.at[1].points) +
                 lead_for(book_verdict(rules, state).winner, LEAD);
    EACH (const Unit, unit, state->units)
        troops += is_blind(rules, unit) ? 0 : lead_for(side_of(unit), worth(rules, unit));
    return standing_with_objectives(troops, ground, rules->game.turns - state->now.turn + 1, 3 * UNIT);
}
