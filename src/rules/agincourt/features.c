/* What a commander would notice about a position. Nothing here knows a hex's number or a day's: all is measured from
 * the army, and in the chances of outlook.h, so that what is learned on one march is of use on another. */
#include "rules/agincourt/agincourt.h"
#include "rules/agincourt/outlook.h"

enum { TO_MARCH, PURSUED, ATTACKING, ATTACKED, PHASES };
enum { RANGES = 7, NEAR = 4, BEARINGS = 3, SIZES = 3, GAPS = 5 };

#define RUNS(X) \
    X(phase, PHASES)                       /* who acts next */ \
    X(road, 25)                            /* marches to the goal */ \
    X(long_road, 4)                        /* how far they overrun that scale, in four stretches of 16 */ \
    X(hexes, 16)                           /* hexes to the goal */ \
    X(days_needed, 16)                     /* days that those marches will take, by threes */ \
    X(in_hand, 11)                         /* marches to spare, by twos from -6 */ \
    X(supply, 7)                           /* the chance of marching on the next day, in sixths */ \
    X(week_left, 7)                        /* days until the tables turn */ \
    X(hunger, 9)                           /* the chance of beating one division, in eighths */ \
    X(shelter, 2)                          /* in a town; out of reach */ \
    X(river, 9)                            /* hexes to the far bank that will be blocked; 0 for none */ \
    X(posts, 7)                            /* how many hexes of it the blockers choose among */ \
    X(delay, 6)                            /* half marches lost on the next step, if it is to avoid a battle */ \
    X(delay_fighting, 6)                   /* ...and if not */ \
    X(way_barred, 3)                       /* the prospects against a force on that step */ \
    X(town_ahead, 1)                       /* a town is on the way, one step off */ \
    X(ways_on, 4)                          /* steps that lose no more than half a march, with no French there */ \
    X(obstacles, 3 * 2)                    /* for each of the next three steps: hills, a river */ \
    X(pursuers, 9)                         /* divisions in all */ \
    X(forces, 7)                           /* how many forces they make */ \
    X(force, RANGES *BEARINGS *SIZES)      /* for each: its range, whether behind, level or ahead, and its size */ \
    X(force_to_act, NEAR *BEARINGS *SIZES) /* the same, if it has yet to act today */ \
    X(menace, RANGES)                      /* by range: the chance that it would destroy the army */ \
    X(eagerness, RANGES)                   /* by range: the chance that it attacks or closes in */ \
    X(blocker, GAPS * 2)                   /* by hexes from the crossing, and whether it has acted: that it blocks */ \
    X(at_crossing, GAPS *SIZES)            /* by hexes from the crossing, and size */ \
    X(by_the_road, GAPS *SIZES)            /* by hexes from where the army should be in two steps, and size */ \
    X(garrison, RANGES)                    /* by range: it is in a town */ \
    X(over_river, SIZES)                   /* next to the army, across a river */ \
    X(gathering, 3)                        /* two forces are 1, 2 or 3 hexes apart */ \
    X(peril_today, 6)                      /* the chance of being destroyed by those yet to act */ \
    X(peril_tomorrow, 6)                   /* ...and by any, as they stand */ \
    X(battle, 3)                           /* the prospects in the pending battle */ \
    X(retreat, 2 * 3)                      /* for each of two steps: the chance of it being fatal, a loss, or a gain */

#define NUMBERED(name, count) FIRST_##name, LAST_##name = FIRST_##name + (count)-1,
#define NAMED(name, count) {#name, count},

enum { RUNS(NUMBERED) };
const FeatureRun agincourt_feature_runs[] = {RUNS(NAMED){0}};

