/* Each beat's orders: how far each unit is to go, so that its wing keeps its line and the wings arrive together. */
#include "wargame/general/marches.h"

enum {
    LEEWAY = 5,          /* a unit may get so far ahead of its line */
    OUT_OF_ITS_WAY = 50, /* ...and go so far to one side for an objective, */
    HEAD_START = 8,      /* if the enemy would be there no more than so much sooner */
    WITHIN_CALL = 35,    /* of an objective that the enemy has in the midst of a defence */
};

static void assign(const Situation *now, const Body *body, Stance stance, Point station)
{
    Mind *mind = now->mind;
    mind->duties.at[mind->duties.count++] = (Duty){body->id, (int8_t)stance, station};
}

static int time_to(const Body *body, Offset place)
{
    return body->placed && body->pace > 0 && !body->apart ? BEAT * offset_distance(body->at, place) / body->pace
                                                          : FAR_AWAY;
}

/* Whether it is the one to race for an objective that nobody holds. */
static bool is_racing(const Situation *now, const March *march, const Body *body)
{
    EACH (const Prize, prize, now->ground.prizes) {
        if (prize->holder != NO_SIDE || body->follows ||
            abs(prize->at.x - situation_recall(now, march->wing->post).x) > OUT_OF_ITS_WAY)
            continue;
        int time = time_to(body, prize->at);
        bool first = true;
        EACH (const Body, other, now->own)
            first = first && (other->follows || other->keeps || time_to(other, prize->at) >= time);
        EACH (const Body, enemy, now->enemy)
            first = first && time_to(enemy, prize->at) + HEAD_START >= time;
        if (first)
            return true;
    }
    return false;
}

/* Whether the enemy holds an objective in the midst of a defence, and it is near enough to do something about that. */
static bool is_besieging(const Situation *now, const Body *body)
{
    EACH (const Prize, prize, now->ground.prizes)
        if (prize->holder == other_side(now->side) && prize->at.y <= now->centre.y &&
            offset_distance(body->at, prize->at) <= WITHIN_CALL)
            return !body->keeps;
    return false;
}

/* The share of its way that will bring it there in `time`; or, if it has none to spare, more than it can go. */
static Point next_bound(const Situation *now, const March *march, int member, int time)
{
    const Path *path = &march->paths[member];
    int stride = now->hurried || march_time_for(march, member) + BEAT > time
                     ? 2 * march->members.at[member].pace
                     : BEAT * (path->length + march->beyond) / time + LEEWAY;
    return path->by.at[lesser((stride + LENGTH / 2) / LENGTH, path->by.count - 1)];
}

static void order_march(const Situation *now, const March *march, int time)
{
    bool defending = is_defending(now), waits = now->mind->age <= march->plan->waits && !now->hurried;
    for (int i = 0; i < march->members.count; i++) {
        const Body *body = &march->members.at[i];
        const Path *path = &march->paths[i];
        if (defending ? is_besieging(now, body) : body->gap <= ENGAGED || body->keeps || is_racing(now, march, body))
            continue;
        if (stays_put(now, body))
            assign(now, body, STANCE_STAND, path->by.at[0]);
        else if (waits || path->length == FAR_AWAY)
            assign(now, body, STANCE_HOLD, path->by.at[0]);
        else if (path->length <= LENGTH && (defending || march->arrived))
            assign(now, body, STANCE_HOLD, path->end);
        else
            assign(now, body, STANCE_MARCH, next_bound(now, march, i, time));
    }
}

/* When a wing of the defence goes in, those that shoot from behind defences stay there, unless all are needed. */
static void keep_to_the_works(const Situation *now)
{
    const Resolve *resolve = resolve_of(now->mind);
    if (!is_defending(now) || cues_all_are_needed(now))
        return;
    EACH (const Body, body, now->own) {
        int wing = wing_of(resolve, body->id);
        if (body->dug_in && body->reach > LENGTH && wing != NO_WING && resolve->wings.at[wing].loosed)
            assign(now, body, STANCE_STAND, situation_note(now, body->at));
    }
}

void duties_by_plan(const Situation *now)
{
    Resolve *resolve = resolve_of(now->mind);
    March marches[MOST_WINGS];
    int count = 0, together = 0;
    bool all_arrived = true, any_gone = false;
    cues_listen(now);
    for (int i = 0; i < wings_in(now->settings, resolve); i++) {
        bool concerted = plan_of(now->settings, resolve)->wings.at[i].cue == CUE_THE_OTHERS;
        any_gone |= concerted && resolve->wings.at[i].loosed;
        if (resolve->wings.at[i].loosed || resolve->wings.at[i].post == NO_POINT ||
            resolve->wings.at[i].from == NO_POINT)
            continue;
        March *march = &marches[count++];
        march_plot(now, i, march);
        together = concerted ? greater(together, march->time) : together;
        all_arrived &= !concerted || march->arrived;
    }
    for (March *march = marches; march < marches + count; march++) {
        if (cues_has_come(now, march, all_arrived || (any_gone && march->arrived)))
            march->wing->loosed = (int8_t)now->hour.turn;
        else
            order_march(now, march, march->plan->cue == CUE_THE_OTHERS ? together : march->time);
    }
    keep_to_the_works(now);
}

void duties_to_withdraw(const Situation *now)
{
    Paths paths;
    paths_survey(now, (Offset){now->centre.x, now->least.y}, &paths);
    EACH (const Body, body, now->own) {
        if (!body->placed || body->apart)
            continue;
        Path path = paths_find(now, &paths, body, (Offset){body->at.x, now->least.y});
        assign(now, body, STANCE_WITHDRAW, path.by.at[lesser(2 * body->pace / LENGTH + 1, path.by.count - 1)]);
    }
}

void duties_to_stand(const Situation *now)
{
    EACH (const Body, body, now->own)
        if (body->placed && !body->apart)
            assign(now, body, body->keeps ? STANCE_STAND : STANCE_HOLD, situation_note(now, body->at));
}
