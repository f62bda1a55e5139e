/* Steps that stop for a side to choose. The position keeps which step it was, and all that was in hand. Any of that may
 * since have been edited, so nothing here trusts it. */
#include "rules/book/words/words.h"

/* An option that begins with a retreat is closed if there is nowhere to go, unless it says what happens then. */
uint32_t book_open_options(Context *context, const Step *choice)
{
    uint32_t open = 0;
    for (int i = 0; i < choice->branches.count; i++) {
        const Step *first = choice->branches.at[i].first;
        bool retreats = first && first->kind == STEP_RETREAT && first->branches.count == 0;
        if (holds_in(context, choice->branches.at[i].when) && (!retreats || book_refuges(context, first).short_by == 0))
            open |= 1U << i;
    }
    return open;
}

void halt_keep(Action *action, const Step *step)
{
    Halt *halt = &action->state->halt;
    const Context *context = &action->context;
    *halt = (Halt){(int16_t)step->question};
    for (int role = 0; role < MOST_ROLES; role++) {
        const Unit *unit = step->roles >> role & 1 ? context->units[role] : NULL;
        halt->roles.at[role] = (int8_t)(unit ? unit->id : NO_UNIT);
        halt->roles.count = unit ? role + 1 : halt->roles.count;
        if (unit && unit->gone)
            halt->fallen.at[halt->fallen.count++] = *unit;
    }
    for (int i = 0; i < MOST_OWN_VALUES; i++) {
        halt->values.at[i] = context->scope.values[i];
        halt->values.count = halt->values.at[i] ? i + 1 : halt->values.count;
    }
}

void halt_note_loss(const Settings *rules, State *state, const Unit *unit)
{
    Halt *halt = &state->halt;
    if (!TIMES_IN(halt->roles, unit->id) || halt->fallen.count == MOST_ROLES)
        return;
    halt->fallen.at[halt->fallen.count] = *unit;
    set_strength(rules, &halt->fallen.at[halt->fallen.count++], 0);
}

const Step *halt_recall(Action *action)
{
    const Halt *halt = &action->state->halt;
    Context *context = &action->context;
    for (int role = 0; role < MOST_ROLES; role++) {
        int id = role < halt->roles.count ? halt->roles.at[role] : NO_UNIT;
        const Unit *fallen = units_find(ITEMS(halt->fallen), id);
        if ((context->units[role] = unit_of(action->state, id)))
            continue;
        Unit *copy = &action->fallen[role];
        *copy = fallen ? *fallen : (Unit){.troop = {(int8_t)greater(id, 0)}};
        copy->gone = true;
        if (!grid_has(&action->state->field.map, copy->square))
            copy->square = 0;
        context->units[role] = copy;
    }
    for (int i = 0; i < MOST_OWN_VALUES; i++)
        context->scope.values[i] = i < halt->values.count ? halt->values.at[i] : 0;
    if (!order_of(action->rules, action->rules->book->first_order + context->scope.values[VALUE_ORDER]))
        context->scope.values[VALUE_ORDER] = NO_VERB;
    action->shifted = true;
    return action->rules->book->questions.at[halt->question - 1];
}

static int list_answers(Action *action, const Step *step, Order *orders)
{
    const Rulebook *book = action->rules->book;
    int count = 0;
    if (step->piece && action_unit(action, step->piece)->gone)
        return 0;
    if (step->kind == STEP_RETREAT) {
        Refuges refuges = book_refuges(&action->context, step);
        EACH (const Cell, cell, refuges.cells)
            orders[count++] = (Order){book->retreat_verb, {*cell}};
        return count;
    }
    for (uint32_t open = book_open_options(&action->context, step); open; open &= open - 1)
        orders[count++] = (Order){book->choose_verb, {step->branches.at[__builtin_ctz(open)].option}};
    return count;
}

int halt_list_orders(const Settings *rules, const State *state, Order *orders)
{
    Action action;
    action_begin(&action, rules, (State *)state, NULL, NULL);
    return list_answers(&action, halt_recall(&action), orders);
}

int halt_decider(const Settings *rules, const State *state)
{
    Action action;
    Order orders[MOST_OPTIONS];
    action_begin(&action, rules, (State *)state, NULL, NULL);
    const Step *step = halt_recall(&action);
    if (list_answers(&action, step, orders) == 0)
        return DECIDER_NOBODY;
    return step->piece ? side_of(action_unit(&action, step->piece)) : state->now.side;
}

bool halt_answer(Action *action, Order order)
{
    const Step *step = halt_recall(action);
    int branch = ACT_DONE;
    action->state->halt = (Halt){0};
    if (order.verb != NO_VERB && step->kind == STEP_RETREAT) {
        branch = book_retreat_to(action, step, (Cell)order.arguments[0], book_refuges(&action->context, step).short_by);
    } else if (order.verb != NO_VERB) {
        for (branch = 0; step->branches.at[branch].option != order.arguments[0];)
            branch++;
        const Unit *unit = step->piece ? action_unit(action, step->piece) : NULL;
        book_tell(action, (tell_choice, step, .words = step->branches.at[branch].name), step->rule,
                  unit ? side_of(unit) : action->context.side, unit ? piece_of(unit) : 0, .success = true);
    }
    const Step *waiting = steps_run(&action->run, step_branch(step, branch));
    if (waiting)
        halt_keep(action, waiting);
    return !waiting;
}
