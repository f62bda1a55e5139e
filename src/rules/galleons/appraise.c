#include "rules/galleons/appraise.h"

enum { DAMAGE = 100, LOST = 600, PER_INCH = 4, IDLING = 20 };

static int faces_of(const Throw *die)
{
    return greater(throw_most(die) - throw_least(die) + 1, 1);
}

/* Roughly, the percent chance that a die with this lead beats another. */
static int chance_to_beat(const Settings *rules, int lead)
{
    int faces = faces_of(&rules->combat_die);
    return clamp(50 + (170 * lead - 100) / (2 * faces), 0, 100);
}

static int chance_at_most(const Settings *rules, int need)
{
    return clamp(100 * (need - throw_least(&rules->chance_die) + 1) / faces_of(&rules->chance_die), 0, 100);
}

/* A ship near its end is worth finishing, and worth saving. */
static int damage_worth(const Settings *rules, const Ship *ship)
{
    return is_crippled(rules, ship) ? 2 * DAMAGE : DAMAGE + 15 * ship->damage;
}

static int broadside_worth(const Settings *rules, const Ship *target, int shooting)
{
    int lead = shooting - type_of(rules, target)->defence;
    return (chance_to_beat(rules, lead) + chance_to_beat(rules, lead - 3) / 3) * damage_worth(rules, target) / 100;
}

static int boarding_worth(const Settings *rules, const Ship *ship, const Ship *target)
{
    int lead = type_of(rules, ship)->boarding - type_of(rules, target)->boarding;
    return (chance_to_beat(rules, lead) * damage_worth(rules, target) -
            chance_to_beat(rules, -lead) * damage_worth(rules, ship)) /
           100;
}

bool galleons_would_board(const Settings *rules, const Ship *ship, const Ship *target)
{
    return boarding_worth(rules, ship, target) > DAMAGE / 10;
}

static bool bears(const Settings *rules, const Ship *ship, const Ship *target)
{
    int range = longest_range(rules);
    return offset_squared(offset_between(place_of(ship), place_of(target))) <= range * range &&
           galleons_aspect(ship, target).off_beam <= rules->arc;
}

/* An attack that is open to so many actions is open to more. */
static void consider(Attack *attacks, int needed, int actions, Attack attack)
{
    for (int i = needed; i <= actions; i++)
        if (attack.worth > attacks[i].worth)
            attacks[i] = attack;
}

static void consider_broadside(const Settings *rules, const State *state, const Ship *ship, const Ship *target,
                               int actions, Attack *attacks)
{
    if (!bears(rules, ship, target) || galleons_held_by(state, target) ||
        (galleons_aspect(ship, target).starboard ? state->fired_starboard : state->fired_port) ||
        !galleons_line_is_clear(rules, state, ship, target, NULL))
        return;
    Rake rake;
    int shooting = galleons_shooting(rules, ship, target, false, BY_THE_SCREEN, NULL, &rake);
    consider(attacks, 1, actions, (Attack){broadside_worth(rules, target, shooting), FIRE, target, rake});
    consider(attacks, 2, actions,
             (Attack){broadside_worth(rules, target, shooting + rules->aim_bonus), AIM, target, rake});
}

void galleons_attacks(const Settings *rules, const State *state, const Ship *ship, int actions, Attack *attacks)
{
    for (int i = 0; i <= actions; i++)
        attacks[i] = (Attack){0};
    EACH_SHIP (target, state) {
        if (actions == 0 || !is_enemy(target, ship))
            continue;
        consider_broadside(rules, state, ship, target, actions, attacks);
        if (!box_within(hull_of(rules, ship), hull_of(rules, target), rules->grapple_range) ||
            !galleons_would_board(rules, ship, target))
            continue;
        /* A ship that is held cannot fire, and may be boarded again and again. */
        int worth = boarding_worth(rules, ship, target) * (100 - chance_at_most(rules, rules->grapple_need - 1)) / 100;
        for (int spent = 1; spent <= actions; spent++)
            consider(attacks, spent, actions, (Attack){worth * (1 + spent), GRAPPLE, target});
    }
}

/* The corner of a hazard, with sea room, that gives the shortest way round it. */
static void go_round(const Settings *rules, Offset from, Chase *chase)
{
    const Feature *hazard = galleons_hazard_on(rules, from, chase->goal, true);
    hazard = hazard ? hazard : galleons_hazard_on(rules, from, chase->goal, false);
    if (!hazard)
        return;
    Box around = {point_offset(hazard->at), 0, hazard->width + rules->hull_length, hazard->depth + rules->hull_length};
    Offset goal = chase->goal;
    for (int corner = 0, shortest = 4 * TABLE_MOST; corner < BOX_CORNERS; corner++) {
        Offset mark = box_corner(around, corner);
        int out = offset_distance(from, mark), way = out + offset_distance(mark, goal);
        way += area_touched(&hazard->area, mark, goal) ? greater(around.width, around.depth) : 0;
        if (way < shortest && out > rules->hull_length && tabletop_beyond(&rules->table, mark) < -INCH &&
            !area_touched(&hazard->area, from, mark)) {
            shortest = way;
            *chase = (Chase){chase->quarry, offset_step(from, offset_bearing(from, mark), out + 8 * INCH), hazard};
        }
    }
}

