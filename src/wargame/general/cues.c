/* When a wing is let loose. Besides its own cue, the state of the battle or the want of time may call for it. */
#include "wargame/general/marches.h"

enum {
    HARD_PRESSED = 85, /* the percentage of his fortune below which he needs every unit */
    TIME_TO_FIGHT = 3, /* beats */
    BEATS_TO_FORM = 4, /* the most that a wing may spend on its way, */
    RACING_BEATS = 3,  /* with objectives to be taken, */
    HURRIED_BEATS = 2, /* and in a hurry; */
    USUAL_WAY = 80,    /* with more for a way that is longer than this */
};

void cues_listen(const Situation *now)
{
    bool fighting = now->mind->fighting > 0 || now->fortune != now->mind->fortune;
    EACH (const Body, body, now->own)
        fighting |= body->gap <= ENGAGED && !body->apart;
    add_to_total(&now->mind->fighting, fighting);
}

bool cues_all_are_needed(const Situation *now)
{
    return 100 * now->fortune < HARD_PRESSED * now->mind->fortune ||
           (!now->winning && now->hour.beats_left <= TIME_TO_FIGHT);
}

/* Whether it must go now, to have time for a fight at the end. */
static bool is_short_of_time(const Situation *now, const March *march)
{
    int longest = 0;
    EACH (const Body, body, march->members)
        longest = greater(longest, body->pace ? body->gap / body->pace : 0);
    return !now->winning && now->hour.beats_left <= lesser(longest, now->hour.beats_left / 2) + TIME_TO_FIGHT;
}

static int beats_for_a_long_way(const Situation *now, const March *march)
{
    int way = offset_distance(situation_recall(now, march->wing->from), situation_recall(now, march->wing->post));
    int pace = FAR_AWAY;
    EACH (const Body, body, march->members)
        pace = body->follows || body->pace == 0 ? pace : lesser(pace, body->pace);
    return way > USUAL_WAY ? 1 + (way - USUAL_WAY + pace - 1) / pace : 0;
}

static bool has_taken_too_long(const Situation *now, const March *march)
{
    if (is_defending(now))
        return false;
    const WingPlan *plan = march->plan;
    int age = now->mind->age - beats_for_a_long_way(now, march);
    if (now->hurried)
        return age > HURRIED_BEATS || plan->goes == GOES_BEHIND || plan->stands == SECTOR_CENTRE;
    return 2 * now->mind->age > now->hour.beats_left ||
           (plan->cue <= CUE_THE_OTHERS && age > (now->ground.prizes.count > 0 ? RACING_BEATS : BEATS_TO_FORM));
}

bool cues_has_come(const Situation *now, const March *march, bool others_ready)
{
    if (cues_all_are_needed(now) || is_short_of_time(now, march) || has_taken_too_long(now, march))
        return true;
    switch (march->plan->cue) {
    case CUE_ARRIVING:
        return march->arrived || march->engaged;
    case CUE_THE_OTHERS:
        return others_ready || march->engaged;
    case CUE_FIGHTING:
        return now->mind->fighting > 0;
    case CUE_SIGNAL:
        return now->mind->fighting > character_of(now)->patience;
    default:
        return false;
    }
}
