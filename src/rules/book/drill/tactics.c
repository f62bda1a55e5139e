/* Sizing up one unit's attacks, and the places where it could stand. */
#include "rules/book/drill/drill.h"
#include "wargame/route.h"
#include "wargame/standing.h"

enum { STEP_WORTH = 42, OBJECTIVE_WORTH = 650, LINE_WORTH = 130, NEAR = 4 };

/* In hundredths: how much danger counts, in a formation for fighting and in any other; and next turn's attack. */
enum {
    CAUTION = 80,
    MARCHING_CAUTION = 85,
    PROMISE = 48,
    ON_OBJECTIVE = 60,
    REPLY = 0,
    HURT = 100,
    LAST_CAUTION = 60,
    HOLDING = 35,
    LATE_HOLDING = 80,
    HOLD_GAP = 1,
    LATE_OBJECTIVE = 900,
    IN_HASTE = 100,
    SHARED = 100,
    COMPANY = 40
};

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

static Context *back_in_hand(Appraisal *view)
{
    Context *context = &view->survey.context;
    context_take(context, view->unit);
    context->units[THE_TARGET] = context->imagined = NULL;
    return context;
}

bool drill_may_give(Appraisal *view, const BookOrder *order)
{
    Context *context = back_in_hand(view);
    return view->supposing ? !order->compulsory && book_meets(context, order, OF_UNIT, NULL)
                           : book_may_give(context, order, NULL);
}

/* Attacks */

void drill_stand_at(Context *context, const BookOrder *order, Unit *there, Cell cell)
{
    const Settings *rules = context->rules;
    *there = *context->units[THE_UNIT];
    there->square = cell;
    if (order->moves && rules->book->has_facing)
        there->facing = (int8_t)tiling_facing_towards(tiling_of(rules), cell, context->units[THE_TARGET]->square,
                                                      facing_of(rules, context->state, there));
    context->units[THE_UNIT] = context->imagined = there;
}

/* The worst that the target in hand could do, in its own turn, to the unit that has come up to it. */
static int reply_to(Appraisal *view)
{
    const Drill *drill = view->rules->drill;
    Context *context = &view->survey.context;
    const Unit *unit = context->units[THE_UNIT], *target = context->units[THE_TARGET];
    int start = context->scope.values[VALUE_START], worst = 0;
    context_take(context, target);
    context->units[THE_TARGET] = unit;
    for (int i = 0; i < drill->attacks.count; i++) {
        const BookOrder *order = drill->attacks.at[i];
        if (book_meets(context, order, OF_UNIT, NULL) && book_span(context, order) > 0 &&
            book_may_aim(context, order, NULL))
            worst = greater(worst, drill_worth(context, order));
    }
    context_take(context, unit);
    context->scope.values[VALUE_START] = start;
    context->units[THE_TARGET] = target;
    return worst;
}

/* Fire is drawn to those that hold objectives. */
static void consider(Appraisal *view, const BookOrder *order, Blow *best)
{
    Context *context = &view->survey.context;
    const Unit *target = context->units[THE_TARGET];
    int worth = drill_worth(context, order);
    if (worth > 0 && objective_in(view->rules, view->state, target->square) != NO_OBJECTIVE)
        worth += worth * ON_OBJECTIVE / 100;
    if (order->moves && !order->at_friend && worth > 0 && REPLY > 0 && !drill_may_well_destroy(context, order))
        worth -= reply_to(view) * REPLY / 100;
    if ((!best->order || worth > best->worth) && (worth > 0 || order->compulsory || drill_can_harm(context, order)))
        *best = (Blow){order, target, context->units[THE_UNIT]->square, worth};
}

