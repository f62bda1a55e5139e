/* Dicing for a character, and for a plan from those that suit the mission, the odds and the ground. */
#include "wargame/general/situation.h"

enum { SLOW = 2 * BEAT /* how late a slow plan is in a race */, FEWEST_TO_CHOOSE_FROM = 4 };

int choice_of_character(const Situation *now)
{
    int chosen = army_of(now->settings, now->side)->character;
    return chosen == DICED ? random_below(now->random, repertoire_of(now->settings)->characters.count) : chosen;
}

/* A side may defend if it holds most of the objectives or, where there are none, if the scenario makes it the defender.
 */
Mission choice_of_mission(const Situation *now)
{
    int held = 0;
    EACH (const Prize, prize, now->ground.prizes)
        held += prize->holder == now->side;
    bool defends = now->ground.prizes.count ? 2 * held > now->ground.prizes.count : now->ground.defender == now->side;
    return defends ? MISSION_DEFENCE : MISSION_ATTACK;
}

static int units_in_hand(const Situation *now)
{
    int count = 0;
    EACH (const Body, body, now->own)
        count += !body->apart && (body->placed || now->hour.beat == DEPLOYING);
    return count;
}

static bool is_a_race(const Situation *now)
{
    int open = 0;
    EACH (const Prize, prize, now->ground.prizes)
        open += prize->holder == NO_SIDE;
    return now->hurried || 2 * open > now->ground.prizes.count;
}

static int liking_for(const Situation *now, const BattlePlan *plan)
{
    struct Likes likes = character_of(now)->likes;
    return plan->risk == RISK_SAFE ? likes.safe : plan->risk == RISK_FAIR ? likes.fair : likes.daring;
}

/* 0 if it suits, and FAR_AWAY if it is out of the question. */
static int misfit_of(const Situation *now, int index, Mission mission)
{
    const BattlePlan *plan = &repertoire_of(now->settings)->plans.at[index];
    bool in_force = now->mind->resolves.count > 0 && resolve_of(now->mind)->plan == index;
    if (plan->mission != (int)mission || in_force || liking_for(now, plan) == 0 ||
        units_in_hand(now) < plan->least_units || now->odds < plan->least_odds ||
        (plan->most_odds != FIELD_WORD && now->odds > plan->most_odds))
        return FAR_AWAY;
    int lateness = greater(posts_lateness(now, index), plan->slow && is_a_race(now) ? SLOW : 0);
    EACH (const WingPlan, wing, plan->wings)
        lateness = now->hurried ? greater(lateness, SLOW * wing->waits) : lateness;
    return lateness;
}

/* Where few plans suit, he makes up the number with those that come nearest, so as not to be foreseen; but not once the
 * battle has begun and he is in a hurry. */
int choice_of_plan(const Situation *now, Mission mission)
{
    const Repertoire *repertoire = repertoire_of(now->settings);
    int misfits[MOST_PLANS], chosen = -1, chances = 0;
    int fewest = now->hurried && now->mind->resolves.count > 0 ? 1 : FEWEST_TO_CHOOSE_FROM;
    for (int i = 0; i < repertoire->plans.count; i++)
        misfits[i] = misfit_of(now, i, mission);
    for (int i = 0; i < repertoire->plans.count; i++) {
        int better = 0, liking = liking_for(now, &repertoire->plans.at[i]);
        for (int other = 0; other < repertoire->plans.count; other++)
            better += misfits[other] < misfits[i];
        if (misfits[i] == FAR_AWAY || better >= fewest)
            continue;
        chances += liking;
        chosen = random_below(now->random, chances) < liking ? i : chosen;
    }
    return chosen;
}
