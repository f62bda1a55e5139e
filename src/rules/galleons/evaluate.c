/* How a sea fight stands, for search. */
#include "rules/galleons/galleons.h"
#include "wargame/standing.h"

enum { SHIP = 100, CRIPPLED = 60, HURT = 6 };

/* How far it is on the way to being lost, in hundredths. */
static int distress(const Settings *rules, const Ship *ship)
{
    int hurts = 2 * ship->fire + ship->rudder + ship->rigging + 2 * ship->captain;
    return lesser(CRIPPLED * lesser(ship->damage, rules->crippled_at) / greater(rules->crippled_at, 1) + hurts * HURT,
                  SHIP);
}

/* The score counts for more, and the state of the ships for less, as night draws on. */
int galleons_evaluate(const Settings *rules, const State *state)
{
    int scored =
        SHIP * (galleons_score(rules, state, 0) - galleons_score(rules, state, 1)) / greater(rules->loss_points, 1);
    int fighting = 0;
    EACH_SHIP (ship, state)
        fighting -= lead_for(side_of(ship), is_afloat(ship) ? distress(rules, ship) : SHIP);
    int to_come = clamp(rules->turns - state->turn, 0, 4);
    return standing_of((fighting * to_come + scored * (5 - to_come)) / 5, 3 * SHIP / 2);
}
