/* Where each unit of a wing belongs, and how long it will take to get there. */
#include "wargame/general/marches.h"

enum {
    ARRIVED = 14,   /* a wing is in place when its units are so near their own places, on the whole */
    FOLLOWING = 15, /* a reserve keeps so far behind the rest */
    WIDEST_LINE = 7,
    WIDEST_COLUMN = 2,
    KEPT_SPREAD = 70, /* the percentage of its frontage that a line keeps as it advances */
    FIRST_STEP = 6,   /* no two armies step off alike: each unit may be so far to one side */
};

/* A reserve follows an attack, and edges towards where it will be wanted. */
static Offset place_behind(const Situation *now, const March *march)
{
    const Resolve *resolve = resolve_of(now->mind);
    Offset post = situation_recall(now, march->wing->post);
    if (is_defending(now))
        return post;
    Bodies rest;
    rest.count = 0;
    EACH (const Body, body, now->own)
        if (!body->apart && wing_of(resolve, body->id) != march->wing - resolve->wings.at)
            rest.at[rest.count++] = *body;
    post.y = greater(situation_middle(&rest, post).y - FOLLOWING, situation_recall(now, march->wing->from).y);
    if (march->plan->aims == AIM_AT_WEAKEST) {
        march->wing->aim = situation_note(now, posts_aim(now, march->plan, post));
        post.x = situation_recall(now, march->wing->aim).x;
    }
    return post;
}

static Offset next_place(const Situation *now, March *march)
{
    Wing *wing = march->wing;
    Offset post = situation_recall(now, wing->post);
    if (march->plan->goes == GOES_BEHIND)
        return place_behind(now, march);
    if (wing->via == NO_POINT || wing->rounded)
        return post;
    Offset via = situation_recall(now, wing->via), middle = wings_middle(now, &march->members, post);
    wing->rounded = middle.y >= via.y - LENGTH || abs(middle.x - via.x) <= LENGTH;
    march->beyond = wing->rounded ? 0 : offset_distance(via, post);
    return wing->rounded ? post : via;
}

/* A line abreast, or a column to go round a flank, with any followers behind it. */
static Offset place_in_line(const Situation *now, const March *march, Offset centre, const Body *body)
{
    const Bodies *members = &march->members;
    int file = 0, abreast = 0;
    EACH (const Body, other, *members) {
        bool alike = other->follows == body->follows && !stays_put(now, other);
        file += alike && other < body;
        abreast += alike;
    }
    int ranks = 1 + (abreast - 1) / (march->plan->goes == GOES_ROUND ? WIDEST_COLUMN : WIDEST_LINE);
    int gaps = (abreast - 1) / ranks, spread = members->at[members->count - 1].at.x - members->at[0].at.x;
    int step = march->plan->goes == GOES_UP ? clamp(spread * KEPT_SPREAD / 100 / greater(gaps, 1), LENGTH, 2 * LENGTH)
                                            : LENGTH;
    int left = clamp(centre.x - gaps * step / 2, now->least.x, greater(now->most.x - gaps * step, now->least.x));
    return (Offset){left + file / ranks * step, centre.y - (file % ranks + body->follows) * LENGTH};
}

/* A wing that goes only a little way keeps the shape that it has. */
static Offset place_for(const Situation *now, const March *march, Offset centre, const Body *body)
{
    if (stays_put(now, body))
        return body->at;
    Offset shift = offset_between(wings_middle(now, &march->members, centre), centre);
    Offset place = march->plan->goes <= GOES_FORWARD ? (Offset){body->at.x + shift.x, body->at.y + shift.y}
                                                     : place_in_line(now, march, centre, body);
    if (now->mind->age == 1)
        place.x += random_below(now->random, 2 * FIRST_STEP + 1) - FIRST_STEP;
    return place;
}

int march_time_for(const March *march, int member)
{
    return BEAT * (march->paths[member].length + march->beyond) / greater(march->members.at[member].pace, 1);
}

/* It does not wait for its last unit more than a beat longer than for the usual one. */
static void reckon_time(const Situation *now, March *march)
{
    int marchers = 0, lengths = 0, times = 0, longest = 0, engaged = 0;
    for (int i = 0; i < march->members.count; i++) {
        const Body *body = &march->members.at[i];
        engaged += body->gap <= ENGAGED;
        if (body->follows || body->pace == 0 || stays_put(now, body) || march->paths[i].length == FAR_AWAY)
            continue;
        marchers++;
        lengths += march->paths[i].length + march->beyond;
        times += march_time_for(march, i);
        longest = greater(longest, march_time_for(march, i));
    }
    march->time = marchers ? lesser(longest, times / marchers + BEAT) : 0;
    march->arrived = lengths <= marchers * ARRIVED;
    march->engaged = engaged > 0 && 3 * engaged >= march->members.count;
}

void march_plot(const Situation *now, int wing, March *march)
{
    Resolve *resolve = resolve_of(now->mind);
    march->plan = &plan_of(now->settings, resolve)->wings.at[wing];
    march->wing = &resolve->wings.at[wing];
    march->beyond = 0;
    wings_members(now, resolve, wing, &march->members);
    Offset centre = next_place(now, march);
    Paths paths;
    paths_survey(now, situation_recall(now, march->wing->aim == NO_POINT ? march->wing->from : march->wing->aim),
                 &paths);
    for (int i = 0; i < march->members.count; i++)
        march->paths[i] =
            paths_find(now, &paths, &march->members.at[i], place_for(now, march, centre, &march->members.at[i]));
    reckon_time(now, march);
}
