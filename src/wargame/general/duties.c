/* Each beat's orders: how far each unit is to go, so that its wing keeps its line and the wings arrive together; and
 * which wings have had their cue. */
#include "wargame/general/situation.h"

enum {
    ENGAGED = 20,      /* an enemy so near is a unit's own affair */
    ARRIVED = 12,      /* a wing is in place when its units are so near their own, on the whole */
    WIDEST_LINE = 7,   /* in units */
    FOLLOWING = 5,     /* a reserve keeps so far behind the rest */
    STRAGGLING = 10,   /* in tenths of a beat: a wing waits no longer for its last unit than for the usual one */
    LEEWAY = 5,        /* a unit may get so far ahead of its line */
    HARD_PRESSED = 85, /* the fortune at which every wing is needed */
    TIME_TO_FIGHT = 3, /* beats */
    HEAD_START = 15, /* in tenths of a beat: how much later than the enemy a unit may reach an objective, and still race
                        for it */
    OUT_OF_ITS_WAY = 30,
    WING_ENGAGED = 33,
    SLACK = 10,
    KEEP_SPREAD = 70,
    COLUMN = 2,
    HASTY = 1,
    HOLD_ENGAGED = 0,
};

/* A wing that has yet to have its cue. Times are in tenths of a beat. */
typedef struct {
    const WingPlan *plan;
    Wing *wing;
    Bodies members;
    Path paths[MOST_UNITS];
    int beyond; /* how far its post is past where the paths lead */
    int time;
    bool arrived, engaged;
} March;

static void assign(const Situation *now, const Body *body, Stance stance, Point station)
{
    Mind *mind = now->mind;
    mind->duties.at[mind->duties.count++] = (Duty){body->id, (int8_t)stance, station};
}

static bool is_defence(const Situation *now)
{
    return plan_of(now->settings, resolve_of(now->mind))->mission == MISSION_DEFENCE;
}

static bool stays_put(const Situation *now, const Body *body)
{
    return body->keeps || (body->dug_in && is_defence(now));
}

/* A reserve follows the rest, and edges towards where it will be wanted. */
static Offset place_behind(const Situation *now, const March *march)
{
    const Resolve *resolve = resolve_of(now->mind);
    Offset post = situation_recall(now, march->wing->post);
    Bodies rest;
    rest.count = 0;
    EACH (const Body, body, now->own)
        if (!body->apart && wing_of(resolve, body->id) != march->wing - resolve->wings.at)
            rest.at[rest.count++] = *body;
    if (!is_defence(now))
        post.y = greater(situation_middle(&rest, post).y - FOLLOWING, situation_recall(now, march->wing->from).y);
    if (march->plan->aims == AIM_AT_WEAKEST && !is_defence(now)) {
        march->wing->aim = situation_note(now, posts_aim(now, march->plan, post));
        post.x = situation_recall(now, march->wing->aim).x;
    }
    return post;
}

static Offset next_place(const Situation *now, March *march)
{
    Wing *wing = march->wing;
    Offset post = situation_recall(now, wing->post), middle = situation_middle(&march->members, post);
    if (march->plan->goes == GOES_BEHIND)
        return place_behind(now, march);
    if (wing->via == NO_POINT || wing->rounded)
        return post;
    Offset via = situation_recall(now, wing->via);
    wing->rounded = middle.y >= via.y - LENGTH || abs(middle.x - via.x) <= LENGTH;
    march->beyond = wing->rounded ? 0 : offset_distance(via, post);
    return wing->rounded ? post : via;
}

