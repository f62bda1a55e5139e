#include "rules/scifi/tactics.h"

/* Choosing a goal, in the units of scifi_way. */
enum {
    THREAT_SQUARES = 2, /* an enemy as near as this threatens an objective */
    CROWDING = 4,       /* for each friend who is nearer to it */
    ALREADY_GUARDED = 2,
    ENEMY_ON_IT = 8,
    SUPPORT_DISTANCE = 3,
};

/* Choosing a target: what it counts for, beside 3 for each die that it could throw back. */
enum { PER_QUALITY = 2, A_LEADER = 5, ON_AN_OBJECTIVE = 30, BY_AN_OBJECTIVE = 3 };

/* Choosing a square, in points. Nothing but overwatch outweighs a square of progress, so a unit seldom hangs back. */
enum {
    PROGRESS = 40,
    DUTY = 55, /* the same, towards its station */
    TAKING = 400,
    KEEPING = 200,
    ANY_SHOT = 180,
    EACH_ARMOUR = 55, /* that cover would add */
    WATCHED = 55,     /* for each hit that it can expect from overwatch */
    BESIDE_LEADER = 40,
    EACH_FOLLOWER = 38,
};

bool scifi_is_late(const Settings *rules, const State *state)
{
    return state->now.turn >= rules->game.turns - 2;
}

static bool is_threatened(const Settings *rules, const State *state, int side, Square square)
{
    return troops_gap(ITEMS(state->units), other_side(side), square) <= THREAT_SQUARES ||
           scifi_expects_help(rules, state, other_side(side));
}

/* Leaves out those that fly, or stand on another objective. */
static int friends_nearer(const Settings *rules, const State *state, const Unit *unit, const int16_t *way)
{
    int count = 0, own = way[unit->square];
    EACH (const Unit, other, state->units)
        count += fights_for(other, side_of(unit)) && way[other->square] < own + (other < unit) &&
                 !flies(rules, other) &&
                 (way[other->square] == 0 || objective_at(rules, other->square) == NO_OBJECTIVE);
    return count;
}

Goal scifi_goal(const Settings *rules, const State *state, const Unit *unit)
{
    int side = side_of(unit), least = SQUARE_UNREACHABLE;
    Task task = general_task(rules, state, unit->id);
    if (task.stance != STANCE_FREE)
        return (Goal){task.stance == STANCE_HOLD ? AIM_HOLD : AIM_MARCH, (Square)task.station, general_reason(task)};
    Goal goal = {AIM_NONE, unit->square};
    for (int i = 0; i < rules->game.objectives.count && !flies(rules, unit); i++) {
        const Place *place = &rules->game.objectives.at[i];
        const int16_t *way = rules->ways[type_of(rules, unit)->movement][place->cell];
        bool ours = state->now.holders.at[i] == side;
        if (way[unit->square] >= least || (ours && !is_threatened(rules, state, side, place->cell)))
            continue;
        int nearer = friends_nearer(rules, state, unit, way);
        int cost = way[unit->square] + nearer * CROWDING + (ours && nearer ? ALREADY_GUARDED : 0) +
                   (troops_gap(ITEMS(state->units), other_side(side), place->cell) == 0) * ENEMY_ON_IT;
        if (cost < least) {
            goal = (Goal){!ours ? AIM_TAKE : nearer ? AIM_SUPPORT : AIM_GUARD, place->cell, place->name.text};
            least = cost;
        }
    }
    const Unit *enemy =
        goal.aim == AIM_NONE ? troops_nearest(ITEMS(state->units), other_side(side), unit->square) : NULL;
    return enemy ? (Goal){AIM_HUNT, enemy->square, tag_of(rules, enemy->id)} : goal;
}

int scifi_attack_worth(const Settings *rules, const Unit *unit, const Unit *target, int dice)
{
    const UnitType *type = type_of(rules, target);
    int armour = scifi_armour(rules, target, target->square, true);
    int harm = mean_hits(rules, dice, armour, target->strength) / target->strength +
               chance_of_hits(rules, dice, armour, target->strength) / 4;
    int gap = FAR_OFF;
    EACH (const Place, place, rules->game.objectives)
        gap = lesser(gap, square_distance(place->cell, target->square));
    int menace = 1 + 3 * type->firepower[type_of(rules, unit)->class][1] + PER_QUALITY * type->quality +
                 A_LEADER * type->leader + (gap == 0) * ON_AN_OBJECTIVE + (gap == 1) * BY_AN_OBJECTIVE;
    return harm * menace / 2;
}

