#include "rules/book/activation/activation.h"

const char *const book_activation_names[] = {"every unit",     "a throw to obey", "command points", "a deck", "a hand",
                                             "a pool of dice", "units in turn",   "a bag",          NULL};

void book_activate_by(Arena *arena, Rulebook *book, Activated by)
{
    static const Activation *const ways[] = {&every_unit, &by_obeying, &by_points, &by_deck,
                                             &by_hand,    &by_pool,    &in_turn,   &from_bag};
    const ModifierTitle *events = ways[by]->events;
    book->activation.way = ways[by];
    if (events[0].reason)
        book->activation.rule = book_event(arena, book, events[0].reason, events[0].title, false);
    if (events[1].reason)
        book->activation.second_rule = book_event(arena, book, events[1].reason, events[1].title, false);
}

int activation_throw(Action *action)
{
    action_run(action, &action->rules->book->activation.script);
    return action->context.scope.values[FIRST_OWN_VALUE];
}

int activation_unordered(const State *state, int side)
{
    int count = 0;
    EACH (const Unit, unit, state->units)
        count += side_of(unit) == side && !unit->acted;
    return count;
}

bool activation_has_orders(Context *context, const BookOrder *order, Error *error)
{
    (void)order;
    return context->state->orders_left > 0 || (error && fail(error, "No more units can be ordered just now."));
}

bool activation_spend_one(Action *action, const BookOrder *order)
{
    (void)order;
    action->state->orders_left--;
    return true;
}

void activation_add_orders_left(Arena *arena, const Rulebook *book, Fields *fields)
{
    (void)book;
    vector_add(
        arena, fields,
        (Field){COUNT(State, orders_left, MOST_COUNTER), .help = "The units that may still be ordered just now."});
}

void activation_pass(Action *action)
{
    const Activation *way = action->rules->book->activation.way;
    EACH (Unit, unit, action->state->units) {
        context_take(&action->context, unit);
        if (!unit->acted && side_of(unit) == action->state->now.side && way->calls(&action->context, NULL, NULL)) {
            unit->acted = true;
            break;
        }
    }
    action->state->orders_left = 0;
    action->state->called = NO_UNIT;
}
