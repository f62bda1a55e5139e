/* Fitting a plan to the field: what each wing makes for, where it awaits its cue, and how it gets there. */
#include "wargame/general/situation.h"

enum {
    STAND_OFF = 25,   /* a wing forms up so far short of the enemy */
    SECTOR = 25,      /* the left or right of a field is at least so far from its centre */
    WIDE_BERTH = 20,  /* a flank is gone round by so much more, */
    FLANK_SHORT = 10, /* as far as this short of being level with it */
    STEP_FORWARD = 15,
    STEP_BACK = 15,
    RESERVE_DEPTH = 20,
    JITTER = 7,
};

/* What going round a flank may cost: as a rule, in a hurry, in a hurry in mid-battle, and as a percentage of the time
 * that is left. */
enum { LONGEST_DELAY = 45, HURRIED_DELAY = 25, LATE_DELAY = 10, TIME_TO_GO_ROUND = 40 };

/* The objectives that are still to be taken; or else all of them; or else the enemy's units. */
typedef LIST(Offset, MOST_UNITS) Marks;

static void find_marks(const Situation *now, Marks *marks)
{
    marks->count = 0;
    for (int all = false; all <= true && marks->count == 0; all++)
        EACH (const Prize, prize, now->ground.prizes)
            if (all || prize->holder != now->side)
                marks->at[marks->count++] = prize->at;
    EACH (const Body, enemy, now->enemy)
        if (now->ground.prizes.count == 0 && !enemy->apart)
            marks->at[marks->count++] = enemy->at;
}

static int strength_round(const Situation *now, Offset at)
{
    int strength = 0;
    EACH (const Body, enemy, now->enemy)
        strength += enemy->worth * greater(4 * LENGTH - offset_distance(at, enemy->at), 0) / LENGTH;
    return strength;
}

WingAim posts_aim_of(const WingPlan *wing)
{
    if (wing->aims != AIM_AHEAD)
        return wing->aims;
    return wing->stands == SECTOR_LEFT ? AIM_AT_LEFT : wing->stands == SECTOR_RIGHT ? AIM_AT_RIGHT : AIM_AT_CENTRE;
}

static int middle_of(const Marks *marks)
{
    int sum = 0;
    EACH (const Offset, mark, *marks)
        sum += mark->x;
    return sum / greater(marks->count, 1);
}

/* From left to right: level with its aim, unless that would leave a wing on a flank in the centre. */
static int line_of_advance(const Situation *now, const WingPlan *wing, Offset aim)
{
    Marks marks;
    find_marks(now, &marks);
    int middle = marks.count ? middle_of(&marks) : aim.x;
    return posts_aim_of(wing) == AIM_AT_LEFT    ? lesser(aim.x, middle - SECTOR)
           : posts_aim_of(wing) == AIM_AT_RIGHT ? greater(aim.x, middle + SECTOR)
                                                : aim.x;
}

Offset posts_aim(const Situation *now, const WingPlan *wing, Offset at)
{
    Marks marks;
    find_marks(now, &marks);
    Offset best = {at.x, (now->least.y + now->most.y) / 2};
    int middle = middle_of(&marks), least = INT32_MAX;
    EACH (const Offset, mark, marks) {
        WingAim aim = posts_aim_of(wing);
        int cost = aim == AIM_AT_LEFT     ? 4 * mark->x
                   : aim == AIM_AT_RIGHT  ? -4 * mark->x
                   : aim == AIM_AT_CENTRE ? 4 * abs(mark->x - middle)
                                          : strength_round(now, *mark) / 2;
        cost += offset_distance(at, *mark);
        best = cost < least ? *mark : best;
        least = lesser(least, cost);
    }
    return best;
}

/* Where a wing that goes round a flank turns in. */
static Offset turning_point(const Situation *now, const WingPlan *wing, Offset at)
{
    Offset aim = posts_aim(now, wing, at);
    int outwards = posts_aim_of(wing) == AIM_AT_LEFT    ? -1
                   : posts_aim_of(wing) == AIM_AT_RIGHT ? 1
                   : at.x < aim.x                       ? -1
                                                        : 1;
    return (Offset){clamp(line_of_advance(now, wing, aim) + outwards * WIDE_BERTH, now->least.x, now->most.x),
                    aim.y - FLANK_SHORT};
}

static bool can_reach(const Situation *now, const Body *body, Offset corner, Offset aim)
{
    Paths paths;
    paths_survey(now, aim, &paths);
    return paths_find(now, &paths, body, corner).length < 2 * offset_distance(body->at, corner) + 2 * LENGTH;
}

