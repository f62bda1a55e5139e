/* Sizing up the places where one unit could stand, and the way to where it is wanted. */
#include "rules/book/drill/drill.h"
#include "wargame/route.h"
#include "wargame/standing.h"

/* An objective is worth the first at the start, and rises to both by the last turn. */
enum { STEP_WORTH = 55, LINE_WORTH = 110, OBJECTIVE_WORTH = 450, LATE_WORTH = 600 };

/* In hundredths: how much danger counts as a rule; in a firefight; and for a unit that is not formed to fight. */
enum { CAUTION = 42, STANDING_CAUTION = 85, MARCHING_CAUTION = 100 };

void drill_survey(const Settings *rules, const State *state, Appraisal *view)
{
    book_survey(rules, state, &view->survey);
    view->rules = rules;
    view->state = state;
    view->unit = NULL;
    view->winning = -1;
    view->supposing = view->in_group = false;
    view->foes.count = 0;
}

void drill_take(Appraisal *view, const Unit *unit)
{
    Survey *survey = &view->survey;
    if (!view->unit) {
        EACH (const Unit, enemy, view->state->units) {
            if (side_of(enemy) != side_of(unit)) {
                view->foes.at[view->foes.count].unit = enemy;
                view->foes.at[view->foes.count++].armed = false;
            }
        }
    } else {
        square_set_add(&survey->screens, view->unit->square);
    }
    /* It does not hide anything from the places that it might move to. */
    if (!square_set_has(&survey->obstacles.blocks_sight, unit->square))
        square_set_remove(&survey->screens, unit->square);
    view->unit = unit;
    view->task = general_task(view->rules, view->state, unit->id);
    view->marching = false;
    view->nearest = NULL;
    view->gap = FAR_OFF;
    EACH (Foe, foe, view->foes) {
        foe->busy = -1;
        foe->distance = distance_between(view->rules, unit->square, foe->unit->square);
        if (foe->distance < view->gap) {
            view->gap = foe->distance;
            view->nearest = foe->unit;
        }
    }
    context_take(&survey->context, unit);
}

bool drill_is_winning(Appraisal *view)
{
    if (view->winning < 0)
        view->winning = book_verdict(view->rules, view->state).winner == side_of(view->unit);
    return view->winning;
}

Context *drill_back_in_hand(Appraisal *view)
{
    Context *context = &view->survey.context;
    context_take(context, view->unit);
    context->units[THE_TARGET] = context->imagined = NULL;
    return context;
}

bool drill_may_give(Appraisal *view, const BookOrder *order)
{
    Context *context = drill_back_in_hand(view);
    return view->supposing ? !order->compulsory && book_meets(context, order, OF_UNIT, NULL)
                           : book_may_give(context, order, NULL);
}

/* In hundredths. A battered unit grows more careful, and one with twice the numbers behind it less. A side that is not
 * winning grows bolder as time runs out. It must take its chances while the enemy's reserves are on their way, and
 * wears down an enemy who holds all the ground before it goes in. A group shares its danger, since no enemy can strike
 * at all of it. */
static int caution_of(Appraisal *view)
{
    const Unit *unit = view->unit;
    int full = full_strength(view->rules, unit), turns = view->rules->game.turns;
    if (view->marching)
        return MARCHING_CAUTION;
    int caution = (view->rules->drill->is_a_firefight ? STANDING_CAUTION : CAUTION) / (view->in_group ? 4 : 1);
    caution += 5 * caution * (full - strength_of(view->rules, unit)) / (2 * full);
    if (units_left(view->rules, view->state, side_of(unit)) >=
        2 * units_left(view->rules, view->state, other_side(side_of(unit))))
        caution /= 2;
    if (drill_is_winning(view) || view->rules->drill->vital >> unit->type & 1)
        return caution;
    if (lead_for(side_of(unit), reserves_lead(&view->state->now.reserves)) < -1)
        caution /= 10;
    if (objectives_leader(&view->state->now.holders) == other_side(side_of(unit)) &&
        objectives_held(&view->state->now.holders, side_of(unit)) == 0)
        caution *= view->rules->drill->is_a_firefight ? 2 : 3;
    return caution * (4 * turns - 3 * view->state->now.turn) / (4 * turns);
}

/* Where groups move as one, the friends on either hand that face as it does. */
static int friends_in_line(const Appraisal *view, const Unit *there)
{
    const Settings *rules = view->rules;
    Tiling tiling = tiling_of(rules);
    int count = 0;
    if (!rules->book->activation.groups || view->in_group)
        return 0;
    EACH (const Unit, other, view->state->units)
        count += other != view->unit && side_of(other) == side_of(there) &&
                 distance_between(rules, other->square, there->square) == 1 &&
                 facing_of(rules, view->state, other) == there->facing &&
                 (tiling_facing_towards(tiling, there->square, other->square, there->facing) - there->facing) %
                         (tiling_facings(tiling) / 2) !=
                     0;
    return lesser(count, 2);
}