/* A wing that advances forms a line abreast, with its followers behind. One that holds keeps the shape that it has. */
static Offset slot_for(const Situation *now, const March *march, Offset place, int member)
{
    const Body *body = &march->members.at[member];
    if (march->plan->goes <= GOES_FORWARD) {
        Offset middle = situation_middle(&march->members, place);
        return (Offset){body->at.x + place.x - middle.x, body->at.y + place.y - middle.y};
    }
    int file = 0, files = 0;
    for (int i = 0; i < march->members.count; i++) {
        bool abreast = march->members.at[i].follows == body->follows && !stays_put(now, &march->members.at[i]);
        file += abreast && i < member;
        files += abreast;
    }
    int ranks = 1 + (files - 1) / (march->plan->goes == GOES_ROUND ? greater(COLUMN, 1) : WIDEST_LINE);
    int spread = march->members.at[march->members.count - 1].at.x - march->members.at[0].at.x;
    int gaps = (files - 1) / ranks,
        step = march->plan->goes == GOES_UP ? clamp(spread * KEEP_SPREAD / 100 / greater(gaps, 1), LENGTH, 2 * LENGTH)
                                            : LENGTH;
    int left = clamp(place.x - gaps * step / 2, now->least.x, greater(now->most.x - gaps * step, now->least.x));
    return (Offset){left + file / ranks * step, place.y - (file % ranks + body->follows) * LENGTH};
}

static int time_for(const March *march, int member)
{
    return 10 * (march->paths[member].length + march->beyond) / greater(march->members.at[member].pace, 1);
}

static void plot_march(const Situation *now, March *march)
{
    Offset place = next_place(now, march);
    Paths paths;
    paths_survey(now, situation_recall(now, march->wing->aim == NO_POINT ? march->wing->from : march->wing->aim),
                 &paths);
    int marchers = 0, lengths = 0, times = 0, longest = 0, engaged = 0;
    for (int i = 0; i < march->members.count; i++) {
        const Body *body = &march->members.at[i];
        march->paths[i] =
            paths_find(now, &paths, body, stays_put(now, body) ? body->at : slot_for(now, march, place, i));
        engaged += body->gap <= ENGAGED;
        if (body->follows || body->pace == 0 || stays_put(now, body) || march->paths[i].length == FAR_AWAY)
            continue;
        marchers++;
        lengths += march->paths[i].length + march->beyond;
        times += time_for(march, i);
        longest = greater(longest, time_for(march, i));
    }
    march->time = marchers ? lesser(longest, times / marchers + STRAGGLING) : 0;
    march->arrived = lengths <= marchers * ARRIVED;
    march->engaged = 100 * engaged >= WING_ENGAGED * march->members.count && engaged > 0;
}

/* Whether it must go now, to have time for a fight at the end. */
static bool is_short_of_time(const Situation *now, const March *march)
{
    int longest = 0;
    EACH (const Body, body, march->members)
        longest = greater(longest, body->pace ? body->gap / body->pace : 0);
    return !now->winning && now->hour.beats_left <= lesser(longest, now->hour.beats_left / 2) + TIME_TO_FIGHT;
}

static bool has_cue(const Situation *now, const March *march, bool others_ready)
{
    const Mind *mind = now->mind;
    bool late = !is_defence(now) && 2 * mind->age > now->hour.beats_left;
    if (100 * now->fortune < HARD_PRESSED * mind->fortune || late || is_short_of_time(now, march))
        return true;
    switch (march->plan->cue) {
    case CUE_ARRIVING:
        return march->arrived || march->engaged;
    case CUE_THE_OTHERS:
        return others_ready || march->engaged;
    case CUE_FIGHTING:
        return mind->fighting > 0;
    case CUE_SIGNAL:
        return mind->fighting > character_of(now)->patience;
    default:
        return false;
    }
}

static int time_to(const Body *body, Offset place)
{
    return body->placed && body->pace > 0 ? 10 * offset_distance(body->at, place) / body->pace : FAR_AWAY;
}

/* Whether it is the one to race for an objective that lies open, near the way of its wing. */
static bool is_racing(const Situation *now, const March *march, const Body *body)
{
    EACH (const Prize, prize, now->ground.prizes) {
        int time = time_to(body, prize->at);
        bool first = prize->holder == NO_SIDE && !body->follows &&
                     abs(prize->at.x - situation_recall(now, march->wing->post).x) <= OUT_OF_ITS_WAY;
        for (int i = 0; first && i < now->own.count; i++)
            first = now->own.at[i].follows || now->own.at[i].keeps || now->own.at[i].apart ||
                    time_to(&now->own.at[i], prize->at) >= time;
        for (int i = 0; first && i < now->enemy.count; i++)
            first = now->enemy.at[i].apart || time_to(&now->enemy.at[i], prize->at) + HEAD_START >= time;
        if (first)
            return true;
    }
    return false;
}

