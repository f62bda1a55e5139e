/* Orders at a target: whether one can be carried out, and from where. */
#include "rules/book/words/words.h"

bool book_meets(Context *context, const BookOrder *order, RequirementKind kind, Error *error)
{
    context->scope.values[VALUE_ORDER] = order->index;
    EACH (const Requirement, need, order->needs[kind]) {
        if (value_in(context, need->that))
            continue;
        if (!error)
            return false;
        Arena arena = {0};
        error_set(error, ERROR_INPUT, NULL, "%s", book_refusal(&arena, context, order, need));
        arena_free(&arena);
        return false;
    }
    return true;
}

static const char *tag_in(const Context *context, int role)
{
    return tag_of(context->rules, context->units[role]->id);
}

bool book_may_aim(Context *context, const BookOrder *order, Error *error)
{
    const Unit *unit = context->units[THE_UNIT];
    if (!book_meets(context, order, OF_TARGET, error))
        return false;
    return book_faces(context, unit, context->units[THE_TARGET]->square) || !value_in(context, order->arc) ||
           (error && fail(error, "%s faces %s, and %s is outside its arc.", tag_in(context, THE_UNIT),
                          facing_name(context->rules, facing_of(context->rules, context->state, unit)),
                          tag_in(context, THE_TARGET)));
}

int book_span(Context *context, const BookOrder *order)
{
    return order->moves ? book_pace(context, order) + 1 : value_in(context, order->range);
}

static bool is_in_range(Context *context, const BookOrder *order, Error *error)
{
    const Settings *rules = context->rules;
    int distance = distance_between(rules, context->units[THE_UNIT]->square, context->units[THE_TARGET]->square);
    int range = greater(value_in(context, order->range), 0);
    return distance <= range ||
           (error && fail(error, "%s is %d %s away, and %s reaches %d.", tag_in(context, THE_TARGET), distance,
                          tiling_cell_noun(tiling_of(rules), distance != 1), tag_in(context, THE_UNIT), range));
}

static bool is_in_sight(Survey *survey, const BookOrder *order, Error *error)
{
    Context *context = &survey->context;
    if (!value_in(context, order->sight))
        return true;
    bool over = value_in(context, context->rules->book->sees_over_units);
    return tiling_sees(tiling_of(context->rules), over ? &survey->obstacles.blocks_sight : &survey->screens,
                       context->units[THE_UNIT]->square, context->units[THE_TARGET]->square) ||
           (error && fail(error, "%s cannot see %s: a unit or the ground is in the way.", tag_in(context, THE_UNIT),
                          tag_in(context, THE_TARGET)));
}

/* Of the cells next to the target, it goes to the one that it most prefers, and then the nearest. */
static bool close_with(Context *context, const BookOrder *order, const Reach *reach, Approach *approach)
{
    const Unit *unit = context->units[THE_UNIT], *target = context->units[THE_TARGET];
    Unit there = *unit;
    int most = -1;
    context->units[THE_UNIT] = context->imagined = &there;
    for (int i = 0; i < reach->count; i++) {
        there.square = reach->at[i].square;
        if (distance_between(context->rules, there.square, target->square) != 1 ||
            !book_meets(context, order, OF_ARRIVAL, NULL))
            continue;
        int merit = 0;
        EACH (const PhraseId, preferred, order->prefers)
            merit = 2 * merit + holds_in(context, *preferred);
        if (merit > most) {
            most = merit;
            *approach = (Approach){there.square, (Cell)(i > 0 ? reach->at[reach->at[i].previous].square : NO_CELL)};
        }
    }
    context->units[THE_UNIT] = unit;
    context->imagined = NULL;
    return most >= 0;
}

bool book_aim(Survey *survey, const BookOrder *order, const Reach *reach, Approach *approach, Error *error)
{
    Context *context = &survey->context;
    *approach = (Approach){context->units[THE_UNIT]->square, NO_CELL};
    if (!order->moves)
        return is_in_range(context, order, error) && book_may_aim(context, order, error) &&
               is_in_sight(survey, order, error) && book_meets(context, order, OF_ARRIVAL, error);
    return book_may_aim(context, order, error) && is_in_sight(survey, order, error) &&
           (close_with(context, order, reach, approach) ||
            (error && fail(error, "%s cannot reach a %s next to %s.", tag_in(context, THE_UNIT),
                           tiling_cell_noun(tiling_of(context->rules), false), tag_in(context, THE_TARGET))));
}

Approach book_aim_order(Survey *survey, Order order)
{
    Context *context = &survey->context;
    const BookOrder *kind = order_of(context->rules, order.verb);
    context_take(context, unit_of(context->state, order.arguments[0]));
    context->units[THE_TARGET] = unit_of(context->state, order.arguments[1]);
    context->scope.values[VALUE_ORDER] = kind->index;
    Approach approach = {context->units[THE_UNIT]->square, NO_CELL};
    if (kind->moves) {
        Reach reach;
        book_reach_across_country(survey, kind, &reach);
        close_with(context, kind, &reach, &approach);
    }
    return approach;
}
