/* Which orders are legal, and why the others are not. */
#include "rules/book/activation/activation.h"

/* Where only one order leads to a free one, a position does not say which it was. */
static const BookOrder *just_done(const Rulebook *book, const State *state)
{
    const BookOrder *done = &book->orders.at[state->just_did];
    for (int i = 0; !done->then && i < book->orders.count; i++)
        done = &book->orders.at[i];
    return done;
}

bool book_follows(const Settings *rules, const State *state, const Unit *unit, const BookOrder *order)
{
    return unit->id == state->just_moved && just_done(rules->book, state)->then >> order->index & 1;
}

bool book_may_give(Context *context, const BookOrder *order, Error *error)
{
    const Settings *rules = context->rules;
    const Unit *unit = context->units[THE_UNIT];
    const Activation *way = rules->book->activation.way;
    if (order->compulsory)
        return error && fail(error, "That needs no order: it happens by itself as the turn closes.");
    if (!book_follows(rules, context->state, unit, order)) {
        context->scope.values[VALUE_ORDER] = order->index;
        if (unit->acted)
            return error && fail(error, "%s has already had its order this turn.", tag_of(rules, unit->id));
        if (way->calls && !way->calls(context, order, error))
            return false;
    }
    return book_meets(context, order, OF_UNIT, error);
}

bool book_is_called(Context *context, const Unit *unit)
{
    const Rulebook *book = context->rules->book;
    if (unit->acted || side_of(unit) != context->state->now.side)
        return false;
    if (!book->activation.way->calls)
        return true;
    context_take(context, unit);
    EACH (const BookOrder, order, book->orders) {
        context->scope.values[VALUE_ORDER] = order->index;
        if (!order->idle && !order->compulsory && book->activation.way->calls(context, order, NULL))
            return true;
    }
    return false;
}

/* Listing */

Order book_order_for(const Settings *rules, const BookOrder *order, const Unit *unit, int second)
{
    bool faces = rules->book->has_facing && (order->kind == ORDER_MOVE || order->kind == ORDER_FORM);
    return (Order){rules->book->first_order + order->index, {unit->id, second, faces ? UNSAID : 0}};
}

static bool is_target_for(const BookOrder *order, const Unit *unit, const Unit *other)
{
    return other != unit && (side_of(other) == side_of(unit)) == order->at_friend;
}

static void list_targets(Survey *survey, const BookOrder *order, Orders *orders)
{
    Context *context = &survey->context;
    const Unit *unit = context->units[THE_UNIT];
    Reach reach;
    Approach approach;
    if (order->moves)
        book_reach_across_country(survey, order, &reach);
    EACH (const Unit, other, context->state->units) {
        context->units[THE_TARGET] = other;
        if (is_target_for(order, unit, other) && book_aim(survey, order, &reach, &approach, NULL))
            orders_offer(orders, book_order_for(context->rules, order, unit, other->id));
    }
}

void book_list_ways(Survey *survey, const BookOrder *order, Orders *orders)
{
    const Settings *rules = survey->context.rules;
    const Unit *unit = survey->context.units[THE_UNIT];
    Reach reach;
    switch (order->kind) {
    case ORDER_AT:
        list_targets(survey, order, orders);
        break;
    case ORDER_MOVE:
        book_reach(survey, order, &reach);
        for (int i = 1; i < reach.count; i++)
            orders_offer(orders, book_order_for(rules, order, unit, reach.at[i].square));
        break;
    case ORDER_FORM:
        for (int formation = 0; formation < rules->book->formations.count; formation++)
            if (formation != unit->formation && book_can_form(rules, unit->type, formation))
                orders_offer(orders, book_order_for(rules, order, unit, formation));
        break;
    case ORDER_FACE:
        for (int facing = 0; facing < tiling_facings(tiling_of(rules)); facing++)
            if (facing != facing_of(rules, survey->context.state, unit))
                orders_offer(orders, book_order_for(rules, order, unit, facing));
        break;
    default:
        orders_offer(orders, book_order_for(rules, order, unit, 0));
    }
}

/* Attacks come first. */
static void list_for_unit(Survey *survey, const Unit *unit, Orders *orders)
{
    context_take(&survey->context, unit);
    for (int attacks = true; attacks >= false; attacks--)
        EACH (const BookOrder, order, survey->context.rules->book->orders)
            if ((order->kind == ORDER_AT) == attacks && book_may_give(&survey->context, order, NULL))
                book_list_ways(survey, order, orders);
}

/* The unit that has just moved is seldom wanted for that, so it is listed last. */
static bool may_only_turn(const Settings *rules, const State *state)
{
    const Unit *unit = unit_of(state, state->just_moved);
    EACH (const BookOrder, order, rules->book->orders)
        if (unit && order->kind != ORDER_FACE && book_follows(rules, state, unit, order))
            return false;
    return true;
}