/* Each goes the share of its way that will bring it there in `time`. */
static void order_march(const Situation *now, const March *march, int time)
{
    for (int i = 0; i < march->members.count; i++) {
        const Body *body = &march->members.at[i];
        const Path *path = &march->paths[i];
        if (!is_defence(now) && (body->gap <= ENGAGED || body->keeps || is_racing(now, march, body)))
            continue;
        if (body->gap <= HOLD_ENGAGED && !stays_put(now, body))
            continue;
        if ((now->mind->age <= march->plan->waits && !(HASTY && now->hurried)) || stays_put(now, body) ||
            path->length == FAR_AWAY) {
            assign(now, body, STANCE_HOLD, path->by.at[0]);
        } else if (path->length <= LENGTH && (is_defence(now) || march->arrived)) {
            assign(now, body, STANCE_HOLD, path->end);
        } else {
            int stride = 10 * (path->length + march->beyond) / greater(time, 1) + LEEWAY;
            bool lags = (HASTY && now->hurried) || time_for(march, i) + SLACK > time;
            assign(now, body, STANCE_MARCH,
                   lags ? path->end : path->by.at[lesser((stride + LENGTH / 2) / LENGTH, path->by.count - 1)]);
        }
    }
}

static bool is_fighting(const Situation *now)
{
    EACH (const Body, body, now->own)
        if (body->gap <= ENGAGED && !body->apart)
            return true;
    return now->fortune != now->mind->fortune;
}

void duties_by_plan(const Situation *now)
{
    Mind *mind = now->mind;
    Resolve *resolve = resolve_of(mind);
    March marches[MOST_WINGS];
    int count = 0, together = 0;
    bool all_arrived = true, any_gone = false;
    add_to_total(&mind->fighting, mind->fighting > 0 || is_fighting(now));
    for (int i = 0; i < wings_in(now->settings, resolve); i++) {
        const WingPlan *plan = &plan_of(now->settings, resolve)->wings.at[i];
        any_gone |= resolve->wings.at[i].loosed && plan->cue == CUE_THE_OTHERS;
        if (resolve->wings.at[i].loosed || resolve->wings.at[i].post == NO_POINT)
            continue;
        March *march = &marches[count++];
        march->plan = plan;
        march->wing = &resolve->wings.at[i];
        march->beyond = 0;
        wings_members(now, resolve, i, &march->members);
        plot_march(now, march);
        together = plan->cue == CUE_THE_OTHERS ? greater(together, march->time) : together;
        all_arrived &= plan->cue != CUE_THE_OTHERS || march->arrived;
    }
    for (March *march = marches; march < marches + count; march++) {
        if (has_cue(now, march, all_arrived || (any_gone && march->arrived)))
            march->wing->loosed = (int8_t)now->hour.turn;
        else
            order_march(now, march, march->plan->cue == CUE_THE_OTHERS ? together : march->time);
    }
}

void duties_to_withdraw(const Situation *now)
{
    Paths paths;
    paths_survey(now, (Offset){now->centre.x, now->least.y}, &paths);
    EACH (const Body, body, now->own) {
        if (!body->placed || body->apart)
            continue;
        Path path = paths_find(now, &paths, body, (Offset){body->at.x, now->least.y});
        assign(now, body, STANCE_WITHDRAW, path.by.at[path.by.count - 1]);
    }
}

void duties_to_stand(const Situation *now)
{
    EACH (const Body, body, now->own)
        if (body->placed && !body->apart)
            assign(now, body, STANCE_HOLD, situation_note(now, body->at));
}