static void consider_all(Appraisal *view, const BookOrder *order, Blow *best)
{
    Context *context = &view->survey.context;
    int span = book_span(context, order);
    if (view->gap > span && !order->at_friend)
        return;
    Reach reach;
    if (order->moves)
        book_reach_across_country(&view->survey, order, &reach);
    EACH (const Unit, other, view->state->units) {
        if (other == view->unit || (side_of(other) == side_of(view->unit)) != order->at_friend ||
            distance_between(view->rules, view->unit->square, other->square) > span)
            continue;
        Approach approach;
        Unit there;
        back_in_hand(view)->units[THE_TARGET] = other;
        if (book_aim(&view->survey, order, &reach, &approach, NULL)) {
            drill_stand_at(context, order, &there, approach.from);
            consider(view, order, best);
        }
        back_in_hand(view);
    }
}

Blow drill_best_blow(Appraisal *view)
{
    Blow best = {0};
    EACH (const BookOrder, order, view->rules->book->orders)
        if (order->kind == ORDER_AT && drill_may_give(view, order))
            consider_all(view, order, &best);
    return best;
}

/* Attacks to come */

/* For the unit in hand. */
static void find_weapons(Context *context, bool may_move_first, Weapons *weapons)
{
    const Drill *drill = context->rules->drill;
    weapons->count = 0;
    for (int i = 0; i < drill->attacks.count; i++) {
        const BookOrder *order = drill->attacks.at[i];
        int span = book_meets(context, order, OF_UNIT, NULL) ? book_span(context, order) : 0;
        bool moves_first =
            may_move_first && drill->move && (order->compulsory || drill->after_a_move >> order->index & 1);
        if (span > 0)
            weapons->at[weapons->count++] =
                (Weapon){order, span + (moves_first ? book_pace(context, drill->move) : 0), moves_first};
    }
}

/* With nothing in the way of any move. */
static bool could_strike(Appraisal *view, const Weapon *weapon)
{
    Context *context = &view->survey.context;
    if (weapon->moves_first)
        return book_meets(context, weapon->order, OF_TARGET, NULL);
    if (weapon->order->moves)
        return book_may_aim(context, weapon->order, NULL);
    return book_aim(&view->survey, weapon->order, NULL, &(Approach){0}, NULL);
}

/* For a foe that is in hand, and armed. */
static int worst_attack(Appraisal *view, const Foe *foe, const Unit *target, int distance)
{
    Context *context = &view->survey.context;
    int worst = 0;
    context->units[THE_TARGET] = target;
    EACH (const Weapon, weapon, foe->weapons)
        if (distance <= weapon->span && could_strike(view, weapon))
            worst = greater(worst, drill_worth(context, weapon->order));
    return worst;
}

static int best_elsewhere(Appraisal *view, Foe *foe)
{
    if (foe->busy >= 0)
        return foe->busy;
    foe->busy = 0;
    EACH (const Unit, other, view->state->units) {
        if (side_of(other) != side_of(view->unit) || other == view->unit)
            continue;
        int distance = distance_between(view->rules, foe->unit->square, other->square);
        foe->busy = distance > NEAR ? foe->busy : greater(foe->busy, worst_attack(view, foe, other, distance));
    }
    return foe->busy;
}

/* Guns reach everywhere, so only those close by count, unless the battle hangs on this unit. An enemy that has another
 * target already will do its harm anyway, and counts for less. */
int drill_danger(Appraisal *view, const Unit *there)
{
    Context *context = &view->survey.context;
    const Drill *drill = view->rules->drill;
    bool vital = drill->vital >> there->type & 1;
    int danger = 0, near = vital ? FAR_OFF : NEAR + (drill->after_a_move != 0 || view->rules->book->has_compulsory);
    context->imagined = there;
    EACH (Foe, foe, view->foes) {
        int distance = distance_between(view->rules, foe->unit->square, there->square);
        if (distance > near)
            continue;
        context_take(context, foe->unit);
        if (!foe->armed)
            find_weapons(context, true, &foe->weapons);
        foe->armed = true;
        int worst = worst_attack(view, foe, there, distance);
        danger += worst > 0 && !vital ? worst - lesser(worst, best_elsewhere(view, foe)) * SHARED / 100 : worst;
    }
    back_in_hand(view);
    return danger;
}