int book_list_orders(const Settings *rules, const State *state, Order *orders)
{
    const Activation *way = rules->book->activation.way;
    if (state->now.turn == 0)
        return deployment_list_orders(rules, state, orders);
    if (state->halt.question)
        return halt_list_orders(rules, state, orders);
    Survey survey;
    book_survey(rules, state, &survey);
    Orders list = {orders};
    if (way->list)
        way->list(&survey, &list);
    if (activation_awaits(rules, state))
        return list.count;
    const Unit *turning = may_only_turn(rules, state) ? unit_of(state, state->just_moved) : NULL;
    EACH (const Unit, unit, state->units)
        if (side_of(unit) == state->now.side && unit != turning)
            list_for_unit(&survey, unit, &list);
    if (turning && side_of(turning) == state->now.side)
        list_for_unit(&survey, turning, &list);
    orders[list.count] = (Order){rules->book->end_verb};
    return list.count + 1;
}

/* Checking */

static bool check_move(Survey *survey, const BookOrder *order, Cell to, Error *error)
{
    Context *context = &survey->context;
    const Unit *unit = context->units[THE_UNIT];
    Reach reach;
    book_reach(survey, order, &reach);
    if (reach_stride_to(&reach, to))
        return true;
    book_reach_across_country(survey, order, &reach);
    if (!troops_check_move(context->rules, context->state, &unit->troop, &reach, book_pace(context, order), to, error))
        return false;
    Unit there = *unit;
    there.square = to;
    context->units[THE_UNIT] = context->imagined = &there;
    book_meets(context, order, OF_ARRIVAL, error);
    context->units[THE_UNIT] = context->imagined = NULL;
    return false;
}

static bool check_target(Survey *survey, const BookOrder *order, int id, Error *error)
{
    Context *context = &survey->context;
    const Unit *target = context->units[THE_TARGET] = unit_of(context->state, id);
    if (!target || !is_target_for(order, context->units[THE_UNIT], target))
        return fail(error, "%s is not %s on the table.", tag_of(context->rules, id),
                    order->at_friend ? "another of your units" : "an enemy");
    Reach reach;
    if (order->moves)
        book_reach_across_country(survey, order, &reach);
    return book_aim(survey, order, &reach, &(Approach){0}, error);
}

static bool check_formation(const Settings *rules, const Unit *unit, int formation, Error *error)
{
    const char *tag = tag_of(rules, unit->id), *name = rules->book->formations.at[formation].name;
    if (!book_can_form(rules, unit->type, formation))
        return fail(error, "%s cannot form %s: %s never do.", tag, name, type_name(rules, unit));
    return formation != unit->formation || fail(error, "%s is already in %s.", tag, name);
}

static bool check_for_unit(Survey *survey, const BookOrder *kind, int second, Error *error)
{
    const Settings *rules = survey->context.rules;
    const Unit *unit = survey->context.units[THE_UNIT];
    switch (kind->kind) {
    case ORDER_MOVE:
        return check_move(survey, kind, (Cell)second, error);
    case ORDER_AT:
        return check_target(survey, kind, second, error);
    case ORDER_FORM:
        return check_formation(rules, unit, second, error);
    case ORDER_FACE:
        return second != facing_of(rules, survey->context.state, unit) ||
               fail(error, "%s already faces %s.", tag_of(rules, unit->id), facing_name(rules, second));
    default:
        return true;
    }
}

static bool check_answer(const Settings *rules, const State *state, Order order, Error *error)
{
    Order answers[MOST_OPTIONS];
    order.rough = false;
    for (int i = halt_list_orders(rules, state, answers) - 1; i >= 0; i--)
        if (order_equal(answers[i], order))
            return true;
    return fail(error, "There is a choice to make first, and that is not one of those on offer.");
}

bool book_check_order(const Settings *rules, const State *state, Order order, Error *error)
{
    const Rulebook *book = rules->book;
    const BookOrder *kind = order_of(rules, order.verb);
    if (order.verb == book->concede_verb)
        return true;
    if (state->now.turn == 0 || order.verb < book->first_order)
        return deployment_check_order(rules, state, order, error);
    if (state->halt.question)
        return check_answer(rules, state, order, error);
    Survey survey;
    book_survey(rules, state, &survey);
    if (order.verb == book->own_verb)
        return book->activation.way->check(&survey, order, error);
    if (activation_awaits(rules, state))
        return fail(error, "First play a card from your hand.");
    if (!kind)
        return order.verb == book->end_verb || fail(error, "There is nothing to choose just now.");
    const Unit *unit = unit_of(state, order.arguments[0]);
    if (!unit || side_of(unit) != state->now.side)
        return fail(error, "%s is not one of your units on the table.", tag_of(rules, order.arguments[0]));
    context_take(&survey.context, unit);
    return book_may_give(&survey.context, kind, error) && check_for_unit(&survey, kind, order.arguments[1], error);
}
