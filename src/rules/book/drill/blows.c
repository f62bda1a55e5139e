/* Sizing up attacks: those that one unit can make now, those that a place would promise it, and those that it would
 * have to fear there. */
#include "rules/book/drill/drill.h"

enum { NEAR = 4 };

/* In hundredths. */
enum {
    ON_OBJECTIVE = 60, /* how much more an attack counts on a target that holds one, */
    ALL_BUT_LOST = 50, /* and on one that has nearly no strength left */
    REPLY = 40,        /* what is taken off a charge for the blow that its target will return */
    PROMISE = 30,      /* what next turn's attack counts for */
    SHARED = 80,       /* how much of a danger is waived, if the enemy has as good a target already */
};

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

static void consider(Appraisal *view, const BookOrder *order, Blow *best)
{
    Context *context = &view->survey.context;
    const Unit *target = context->units[THE_TARGET];
    int worth = drill_worth(context, order), full = full_strength(view->rules, target);
    if (worth > 0 && objective_in(view->rules, view->state, target->square) != NO_OBJECTIVE)
        worth += worth * ON_OBJECTIVE / 100;
    if (worth > 0 && !order->at_friend) {
        worth += worth * ALL_BUT_LOST / 100 * (full - strength_of(view->rules, target)) / full;
        if (order->moves && !drill_may_well_destroy(context, order))
            worth -= reply_to(view) * REPLY / 100;
    }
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
        drill_back_in_hand(view)->units[THE_TARGET] = other;
        if (book_aim(&view->survey, order, &reach, &approach, NULL)) {
            drill_stand_at(context, order, &there, approach.from);
            consider(view, order, best);
        }
        drill_back_in_hand(view);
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
    drill_back_in_hand(view);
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
int drill_promise(Appraisal *view, const BookOrder *move, Unit *there, Blow *next)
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
