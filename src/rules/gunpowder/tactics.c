#include "rules/gunpowder/tactics.h"

#include "wargame/route.h"

enum { KILL_WORTH = 350, STEP_WORTH = 70, COVER_WORTH = 90, HILL_WORTH = 50, OBJECTIVE_WORTH = 500 };

void gunpowder_appraise(const Settings *rules, const State *state, const Unit *unit, Appraisal *view)
{
    gunpowder_survey(rules, state, &view->survey);
    view->rules = rules;
    view->state = state;
    view->unit = unit;
    view->type = type_of(rules, unit);
    view->enemies.count = 0;
    view->nearest = NULL;
    view->gap = FAR_OFF;
    view->winning = gunpowder_verdict(rules, state).winner == side_of(unit);
    /* It does not hide anything from the places that it might move to. */
    if (!square_set_has(&view->survey.obstacles.blocks_sight, unit->square))
        square_set_remove(&view->survey.screens, unit->square);
    EACH (const Unit, enemy, state->units) {
        if (side_of(enemy) == side_of(unit))
            continue;
        view->enemies.at[view->enemies.count++] = enemy;
        if (square_distance(unit->square, enemy->square) < view->gap) {
            view->gap = square_distance(unit->square, enemy->square);
            view->nearest = enemy;
        }
    }
}

/* Attacks */

static int mean_hits(const Settings *rules, const Attack *attack)
{
    return gunpowder_hits(rules, attack, rules->mean_throw, 100, NULL);
}

/* A unit fights as well as ever until it is gone, so fire is concentrated on those that are nearly finished. */
static void consider(const Appraisal *view, const Attack *attack, Blow *best)
{
    const Settings *rules = view->rules;
    const Unit *target = attack->target;
    int mean = mean_hits(rules, attack), left = 100 * hits_left(rules, target);
    int worth = lesser(mean, left) + mean * target->hits / (2 * type_of(rules, target)->hits) +
                KILL_WORTH * clamp(mean - left + 300, 0, 500) / 500;
    if (objective_in(rules, view->state, target->square) != NO_OBJECTIVE)
        worth += worth / 2;
    if (worth > best->worth)
        *best = (Blow){*attack, worth};
}

static bool within_charge(const Settings *rules, const Unit *unit, Square square)
{
    return square_distance(unit->square, square) <= gunpowder_pace(rules, unit) + 1;
}

static void consider_shots(const Appraisal *view, const Unit *unit, Blow *best)
{
    Attack attack;
    for (int i = 0; i < view->enemies.count; i++)
        if (square_distance(unit->square, view->enemies.at[i]->square) <= view->type->range &&
            gunpowder_plan_shot(&view->survey, unit, view->enemies.at[i], &attack) == BAR_NONE)
            consider(view, &attack, best);
}

Blow gunpowder_best_blow(const Appraisal *view)
{
    const Unit *unit = view->unit;
    Blow best = {0};
    consider_shots(view, unit, &best);
    if (!view->nearest || !gunpowder_can_charge(view->rules, unit) ||
        !within_charge(view->rules, unit, view->nearest->square))
        return best;
    Reach reach;
    Attack attack;
    gunpowder_reach_across_country(&view->survey, unit, &reach);
    for (int i = 0; i < view->enemies.count; i++)
        if (within_charge(view->rules, unit, view->enemies.at[i]->square) &&
            gunpowder_plan_charge(&view->survey, unit, &reach, view->enemies.at[i], &attack) == BAR_NONE)
            consider(view, &attack, &best);
    return best;
}

/* A charge as it would be with nothing in the way. False if there would be none. */
static bool foresee_charge(const Appraisal *view, const Unit *unit, const Unit *target, Attack *attack)
{
    const Settings *rules = view->rules;
    const State *state = view->state;
    if (!within_charge(rules, unit, target->square) || gunpowder_charge_bar(rules, state, unit, target) != BAR_NONE)
        return false;
    *attack = (Attack){unit, target, true, gunpowder_outflanks(rules, state, unit->square, target),
                       gunpowder_cover(rules, state, target->square)};
    return true;
}

const Unit *gunpowder_horse_threat(const Appraisal *view, int margin)
{
    for (int i = 0; i < view->enemies.count; i++) {
        const Unit *enemy = view->enemies.at[i];
        if (type_of(view->rules, enemy)->arm == ARM_HORSE && gunpowder_can_charge(view->rules, enemy) &&
            square_distance(enemy->square, view->unit->square) <= gunpowder_pace(view->rules, enemy) + 1 + margin &&
            (margin > 0 || !gunpowder_outflanks(view->rules, view->state, view->unit->square, enemy)))
            return enemy;
    }
    return NULL;
}

/* Places */

/* What the enemy could do to it there. Guns reach everywhere, so only those close by count. */
static int danger_to(const Appraisal *view, const Unit *unit)
{
    int danger = 0;
    Attack attack;
    for (int i = 0; i < view->enemies.count; i++) {
        const Unit *enemy = view->enemies.at[i];
        if (square_distance(enemy->square, unit->square) <= 3 &&
            (foresee_charge(view, enemy, unit, &attack) ||
             gunpowder_plan_shot(&view->survey, enemy, unit, &attack) == BAR_NONE))
            danger += mean_hits(view->rules, &attack);
    }
    return danger;
}

