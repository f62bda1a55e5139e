/* Which unit has the next order. Where all will have one, those that strike from afar go first, and then the army acts
 * from front to rear. Where orders are scarce, they go to those that gain most by them. */
#include "rules/book/drill/drill.h"
#include "rules/book/activation/activation.h"

enum { GUARD_WORTH = 300 };

/* The bits of `whim` settle ties. */
static const Unit *foremost(Appraisal *view, uint64_t whim)
{
    const State *state = view->state;
    const Unit *next = NULL, *enemies[MOST_UNITS];
    int least = FAR_OFF + 1, count = 0;
    EACH (const Unit, unit, state->units)
        if (side_of(unit) != state->now.side)
            enemies[count++] = unit;
    EACH (const Unit, unit, state->units) {
        if (side_of(unit) != state->now.side || unit->acted || !book_is_called(&view->survey.context, unit))
            continue;
        if (view->rules->drill->far_reaching >> unit->type & 1)
            return unit;
        int gap = FAR_OFF;
        for (int i = 0; i < count; i++)
            gap = lesser(gap, distance_between(view->rules, unit->square, enemies[i]->square));
        if (gap < least || (gap == least && whim >> unit->id % 64 & 1)) {
            least = gap;
            next = unit;
        }
    }
    return next;
}

/* What an order gains for what it costs. Where a failure ends the turn, the surest come first. */
static int merit_of(Appraisal *view, Intention intention)
{
    const Activating *how = &view->rules->book->activation;
    const BookOrder *order = order_of(view->rules, intention.order.verb);
    Context *context = &view->survey.context;
    if (!order)
        return 0;
    context_take(context, view->unit);
    context->units[THE_TARGET] = NULL;
    int chance = drill_obedience(context, order), merit = 10 * intention.gain * chance;
    if (how->failure_ends_turn)
        return merit / (120 - chance);
    context->scope.values[VALUE_ORDER] = order->index;
    return merit / 100 / (how->way == &by_points ? clamp(value_in(context, how->cost), 1, MOST_COUNTER) : 1);
}

static int merit_of_group(Appraisal *view, Order order)
{
    const Settings *rules = view->rules;
    const BookOrder *move = &rules->book->orders.at[rules->book->activation.group_order];
    int16_t ways[GRID_CELLS];
    Group group;
    int gain = 0;
    activation_find_group(&view->survey, unit_of(view->state, order.arguments[0]), order.arguments[1], &group);
    for (int i = group.count - 1; i >= 0; i--) {
        const Unit *unit = group.at[i];
        Cell to = activation_cell_ahead(rules, view->state, unit, order.arguments[1]);
        int facing = facing_of(rules, view->state, unit);
        drill_take(view, unit);
        if (drill_stands_fast(view))
            gain -= GUARD_WORTH;
        drill_find_ways(view, drill_errand(view), ways);
        gain += drill_post_at(view, move, to, facing, ways[to]).worth -
                drill_post_at(view, NULL, unit->square, facing, ways[unit->square]).worth;
    }
    return merit_of(view, (Intention){book_order_for(rules, move, view->unit, 0), lesser(gain, 10 * UNIT_WORTH)});
}

static Order best_of_all(Appraisal *view, Text *reason)
{
    const Rulebook *book = view->rules->book;
    const Unit *best = NULL;
    Order order = {book->end_verb}, groups[MOST_ORDERS];
    int most = 0;
    EACH (const Unit, unit, view->state->units) {
        if (!book_is_called(&view->survey.context, unit))
            continue;
        drill_take(view, unit);
        Intention intention = drill_command(view, NULL);
        int merit = merit_of(view, intention);
        if (merit > most) {
            most = merit;
            best = unit;
            order = intention.order;
        }
    }
    Orders listed = {groups};
    if (book->activation.groups)
        book->activation.way->list(&view->survey, &listed);
    view->in_group = true;
    EACH (const Order, group, listed) {
        int merit = merit_of_group(view, *group);
        if (merit > most) {
            most = merit;
            order = *group;
        }
    }
    view->in_group = false;
    if (order.verb == book->own_verb || !best) {
        text_add(reason, most > 0 ? "one order moves the whole line" : "no other order would do any good");
    } else if (reason) {
        drill_take(view, best);
        drill_command(view, reason);
    }
    return order;
}

/* The card whose units have the most to gain. */
static Order best_card(Appraisal *view, Text *reason)
{
    const Settings *rules = view->rules;
    const State *state = view->state;
    Context *context = &view->survey.context;
    LIST(Intention, MOST_UNITS) wants = {0}; /* the greatest gain first */
    view->supposing = true;
    EACH (const Unit, unit, state->units) {
        if (side_of(unit) != state->now.side || unit->acted)
            continue;
        drill_take(view, unit);
        Intention want = {{.arguments = {unit->id}}, drill_command(view, NULL).gain};
        int place = wants.count++;
        for (; place > 0 && wants.at[place - 1].gain < want.gain; place--)
            wants.at[place] = wants.at[place - 1];
        wants.at[place] = want;
    }
    int best = 0, most = -1;
    EACH (const int8_t, card, state->sides.at[state->now.side].hand) {
        if (*card == FIELD_WORD)
            continue;
        const BookCard *face = &rules->book->activation.cards.at[*card];
        context->side = state->now.side;
        int left = face->units ? value_in(context, face->units) : MOST_UNITS, gain = 0;
        for (int i = 0; i < wants.count && left > 0; i++) {
            context_take(context, unit_of(state, wants.at[i].order.arguments[0]));
            bool called = holds_in(context, face->that);
            gain += called * wants.at[i].gain;
            left -= called;
        }
        if (gain > most) {
            most = gain;
            best = *card;
        }
    }
    text_add(reason, most > 0 ? "the units that it calls have the most to do" : "no card is of any use just now");
    return (Order){rules->book->own_verb, {best}};
}

static bool are_orders_scarce(const Settings *rules, const State *state)
{
    const Activation *way = rules->book->activation.way;
    return way != &every_unit &&
           !(way == &by_deck && state->orders_left >= activation_unordered(state, state->now.side));
}

Order book_drill(const Settings *rules, const State *state, Random *random, Text *reason)
{
    if (state->now.turn == 0)
        return drill_deployment(rules, state, reason);
    if (state->halt.question)
        return drill_answer(rules, state, reason);
    Appraisal view;
    drill_survey(rules, state, &view);
    if (activation_awaits(rules, state))
        return best_card(&view, reason);
    if (state->just_moved != NO_UNIT) {
        drill_take(&view, unit_of(state, state->just_moved));
        if (drill_command(&view, NULL).gain > 0)
            return drill_command(&view, reason).order;
    }
    if (are_orders_scarce(rules, state))
        return best_of_all(&view, reason);
    const Unit *unit = foremost(&view, general_is_present(rules, state, state->now.side) ? random_next(random) : 0);
    if (!unit) {
        text_add(reason, "every unit has had its order");
        return (Order){rules->book->end_verb};
    }
    drill_take(&view, unit);
    Intention intention = drill_command(&view, reason);
    return intention.gain > 0 ? intention.order : book_order_for(rules, rules->drill->hold, unit, 0);
}