typedef struct {
    const Unit *unit;
    Square square;
    const int8_t *ours, *theirs; /* the dice that each would throw at the other, by distance */
    int dice, worth;             /* of the attack on it that was last weighed, which is usually the next one too */
} Foe;

/* What stays the same while the squares in a unit's reach are weighed. */
typedef struct {
    const Settings *rules;
    const State *state;
    const Unit *unit;
    Goal goal;
    const int16_t *way;
    SquareSet blockers;
    SquareSet obstacles;           /* units that will not soon be out of the way */
    LIST(Foe, MOST_UNITS) enemies; /* these two hold only those near enough to matter */
    LIST(const Unit *, MOST_UNITS) friends;
} Survey;

static bool is_settled(const Survey *survey, const Unit *unit)
{
    if (side_of(unit) != side_of(survey->unit) || unit->pinned ||
        objective_at(survey->rules, unit->square) != NO_OBJECTIVE)
        return true;
    return troops_gap(ITEMS(survey->state->units), other_side(side_of(unit)), unit->square) <=
           type_of(survey->rules, unit)->reach;
}

static void look_round(Survey *survey, int steps)
{
    const Settings *rules = survey->rules;
    const Unit *unit = survey->unit;
    const UnitType *type = type_of(rules, unit);
    survey->enemies.count = survey->friends.count = 0;
    survey->blockers = rules->obstacles.blocks_sight;
    survey->obstacles = (SquareSet){{0}};
    for (int i = 0; i < survey->state->units.count; i++) {
        const Unit *other = &survey->state->units.at[i];
        if (other == unit || !on_table(other))
            continue;
        square_set_add(&survey->blockers, other->square);
        int nearest = square_distance(unit->square, other->square) - steps;
        if (nearest <= 1 && flies(rules, other) == flies(rules, unit) && is_settled(survey, other))
            square_set_add(&survey->obstacles, other->square);
        if (side_of(other) == side_of(unit) && nearest <= 1)
            survey->friends.at[survey->friends.count++] = other;
        else if (side_of(other) != side_of(unit) && nearest <= greater(type->reach, type_of(rules, other)->reach))
            survey->enemies.at[survey->enemies.count++] =
                (Foe){other, other->square, type->firepower[type_of(rules, other)->class],
                      type_of(rules, other)->firepower[type->class]};
    }
}

/* Whether obstacles stand in every square that leads on from here toward the goal. */
static bool is_dead_end(const Survey *survey, Square square)
{
    for (Compass side = 0; side < COMPASS_POINTS; side++) {
        Square next = square_across(&survey->rules->game.field.map, square, side);
        if (next != NO_CELL && survey->way[next] < survey->way[square] &&
            (survey->way[next] == 0 || !square_set_has(&survey->obstacles, next)))
            return false;
    }
    return true;
}

static int progress_points(const Survey *survey, Square square, bool has_target)
{
    const Settings *rules = survey->rules;
    Goal goal = survey->goal;
    int distance = survey->way[square], points = 0, objective = objective_at(rules, square);
    if (distance == SQUARE_UNREACHABLE)
        distance = WAY_STEP * square_distance(square, goal.square);
    else if (distance > 0 && !has_target && is_dead_end(survey, square))
        distance += 2 * WAY_STEP;
    if (goal.aim == AIM_SUPPORT)
        distance = greater(distance - SUPPORT_DISTANCE, 0);
    if (goal.aim == AIM_HOLD && square_distance(square, goal.square) <= 1)
        distance = lesser(distance, 1);
    if (goal.aim == AIM_HUNT && has_target)
        distance = 0;
    if (objective != NO_OBJECTIVE && !flies(rules, survey->unit) &&
        (square == goal.square || survey->state->now.holders.at[objective] != side_of(survey->unit)))
        points = TAKING;
    else if (objective != NO_OBJECTIVE && !flies(rules, survey->unit) && goal.aim != AIM_HUNT)
        points = KEEPING;
    points -= (goal.aim >= AIM_MARCH ? DUTY : PROGRESS) * distance;
    return goal.aim != AIM_HUNT && scifi_is_late(rules, survey->state) ? points * 3 / 2 : points;
}