/* The marks that a move always leaves on a unit. */
static void mark_as_moved(Appraisal *view, const BookOrder *move, Unit *there)
{
    const Phrase *phrases = view->rules->phrases;
    for (const Step *step = move->script.first; step; step = step->sibling)
        if (step->kind == STEP_CHANGE && step->piece && phrases[step->amount].op == OP_NUMBER)
            book_change_unit(view->rules, there, step, phrases[step->amount].number);
}

/* A fight that is forced on it counts for good or ill, and an attack that it may make at once counts in full. One that
 * must wait for its next turn counts for less, and for nothing if it must form up first. */
static int promise_of(Appraisal *view, const BookOrder *move, Unit *there, Blow *next)
{
    Context *context = &view->survey.context;
    Weapons weapons;
    Blow forced = {0}, prompt = {0};
    if (move && move->then)
        mark_as_moved(view, move, there);
    context_take(context, there);
    context->imagined = there;
    find_weapons(context, false, &weapons);
    EACH (const Weapon, weapon, weapons) {
        const BookOrder *order = weapon->order;
        Blow *best = order->compulsory ? &forced : move && move->then >> order->index & 1 ? &prompt : next;
        EACH (const Foe, foe, view->foes) {
            context->units[THE_TARGET] = foe->unit;
            if (distance_between(view->rules, there->square, foe->unit->square) <= weapon->span &&
                could_strike(view, weapon))
                consider(view, order, best);
        }
    }
    int worth = forced.worth + greater(prompt.worth, 0) +
                greater(greater(next->worth, prompt.worth), 0) * (view->marching ? 0 : PROMISE) / 100;
    *next = forced.order ? forced : prompt.order ? prompt : *next;
    return worth;
}

/* Places */

/* In hundredths. A side that is not winning grows bolder as time runs out, and a battered unit more careful. A
 * group shares its danger, since no enemy can strike at all of it. */
static int caution_of(Appraisal *view)
{
    const Unit *unit = view->unit;
    int full = full_strength(view->rules, unit), turns = view->rules->game.turns;
    if (view->marching)
        return MARCHING_CAUTION;
    int caution = view->in_group ? CAUTION / 4 : CAUTION;
    caution += caution * (full - strength_of(view->rules, unit)) * HURT / 100 / full;
    if (!drill_is_winning(view) && lead_for(side_of(unit), reserves_lead(&view->state->now.reserves)) < -1)
        caution = caution * IN_HASTE / 100;
    int company = 0;
    EACH (const Unit, other, view->state->units)
        company += side_of(other) == side_of(unit) && other != unit && !other->acted &&
                   distance_between(view->rules, other->square, unit->square) <= 2;
    caution = caution * 100 / (100 + COMPANY * company);
    return drill_is_winning(view) || view->rules->drill->vital >> unit->type & 1
               ? caution
               : caution * (100 * turns - (100 - lesser(LAST_CAUTION, 100)) * view->state->now.turn) / turns / 100;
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
    post.worth = (view->task.stance == STANCE_WITHDRAW ? 0 : promise_of(view, move, &arrived, &post.next)) -
                 way * STEP_WORTH + LINE_WORTH * friends_in_line(view, &there);
    int objective = objective_in(rules, view->state, cell);
    if (objective != NO_OBJECTIVE && view->state->now.holders.at[objective] != side_of(&there))
        post.worth += OBJECTIVE_WORTH + LATE_OBJECTIVE * view->state->now.turn / rules->game.turns;
    else if (objective != NO_OBJECTIVE && view->gap <= HOLD_GAP)
        post.worth += HOLDING + LATE_HOLDING * view->state->now.turn / rules->game.turns;
    back_in_hand(view);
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
    back_in_hand(view);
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