#define ADD(name, index, chance) features_add(list, FIRST_##name + (index), (chance) / (CERTAIN / FEATURE_WHOLE))
#define ADD_SCALE(name, step, reading) \
    features_add_scale(list, FIRST_##name, LAST_##name - FIRST_##name + 1, step, reading)

/* What several features need. */
typedef struct {
    const Settings *rules;
    const State *state;
    const Outlook *outlook;
    int phase;
    int day, week; /* of the army's next march */
    int this_week;
    Hex ahead; /* two steps along the best road */
} View;

/* Chances that are added up over the forces. */
typedef struct {
    int today, tomorrow; /* of being destroyed */
    int beaten;          /* of having to retreat today */
} Peril;

static int both(int chance, int other)
{
    return chance * other / CERTAIN;
}

static void add_prospects(FeatureList *list, int first, const Prospects *prospects)
{
    const int chances[] = {prospects->destroyed, prospects->beaten, prospects->won};
    for (int i = 0; i < COUNT_OF(chances); i++)
        features_add(list, first + i, chances[i] / (CERTAIN / FEATURE_WHOLE));
}

/* The race */

/* From a day on, until so many marches have been made. */
static int days_for(const Outlook *outlook, int day, int marches)
{
    int low = day, wanted = outlook->marches[day] + marches;
    for (int stride = 32; stride > 0; stride /= 2)
        low += outlook->marches[lesser(low + stride, MOST_DAYS + 1)] < wanted ? stride : 0;
    return low + 1 - day;
}

static void add_race(const View *view, FeatureList *list)
{
    const Settings *rules = view->rules;
    const int *marches = view->outlook->marches;
    Hex here = view->state->english.hex;
    const HexFacts *facts = &rules->hexes[here];
    int road = view->outlook->road[here], day = view->day;
    ADD(phase, view->phase, CERTAIN);
    ADD_SCALE(road, ONE_MARCH, road);
    for (int stretch = 0; stretch < 4; stretch++)
        ADD(long_road, stretch, (road - (24 + 16 * stretch) * ONE_MARCH) * (CERTAIN / (16 * ONE_MARCH)));
    ADD_SCALE(hexes, 1, facts->distances[rules->goal]);
    ADD_SCALE(days_needed, 3, days_for(view->outlook, day, road));
    ADD_SCALE(in_hand, 2 * ONE_MARCH, marches[rules->days + 1] - marches[day] - road + 6 * ONE_MARCH);
    ADD_SCALE(supply, ONE_MARCH, day > rules->days ? 0 : 6 * (marches[day + 1] - marches[day]));
    ADD_SCALE(week_left, 1, view->week * rules->week_length - day);
    ADD_SCALE(hunger, CERTAIN / 8, prospects_against(rules, view->week, 1)->won);
    ADD(shelter, 0, facts->town * CERTAIN);
    ADD(shelter, 1, !french_may_enter(rules, here) * CERTAIN);
    ADD_SCALE(posts, 1, facts->posts.count);
    ADD_SCALE(river, 1, facts->next_river == NO_RIVER ? 0 : facts->to_far_bank);
}

static void add_next_step(const View *view, FeatureList *list)
{
    const Settings *rules = view->rules;
    const int *road = view->outlook->road;
    Hex here = view->state->english.hex;
    int peaceful = NO_ROAD, any = NO_ROAD, ways = 0;
    const Force *in_the_way = NULL;
    bool town = false;
    for (int i = 0; i < rules->exits[here].count; i++) {
        Hex to = rules->exits[here].at[i];
        if (road[to] > road[here] + 2 * ONE_MARCH)
            continue;
        const Force *force = force_at(view->state, to);
        int delay = step_cost(rules, view->outlook, here, i, force != NULL) + road[to] - road[here];
        if (!force || rules->hexes[to].town)
            peaceful = lesser(peaceful, delay);
        if (delay < any) {
            any = delay;
            in_the_way = force;
        }
        ways += !force && delay <= ONE_MARCH / 2;
        town |= rules->hexes[to].town && delay <= ONE_MARCH / 2;
    }
    ADD_SCALE(delay, ONE_MARCH / 2, peaceful);
    ADD_SCALE(delay_fighting, ONE_MARCH / 2, any);
    ADD_SCALE(ways_on, 1, ways);
    ADD(town_ahead, 0, town * CERTAIN);
    if (in_the_way && any < peaceful)
        add_prospects(list, FIRST_way_barred, prospects_against(rules, view->week, in_the_way->divisions));
}

static void add_obstacles(const View *view, FeatureList *list)
{
    Hex from = view->state->english.hex;
    for (int step = 0; step < 3 && view->outlook->next[from] != NO_CELL; step++) {
        Hex to = view->outlook->next[from];
        ADD(obstacles, 2 * step, (view->rules->map.at[to] == HILLS) * CERTAIN);
        ADD(obstacles, 2 * step + 1, (river_between(view->rules, from, to) != NO_RIVER) * CERTAIN);
        from = to;
    }
}

/* The pursuit */

static const Habits *habits_of(const View *view, int week, const Force *force)
{
    int urge = entry(&view->rules->urgency, week);
    return &view->outlook->habits[urge + MOST_URGENCY][lesser(force->divisions, MOST_COLUMNS) - 1];
}

static int attack_chance(const View *view, int week, const Force *force, int range)
{
    const Settings *rules = view->rules;
    if (range > FARTHEST_REACH || !french_may_enter(rules, view->state->english.hex))
        return 0;
    if (range > 0)
        return both(habits_of(view, week, force)->of[CODE_ATTACK], view->outlook->reach[range]);
    return likelihood_at_least(&view->outlook->sally,
                               entry(&rules->sally_need, force->divisions) - entry(&rules->urgency, week));
}

static void add_force(const View *view, const Force *force, Peril *peril, FeatureList *list)
{
    const Settings *rules = view->rules;
    Hex here = view->state->english.hex, crossing = view->outlook->crossing[here];
    int range = distance(rules, here, force->hex), band = range <= NEAR ? range : lesser((range + 5) / 2, RANGES - 1);
    int lead = distance(rules, rules->goal, here) - distance(rules, rules->goal, force->hex);
    int bearing = 1 + (3 * lead > range) - (3 * lead < -range), size = lesser(force->divisions, SIZES) - 1;
    bool to_act = view->phase != TO_MARCH && !force->acted;
    const Prospects *prospects = prospects_against(rules, view->week, force->divisions);
    const Habits *habits = habits_of(view, view->week, force);

    ADD(force, (band * BEARINGS + bearing) * SIZES + size, CERTAIN);
    if (to_act && range < NEAR)
        ADD(force_to_act, (range * BEARINGS + bearing) * SIZES + size, CERTAIN);
    ADD(menace, band, prospects->destroyed);
    ADD(eagerness, band, habits->of[CODE_ATTACK] + habits->of[CODE_CLOSE_IN]);
    int gap = crossing == NO_CELL ? GAPS : distance(rules, crossing, force->hex);
    if (gap < GAPS) {
        ADD(blocker, 2 * gap + to_act, habits->of[CODE_BLOCK]);
        ADD(at_crossing, gap * SIZES + size, CERTAIN);
    }
    int off_road = distance(rules, view->ahead, force->hex);
    if (off_road < GAPS)
        ADD(by_the_road, off_road * SIZES + size, CERTAIN);
    ADD(garrison, band, rules->hexes[force->hex].town * CERTAIN);
    if (range == 1 && river_between(rules, here, force->hex) != NO_RIVER)
        ADD(over_river, size, CERTAIN);

    peril->tomorrow += both(attack_chance(view, view->week, force, range), prospects->destroyed);
    bool fighting = range == 0 && view->phase >= ATTACKING;
    if (!to_act && !fighting)
        return;
    const Prospects *today = prospects_against(rules, view->this_week, force->divisions);
    int attacks = fighting ? CERTAIN : attack_chance(view, view->this_week, force, range);
    peril->beaten += both(attacks, today->beaten);
    if (fighting)
        add_prospects(list, FIRST_battle, today);
    else
        peril->today += both(attacks, today->destroyed);
}

static void add_gathering(const View *view, FeatureList *list)
{
    const State *state = view->state;
    int divisions = 0, pairs[4] = {0};
    for (int i = 0; i < state->french.count; i++) {
        divisions += state->french.at[i].divisions;
        for (int j = 0; j < i; j++)
            pairs[clamp(distance(view->rules, state->french.at[i].hex, state->french.at[j].hex), 1, 4) - 1]++;
    }
    ADD_SCALE(pursuers, 1, divisions);
    ADD_SCALE(forces, 1, state->french.count);
    for (int i = 0; i < 3; i++)
        ADD(gathering, i, pairs[i] * CERTAIN / 4);
}

/* Where a lost battle would send the army, in proportion to the chance of one. */
static void add_retreat(const View *view, int chance, FeatureList *list)
{
    const Settings *rules = view->rules;
    const Army *army = &view->state->english;
    const int *road = view->outlook->road;
    int drowning = CERTAIN - likelihood_at_least(&view->outlook->retreat, rules->retreat_need);
    Hex from = army->hex;
    for (int step = 0; step < 2; step++) {
        Hex aim = step < army->trail.count ? army->trail.at[step] : NO_CELL;
        Hex to = agincourt_retreat_step(rules, view->state, ENGLISH, army->hex, from, aim);
        if (to == NO_CELL) {
            ADD(retreat, 3 * step, chance);
            return;
        }
        if (river_between(rules, from, to) != NO_RIVER)
            ADD(retreat, 3 * step, both(chance, drowning));
        int lost = clamp(road[to] - road[from], -2 * ONE_MARCH, 2 * ONE_MARCH) * chance / (2 * ONE_MARCH);
        ADD(retreat, 3 * step + (lost > 0 ? 1 : 2), lost > 0 ? lost : -lost);
        from = to;
    }
}

void agincourt_features(const Settings *rules, const State *state, FeatureList *list)
{
    View view = {rules, state, rules->outlook, state->turn == ENGLISH ? TO_MARCH : PURSUED};
    if (state->attacker != NO_SIDE)
        view.phase = state->attacker == ENGLISH ? ATTACKING : ATTACKED;
    view.day = state->day + (state->turn != ENGLISH);
    view.this_week = week_of(rules, state);
    view.week = view.this_week + (view.day > view.this_week * rules->week_length);
    view.ahead = state->english.hex;
    for (int step = 0; step < 2 && rules->outlook->next[view.ahead] != NO_CELL; step++)
        view.ahead = rules->outlook->next[view.ahead];

    add_race(&view, list);
    add_next_step(&view, list);
    add_obstacles(&view, list);
    add_gathering(&view, list);
    Peril peril = {0};
    for (int i = 0; i < state->french.count; i++)
        add_force(&view, &state->french.at[i], &peril, list);
    ADD_SCALE(peril_today, CERTAIN / 8, peril.today);
    ADD_SCALE(peril_tomorrow, CERTAIN / 8, peril.tomorrow);
    if (peril.beaten > 0)
        add_retreat(&view, lesser(peril.beaten, CERTAIN), list);
}