Post drill_post_above(Appraisal *view, const BookOrder *move, Cell cell, int facing, int way, int floor)
{
    const Settings *rules = view->rules;
    Unit there = *view->unit;
    Post post = {cell, facing, .way = way};
    there.square = cell;
    if (facing == UNSAID && rules->book->has_facing)
        post.facing = book_sensible_facing(rules, view->state, side_of(&there), cell);
    there.facing = (int8_t)(rules->book->has_facing ? post.facing : 0);
    Unit arrived = there;
    post.worth = (view->task.stance == STANCE_WITHDRAW ? 0 : drill_promise(view, move, &arrived, &post.next)) -
                 way * STEP_WORTH + LINE_WORTH * friends_in_line(view, &there);
    int objective = objective_in(rules, view->state, cell);
    if (objective != NO_OBJECTIVE && view->state->now.holders.at[objective] != side_of(&there))
        post.worth += OBJECTIVE_WORTH + LATE_WORTH * view->state->now.turn / rules->game.turns;
    drill_back_in_hand(view);
    post.danger = post.worth > floor ? drill_danger(view, &there) : 0;
    if (post.danger > 0)
        post.worth -= post.danger * caution_of(view) / 100;
    return post;
}

Post drill_post_at(Appraisal *view, const BookOrder *move, Cell cell, int facing, int way)
{
    return drill_post_above(view, move, cell, facing, way, INT32_MIN);
}

/* Roughly, in tenths of a turn. Those that strike from afar, or must not be lost, are the last to be sent. */
static int time_to(Appraisal *view, const Unit *unit, Cell cell)
{
    Context *context = &view->survey.context;
    context_take(context, unit);
    int pace = book_pace(context, view->rules->drill->move);
    return 10 * distance_between(view->rules, unit->square, cell) / greater(pace, 1) +
           (pace == 0 || (view->rules->drill->far_reaching | view->rules->drill->vital) >> unit->type & 1 ? 1000 : 0);
}

static bool is_first_for(Appraisal *view, Cell cell)
{
    const Settings *rules = view->rules;
    int time = time_to(view, view->unit, cell);
    EACH (const Unit, other, view->state->units)
        if (side_of(other) == side_of(view->unit) && time_to(view, other, cell) < time &&
            can_enter(rules, view->state, other, cell) &&
            objectives_at(&rules->game.objectives, other->square) == NO_OBJECTIVE)
            return false;
    return can_enter(rules, view->state, view->unit, cell);
}

int drill_errand(Appraisal *view)
{
    const Holders *holders = &view->state->now.holders;
    int errand = NO_OBJECTIVE, nearest = FAR_OFF;
    for (int i = 0; view->task.stance == STANCE_FREE && i < holders->count; i++) {
        Cell cell = view->rules->game.objectives.at[i].cell;
        int distance = distance_between(view->rules, view->unit->square, cell);
        if (holders->at[i] != side_of(view->unit) && distance < nearest && is_first_for(view, cell)) {
            errand = i;
            nearest = distance;
        }
    }
    drill_back_in_hand(view);
    return errand;
}

/* Without an errand it makes for the nearest enemy, or for an objective in the enemy's hands. */
void drill_find_ways(Appraisal *view, int errand, int16_t *ways)
{
    const Settings *rules = view->rules;
    const State *state = view->state;
    LIST(Cell, MOST_UNITS + MOST_OBJECTIVES) goals;
    goals.count = 0;
    bool is_free = view->task.stance == STANCE_FREE;
    if (!is_free)
        goals.at[goals.count++] = (Cell)view->task.station;
    for (int i = 0; is_free && errand == NO_OBJECTIVE && i < view->foes.count; i++)
        goals.at[goals.count++] = view->foes.at[i].unit->square;
    for (int i = 0; is_free && i < state->now.holders.count; i++) {
        Cell cell = rules->game.objectives.at[i].cell;
        bool lost = state->now.holders.at[i] == other_side(side_of(view->unit)) &&
                    !square_set_has(&view->survey.occupied, cell);
        if (i == errand || (errand == NO_OBJECTIVE && lost))
            goals.at[goals.count++] = cell;
    }
    Obstacles *obstacles = &view->survey.obstacles;
    SquareSet impassable;
    size_t size = (size_t)state->field.map.columns * sizeof *impassable.columns;
    memcpy(impassable.columns, obstacles->impassable.columns, size);
    if (footing_of(rules, view->unit->type) == FOOTING_PLAIN)
        square_set_join(&obstacles->impassable, &obstacles->restricted, &state->field.map);
    route_costs(&state->field.map, obstacles, &view->survey.occupied, goals.at, goals.count, ways);
    memcpy(obstacles->impassable.columns, impassable.columns, size);
}