/* In tenths of a beat: how much longer its units would take than if each went for what is nearest. */
static int delay_of(const Situation *now, const Bodies *members, Offset corner, Offset aim)
{
    Marks marks;
    find_marks(now, &marks);
    int delay = 0;
    EACH (const Body, body, *members) {
        int direct = offset_distance(body->at, aim);
        EACH (const Offset, mark, marks)
            direct = lesser(direct, offset_distance(body->at, *mark));
        delay += BEAT * (offset_distance(body->at, corner) + offset_distance(corner, aim) - direct) /
                 greater(body->pace, LENGTH / 2);
    }
    return delay / members->count;
}

/* While the armies deploy, a wing can be put wherever it is wanted. */
int posts_lateness(const Situation *now, int plan)
{
    Resolve trial = {(int8_t)plan};
    int delay = !now->hurried ? LONGEST_DELAY : now->mind->resolves.count == 0 ? HURRIED_DELAY : LATE_DELAY;
    int allowed = lesser(delay, now->hour.beats_left * BEAT * TIME_TO_GO_ROUND / 100);
    int lateness = 0;
    for (int i = 0; now->hour.beat != DEPLOYING && i < plan_of(now->settings, &trial)->wings.count; i++) {
        const WingPlan *wing = &plan_of(now->settings, &trial)->wings.at[i];
        if (wing->goes != GOES_ROUND)
            continue;
        if (trial.wings.count == 0)
            wings_form(now, &trial);
        Bodies members;
        wings_members(now, &trial, i, &members);
        Offset from = situation_middle(&members, now->centre), corner = turning_point(now, wing, from);
        Offset aim = posts_aim(now, wing, from);
        if (members.count == 0 || !can_reach(now, &members.at[members.count / 2], corner, aim))
            return FAR_AWAY;
        lateness = greater(lateness, delay_of(now, &members, corner, aim) - allowed);
    }
    return lateness;
}

/* An objective that the wing can reach before the enemy is taken, and not just faced. */
static int depth_before(const Situation *now, Offset from, Offset aim)
{
    int theirs = FAR_AWAY;
    EACH (const Body, enemy, now->enemy)
        theirs = lesser(theirs, offset_distance(enemy->at, aim));
    return greater(aim.y - greater(STAND_OFF - theirs, 0), lesser(from.y, aim.y));
}

static int jitter(const Situation *now)
{
    return random_below(now->random, 2 * JITTER + 1) - JITTER;
}

static void draw_way(const Situation *now, const WingPlan *plan, Wing *wing)
{
    Offset from = situation_recall(now, wing->from), aim = posts_aim(now, plan, from), post = from;
    int ahead = situation_middle(&now->enemy, now->most).y - from.y;
    if (plan->goes == GOES_BACK)
        post = (Offset){(from.x + now->centre.x) / 2, from.y - STEP_BACK};
    else if (plan->goes == GOES_FORWARD)
        post.y += clamp(ahead / 3, 0, STEP_FORWARD);
    else if (plan->goes == GOES_UP)
        post = (Offset){line_of_advance(now, plan, aim), depth_before(now, from, aim)};
    else if (plan->goes == GOES_ROUND)
        post = turning_point(now, plan, from);
    if (plan->goes == GOES_ROUND && post.y - from.y > 3 * LENGTH)
        wing->via = situation_note(now, (Offset){post.x, (from.y + post.y) / 2});
    post.x += jitter(now);
    wing->post = situation_note(now, post);
    wing->aim = is_defending(now) ? NO_POINT : situation_note(now, aim);
}

static void draw_reserve(const Situation *now, const Resolve *resolve, Wing *wing)
{
    const BattlePlan *plan = plan_of(now->settings, resolve);
    Offset sum = {0};
    int count = 0;
    for (int i = 0; i < wings_in(now->settings, resolve); i++) {
        if (plan->wings.at[i].goes == GOES_BEHIND || resolve->wings.at[i].post == NO_POINT)
            continue;
        Offset post = situation_recall(now, resolve->wings.at[i].post);
        sum = (Offset){sum.x + post.x, sum.y + post.y};
        count++;
    }
    if (count > 0)
        wing->post = situation_note(now, (Offset){sum.x / count + jitter(now), sum.y / count - RESERVE_DEPTH});
}

void posts_draw(const Situation *now, Resolve *resolve)
{
    const BattlePlan *plan = plan_of(now->settings, resolve);
    for (int i = 0; i < wings_in(now->settings, resolve); i++) {
        Bodies members;
        wings_members(now, resolve, i, &members);
        resolve->wings.at[i].from = situation_note(now, wings_middle(now, &members, now->centre));
        draw_way(now, &plan->wings.at[i], &resolve->wings.at[i]);
    }
    for (int i = 0; i < wings_in(now->settings, resolve); i++)
        if (plan->wings.at[i].goes == GOES_BEHIND)
            draw_reserve(now, resolve, &resolve->wings.at[i]);
}