static int command_points(const Survey *survey, Square square)
{
    const UnitType *type = type_of(survey->rules, survey->unit);
    int points = 0;
    for (int i = 0; i < survey->friends.count; i++) {
        const UnitType *other = type_of(survey->rules, survey->friends.at[i]);
        if (square_distance(survey->friends.at[i]->square, square) > 1)
            continue;
        if (needs_leading(type) && other->leader)
            return BESIDE_LEADER;
        points += type->leader && needs_leading(other) ? EACH_FOLLOWER : 0;
    }
    return lesser(points, 2 * EACH_FOLLOWER);
}

typedef struct {
    int points[MOTIVES], total;
    const Unit *target;
} Merit;

static int worth_of_attack_on(const Survey *survey, Foe *foe, int dice)
{
    if (foe->dice != dice) {
        foe->dice = dice;
        foe->worth = scifi_attack_worth(survey->rules, survey->unit, foe->unit, dice);
    }
    return foe->worth;
}

/* `advantage` is below 0 if the unit will have to wait a turn to attack from there. */
static Merit weigh(Survey *survey, Square square, int advantage)
{
    const Settings *rules = survey->rules;
    const Unit *unit = survey->unit;
    int armour = scifi_armour(rules, unit, square, true), best = 0, watched = 0;
    Merit merit = {0};
    for (int i = 0; i < survey->enemies.count; i++) {
        Foe *enemy = &survey->enemies.at[i];
        int distance = square_distance(square, enemy->square);
        if (distance > MOST_RANGE)
            continue;
        int ours = enemy->ours[distance], theirs = enemy->unit->overwatch ? enemy->theirs[distance] : 0;
        if ((!ours && !theirs) || !square_sees(&survey->blockers, square, enemy->square))
            continue;
        watched += mean_hits(rules, theirs, armour, unit->strength);
        int worth = ours ? ANY_SHOT + worth_of_attack_on(survey, enemy, ours + greater(advantage, 0)) * 3 / 5 : 0;
        if (worth > best) {
            best = worth;
            merit.target = enemy->unit;
        }
    }
    merit.points[FOR_PROGRESS] = survey->goal.aim == AIM_NONE ? 0 : progress_points(survey, square, best > 0);
    merit.points[FOR_ATTACK] = advantage < 0 ? best / 5 : best;
    /* Cover is for fighting from, and never worth stopping in on the way. */
    int cover = EACH_ARMOUR * scifi_cover_gain(rules, unit, square, true);
    bool stays = best > 0 || square == survey->goal.square || survey->goal.aim == AIM_HOLD;
    merit.points[FOR_SAFETY] = (stays ? cover : lesser(cover, PROGRESS - 1)) - WATCHED * watched / 100;
    merit.points[FOR_COMMAND] = command_points(survey, square);
    for (Motive motive = 0; motive < MOTIVES; motive++)
        merit.total += merit.points[motive];
    return merit;
}

Plan scifi_plan(const Settings *rules, const State *state, Goal goal, int moves)
{
    const Unit *unit = active_unit(state);
    const UnitType *type = type_of(rules, unit);
    int16_t spare[GRID_CELLS];
    Survey survey;
    survey.rules = rules;
    survey.state = state;
    survey.unit = unit;
    survey.goal = goal;
    survey.way = scifi_way(rules, type->movement, goal.square, spare);
    look_round(&survey, moves * type->speed);
    Reach reach;
    scifi_reach(rules, state, unit, moves, &reach);
    const Stride *best = reach.at;
    Merit here = weigh(&survey, unit->square, scifi_advantage(rules, state, 0)), there = here;
    for (const Stride *stride = reach.at + 1; stride < reach.at + reach.count; stride++) {
        int moves_needed = (stride->steps + type->speed - 1) / type->speed;
        Merit merit = weigh(&survey, stride->square, scifi_advantage(rules, state, moves_needed));
        if (merit.total > there.total) {
            there = merit;
            best = stride;
        }
    }
    Plan plan = {best->square, reach_part_way(&reach, best, type->speed)->square, there.target};
    for (Motive motive = 0; motive < MOTIVES; motive++)
        if (there.points[motive] - here.points[motive] > there.points[plan.motive] - here.points[plan.motive])
            plan.motive = motive;
    return plan;
}
