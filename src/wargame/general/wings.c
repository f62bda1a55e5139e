/* Dividing an army into wings. Those on the flanks have first pick, and the centre takes what is left. */
#include "wargame/general/situation.h"

#include "wargame/squares.h"

/* What a unit's qualities count for, beside each tenth of a length that it stands out of place. */
enum { PER_PACE = 2, PER_REACH = 1, UNSUITED = 6 * LENGTH, WHIM = LENGTH };

static int fitness_for(const Situation *now, const WingPlan *wing, const Body *body)
{
    Offset off = body->placed ? offset_between(now->centre, body->at) : (Offset){0};
    int fitness = wing->stands == SECTOR_LEFT    ? -off.x
                  : wing->stands == SECTOR_RIGHT ? off.x
                  : wing->stands == SECTOR_REAR  ? -2 * off.y - abs(off.x) / 2
                                                 : off.y - abs(off.x) / 2;
    fitness += wing->troops == TROOPS_FASTEST         ? PER_PACE * body->pace
               : wing->troops == TROOPS_SLOWEST       ? -PER_PACE * body->pace
               : wing->troops == TROOPS_LONGEST_RANGE ? PER_REACH * body->reach
                                                      : 0;
    bool stays = body->follows || body->keeps || body->dug_in;
    return fitness - (stays && wing->goes != GOES_NOWHERE) * UNSUITED + random_below(now->random, WHIM);
}

static void enrol(Resolve *resolve, int id, int wing)
{
    while (resolve->wing_of.count <= id % MOST_UNITS)
        resolve->wing_of.at[resolve->wing_of.count++] = NO_WING;
    resolve->wing_of.at[id % MOST_UNITS] = (int8_t)wing;
}

static bool is_available(const Situation *now, const Resolve *resolve, const Body *body)
{
    return !body->apart && (body->placed || now->hour.beat == DEPLOYING) && wing_of(resolve, body->id) == NO_WING;
}

static void enrol_fittest(const Situation *now, Resolve *resolve, int wing)
{
    const Body *best = NULL;
    int most = INT32_MIN;
    EACH (const Body, body, now->own) {
        int fitness = is_available(now, resolve, body)
                          ? fitness_for(now, &plan_of(now->settings, resolve)->wings.at[wing], body)
                          : INT32_MIN;
        best = fitness > most ? body : best;
        most = greater(most, fitness);
    }
    if (best)
        enrol(resolve, best->id, wing);
}

static bool picks_before(const WingPlan *a, const WingPlan *b)
{
    static const int turns[] = {[SECTOR_LEFT] = 0, [SECTOR_RIGHT] = 0, [SECTOR_REAR] = 1, [SECTOR_CENTRE] = 1};
    return ranks_before((int[]){turns[a->stands], a->share}, (int[]){turns[b->stands], b->share}, 2);
}

void wings_form(const Situation *now, Resolve *resolve)
{
    const BattlePlan *plan = plan_of(now->settings, resolve);
    int units = 0, shares = 0;
    unsigned formed = 0;
    EACH (const Body, body, now->own)
        units += is_available(now, resolve, body);
    EACH (const WingPlan, wing, plan->wings)
        shares += wing->share;
    for (resolve->wings.count = 0; resolve->wings.count < plan->wings.count; resolve->wings.count++) {
        int next = -1;
        for (int i = 0; i < plan->wings.count; i++)
            if (!(formed >> i & 1) && (next < 0 || picks_before(&plan->wings.at[i], &plan->wings.at[next])))
                next = i;
        formed |= 1U << next;
        int share = plan->wings.at[next].share, wanted = (2 * units * share + shares) / (2 * shares);
        for (int i = 0; i < wanted; i++)
            enrol_fittest(now, resolve, next);
        units -= wanted;
        shares -= share;
        resolve->wings.at[next] = (Wing){NO_POINT, NO_POINT, NO_POINT, NO_POINT};
    }
}

void wings_take_in(const Situation *now, Resolve *resolve)
{
    EACH (const Body, body, now->own) {
        if (!body->placed || !is_available(now, resolve, body))
            continue;
        int nearest = INT32_MAX, wing = 0;
        EACH (const Body, other, now->own) {
            int squared = offset_squared(offset_between(body->at, other->at));
            if (other->placed && wing_of(resolve, other->id) != NO_WING && squared < nearest) {
                nearest = squared;
                wing = wing_of(resolve, other->id);
            }
        }
        enrol(resolve, body->id, wing);
    }
}

/* From left to right. */
void wings_members(const Situation *now, const Resolve *resolve, int wing, Bodies *members)
{
    members->count = 0;
    EACH (const Body, body, now->own) {
        if (!body->placed || body->apart || wing_of(resolve, body->id) != wing)
            continue;
        int place = members->count++;
        for (; place > 0 && members->at[place - 1].at.x > body->at.x; place--)
            members->at[place] = members->at[place - 1];
        members->at[place] = *body;
    }
}

Offset wings_middle(const Situation *now, const Bodies *members, Offset otherwise)
{
    Offset sum = {0};
    int count = 0;
    EACH (const Body, body, *members) {
        sum = stays_put(now, body) ? sum : (Offset){sum.x + body->at.x, sum.y + body->at.y};
        count += !stays_put(now, body);
    }
    return count ? (Offset){sum.x / count, sum.y / count} : situation_middle(members, otherwise);
}

int general_misplacement(const Settings *settings, const State *state, int id, Cell cell)
{
    const Mind *mind = mind_of(settings, state, roster_side(id));
    int wing = mind ? wing_of(resolve_of(mind), id) : NO_WING;
    if (wing == NO_WING || wing >= wings_in(settings, resolve_of(mind)))
        return 0;
    const Battlefield *field = field_of(settings, state);
    const WingPlan *plan = &plan_of(settings, resolve_of(mind))->wings.at[wing];
    int columns = field->map.columns, right = 2 * cell_column(cell) - (columns - 1);
    right = battlefield_home(field, roster_side(id)) == NORTH ? -right : right;
    int outwards = plan->goes == GOES_ROUND ? 2 * columns / 3 : columns / 3;
    if (plan->stands == SECTOR_LEFT || plan->stands == SECTOR_RIGHT)
        return greater(outwards - (plan->stands == SECTOR_LEFT ? -right : right), 0);
    return plan->stands == SECTOR_REAR ? 4 * battlefield_depth(field, roster_side(id), cell) : 0;
}