static int worth_of_ground(const Appraisal *view, Square square)
{
    const Settings *rules = view->rules;
    const State *state = view->state;
    int objective = objective_in(rules, state, square);
    int worth =
        objective != NO_OBJECTIVE && state->now.holders.at[objective] != side_of(view->unit) ? OBJECTIVE_WORTH : 0;
    if (view->gap > greater(view->type->range, 2) + 2)
        return worth;
    return worth + (gunpowder_cover(rules, state, square) ? COVER_WORTH : 0) +
           (ground_at(rules, state, square)->high ? HILL_WORTH : 0);
}

/* In hundredths. A side that is not winning grows bolder as time runs out, and a battered unit more careful. */
static int caution_of(const Appraisal *view)
{
    int caution = view->type->arm == ARM_FOOT || view->type->arm == ARM_VEHICLES ? 22 : 40;
    caution += caution * view->unit->hits / view->type->hits;
    return view->winning ? caution
                         : caution * (view->rules->game.turns - view->state->now.turn) / view->rules->game.turns;
}

static Post post_at(const Appraisal *view, Square square, int way)
{
    Unit there = *view->unit;
    there.square = square;
    Post post = {square, gunpowder_sensible_facing(view->state, &there, square), .way = way};
    there.facing = (int8_t)post.facing;
    Attack attack;
    consider_shots(view, &there, &post.next);
    /* A column means to form line, not to charge, so it keeps out of reach until it has. */
    bool marching = there.formation == IN_COLUMN;
    for (int i = 0; !marching && view->type->charges == CHARGES_ALWAYS && i < view->enemies.count; i++)
        if (foresee_charge(view, &there, view->enemies.at[i], &attack))
            consider(view, &attack, &post.next);
    post.next.attack.attacker = NULL;
    post.danger = danger_to(view, &there);
    post.worth = post.next.worth / 2 + worth_of_ground(view, square) - way * STEP_WORTH -
                 post.danger * (marching ? 60 : caution_of(view)) / 100;
    return post;
}

/* Roughly, in tenths of a turn. Guns are the last to be sent. */
static int time_to(const Settings *rules, const Unit *unit, Square square)
{
    const UnitType *type = type_of(rules, unit);
    return 10 * square_distance(unit->square, square) / greater(gunpowder_pace(rules, unit), 1) +
           (type->arm == ARM_GUNS || type->move == 0 ? 1000 : 0);
}

static bool is_first_for(const Appraisal *view, Square square)
{
    const Ground *ground = ground_at(view->rules, view->state, square);
    int time = time_to(view->rules, view->unit, square);
    EACH (const Unit, other, view->state->units)
        if (side_of(other) == side_of(view->unit) && time_to(view->rules, other, square) < time &&
            can_enter(type_of(view->rules, other), ground) &&
            objectives_at(&view->rules->game.objectives, other->square) == NO_OBJECTIVE)
            return false;
    return can_enter(view->type, ground);
}

int gunpowder_errand(const Appraisal *view)
{
    const Holders *holders = &view->state->now.holders;
    int errand = NO_OBJECTIVE, nearest = FAR_OFF;
    for (int i = 0; i < holders->count; i++) {
        Square square = view->rules->game.objectives.at[i].cell;
        int distance = square_distance(view->unit->square, square);
        if (holders->at[i] != side_of(view->unit) && distance < nearest && is_first_for(view, square)) {
            errand = i;
            nearest = distance;
        }
    }
    return errand;
}

/* Without an errand it makes for the nearest enemy, or for an objective in the enemy's hands. */
static void find_ways(const Appraisal *view, int errand, int16_t *ways)
{
    const Settings *rules = view->rules;
    LIST(Square, MOST_UNITS + MOST_OBJECTIVES) goals = {0};
    for (int i = 0; errand == NO_OBJECTIVE && i < view->enemies.count; i++)
        goals.at[goals.count++] = view->enemies.at[i]->square;
    for (int i = 0; i < view->state->now.holders.count; i++) {
        Square square = rules->game.objectives.at[i].cell;
        bool lost = view->state->now.holders.at[i] == other_side(side_of(view->unit)) && !unit_at(view->state, square);
        if (i == errand || (errand == NO_OBJECTIVE && lost))
            goals.at[goals.count++] = square;
    }
    Obstacles obstacles = view->survey.obstacles;
    gunpowder_closed_ground(&view->survey, view->type, &obstacles.impassable);
    route_costs(&view->state->field.map, &obstacles, &view->survey.occupied, goals.at, goals.count, ways);
}

Post gunpowder_best_post(const Appraisal *view, int errand, bool anchored, Post *present)
{
    int16_t ways[GRID_CELLS];
    Reach reach;
    if (!anchored)
        find_ways(view, errand, ways);
    gunpowder_reach(&view->survey, view->unit, &reach);
    Post best = *present = post_at(view, view->unit->square, anchored ? 0 : ways[view->unit->square]);
    for (int i = 1; i < reach.count; i++) {
        Post post = post_at(view, reach.at[i].square, anchored ? 1 : ways[reach.at[i].square]);
        if (post.worth > best.worth)
            best = post;
    }
    return best;
}