Chase galleons_chase(const Settings *rules, const State *state, const Ship *ship)
{
    Chase chase = {0};
    int nearest = 0;
    EACH_SHIP (enemy, state) {
        if (!is_enemy(enemy, ship))
            continue;
        bool out_of_reach = galleons_held_by(state, enemy) && !galleons_would_board(rules, ship, enemy);
        int away = offset_distance(place_of(ship), place_of(enemy)) + (out_of_reach ? 12 * INCH : 0) -
                   2 * INCH * enemy->damage;
        if (!chase.quarry || away < nearest) {
            chase.quarry = enemy;
            nearest = away;
        }
    }
    const Ship *quarry = chase.quarry;
    if (!quarry)
        return chase;
    int lead = galleons_held_by(state, quarry) ? 0 : galleons_speed(rules, state, quarry, quarry->heading) / 2;
    chase.goal = offset_step(place_of(quarry), point_bearing(quarry->heading), lead);
    bool boards = galleons_would_board(rules, ship, quarry);
    chase.range = boards ? rules->hull_length / 2 : lesser(rules->ranges.at[0] + 2 * INCH, longest_range(rules));
    /* Guns reach across a reef, but grapples do not. */
    if (boards || offset_distance(place_of(ship), chase.goal) > longest_range(rules) ||
        galleons_hazard_on(rules, place_of(ship), chase.goal, true))
        go_round(rules, place_of(ship), &chase);
    return chase;
}

static int hazard_cost(const Settings *rules, const Ship *ship, const Feature *hazard)
{
    return hazard ? (chance_at_most(rules, hazard_of(rules, hazard)->danger) + 10) * damage_worth(rules, ship) / 100
                  : 0;
}

/* Of a move still to be made, in a wind that may have shifted to speed it. */
static int peril_ahead(const Settings *rules, const State *state, const Ship *ship, Offset from, int heading)
{
    int run = greater(galleons_speed(rules, state, ship, point_wrap(heading - 1)),
                      galleons_speed(rules, state, ship, point_wrap(heading + 1)));
    Offset to = offset_step(from, point_bearing(heading), run);
    if (tabletop_beyond(&rules->table, to) > 0)
        return LOST;
    if (rules->table.terrain.count == 0)
        return 0;
    Offset bow = offset_step(to, point_bearing(heading), rules->hull_length / 2);
    return hazard_cost(rules, ship, galleons_hazard_on(rules, from, bow, false)) +
           hazard_cost(rules, ship, galleons_hazard_on(rules, from, bow, true));
}

int galleons_peril(const Settings *rules, const State *state, const Ship *ship, const Voyage *voyage)
{
    /* The percent chance of having no action next turn, of having just one, and of having more. */
    static const int chances[] = {25, 35, 40};
    if (voyage->leaves)
        return 2 * LOST;
    int peril = hazard_cost(rules, ship, voyage->reef);
    if (voyage->land)
        peril += IDLING + (voyage_strikes(voyage) ? hazard_cost(rules, ship, voyage->land) : 0);
    else if (voyage->fouled)
        peril += IDLING +
                 chance_at_most(rules, rules->collision_danger) * (side_of(voyage->fouled) == side_of(ship) ? 2 : 0);
    int least = peril_ahead(rules, state, ship, voyage->end.centre, voyage->heading);
    for (int actions = 0; actions < COUNT_OF(chances) && least > 0; actions++) {
        int turn = actions * galleons_turn_rate(rules, ship);
        for (int way = -1; way <= 1 && turn > 0; way += 2)
            least = lesser(
                least, peril_ahead(rules, state, ship, voyage->end.centre, point_wrap(voyage->heading + way * turn)));
        peril += least * chances[actions] / 100;
    }
    return peril;
}

/* What the enemy might do to it there. */
static int exposure(const Settings *rules, const State *state, const Ship *ship)
{
    int harm = 0;
    EACH_SHIP (enemy, state) {
        Offset way = offset_between(place_of(enemy), place_of(ship));
        int near = greater(longest_range(rules), 12 * INCH);
        if (!is_enemy(enemy, ship) || offset_squared(way) > near * near || galleons_held_by(state, enemy))
            continue;
        if (bears(rules, enemy, ship))
            harm +=
                broadside_worth(rules, ship, galleons_shooting(rules, enemy, ship, false, BY_THE_SCREEN, NULL, NULL)) /
                3;
        if (!galleons_would_board(rules, enemy, ship))
            continue;
        Offset next = offset_step(place_of(enemy), point_bearing(enemy->heading),
                                  galleons_speed(rules, state, enemy, enemy->heading));
        int away = lesser(offset_distance(place_of(enemy), place_of(ship)), offset_distance(next, place_of(ship)));
        if (away < rules->grapple_range + rules->hull_length)
            harm += boarding_worth(rules, enemy, ship) * 2 / 3;
    }
    return harm;
}

/* Looking on to a second move along the same course is what makes a ship beat to windward, and not lie head to it. */
int galleons_station(const Settings *rules, const State *state, const Ship *moved, const Chase *chase)
{
    int course = point_bearing(moved->heading), speed = galleons_speed(rules, state, moved, moved->heading);
    int worth = -exposure(rules, state, moved) - (speed == 0 ? IDLING : 0);
    if (!chase->quarry)
        return worth;
    int now = offset_distance(place_of(moved), chase->goal) - chase->range;
    int next = offset_distance(offset_step(place_of(moved), course, speed), chase->goal) - chase->range;
    worth -= (greater(now, 0) + greater(next, 0) / 2) * PER_INCH / INCH;
    /* Far off it wants the enemy ahead, and close to, on the beam. */
    int off_bow = abs(bearing_turn(course, offset_bearing(place_of(moved), chase->goal)));
    bool closing = now > 4 * INCH || chase->range < rules->hull_length;
    return worth - (closing ? off_bow : abs(off_bow - 70)) / 8;
}
