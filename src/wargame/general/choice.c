/* Dicing for a character, and for a plan from those that suit the mission, the odds and the ground. */
#include "wargame/general/situation.h"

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

static bool suits(const Situation *now, int index)
{
    const BattlePlan *plan = &repertoire_of(now->settings)->plans.at[index];
    return units_in_hand(now) >= plan->least_units && now->odds >= plan->least_odds &&
           (plan->most_odds == FIELD_WORD || now->odds <= plan->most_odds) && posts_flanks_are_open(now, index);
}

int choice_of_plan(const Situation *now, Mission mission)
{
    const Repertoire *repertoire = repertoire_of(now->settings);
    struct Likes likes = character_of(now)->likes;
    int chosen = -1, chances = 0, in_force = now->mind->resolves.count ? resolve_of(now->mind)->plan : -1;
    for (int i = 0; i < repertoire->plans.count; i++) {
        const BattlePlan *plan = &repertoire->plans.at[i];
        int liking = plan->risk == RISK_SAFE ? likes.safe : plan->risk == RISK_FAIR ? likes.fair : likes.daring;
        if (plan->mission != (int)mission || i == in_force || liking == 0 || !suits(now, i))
            continue;
        chances += liking;
        chosen = random_below(now->random, chances) < liking ? i : chosen;
    }
    return chosen;
}
