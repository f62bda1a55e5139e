/* Carrying out a unit's order: what the engine does for it, and then its steps. */
#include "rules/book/words/words.h"

void action_begin(Action *action, const Settings *rules, State *state, Dice *dice, Log *log)
{
    context_begin(&action->context, rules, state, state->now.side);
    memset(action->context.units, 0, sizeof action->context.units);
    action->run = (StepRun){&action->context.scope, &book_host, dice};
    action->rules = rules;
    action->state = state;
    action->log = log;
    action->shifted = false;
}

bool action_run(Action *action, const Script *script)
{
    if (!script->first)
        return true;
    int *values = action->context.scope.values;
    memset(values + FIRST_OWN_VALUE, 0, (MOST_OWN_VALUES - FIRST_OWN_VALUE) * sizeof *values);
    const Step *waiting = steps_run(&action->run, script->first);
    if (waiting)
        halt_keep(action, waiting);
    return !waiting;
}

static void turn_to(Action *action, Unit *unit, int facing)
{
    if (!action->rules->book->has_facing)
        return;
    action->context.scope.values[VALUE_FACED] = facing != UNSAID;
    unit->facing =
        (int8_t)(facing == UNSAID ? book_sensible_facing(action->rules, action->state, side_of(unit), unit->square)
                                  : facing);
}

static void move(Action *action, const BookOrder *kind, Unit *unit, Order order)
{
    Cell from = unit->square, to = (Cell)order.arguments[1];
    bool further = kind->further.by && action->log &&
                   distance_between(action->rules, from, to) > book_pace(&action->context, kind);
    unit->square = to;
    turn_to(action, unit, order.arguments[2]);
    book_tell(action, (tell_move, .words = further ? kind->further.words : kind->words),
              further ? kind->further.rule : kind->rule, side_of(unit), piece_of(unit), .from = spot_of(from),
              .place = spot_of(to));
}

static void attack(Action *action, const BookOrder *kind, Unit *unit, Order order)
{
    const Settings *rules = action->rules;
    const Unit *target = action->context.units[THE_TARGET];
    action->context.scope.values[VALUE_HELD] = target->square;
    if (kind->moves) {
        Survey survey;
        book_survey(rules, action->state, &survey);
        Approach approach = book_aim_order(&survey, order);
        action->context.scope.values[VALUE_CAME_BY] = approach.came_by;
        unit->square = approach.from;
        turn_to(action, unit,
                tiling_facing_towards(tiling_of(rules), unit->square, target->square,
                                      facing_of(rules, action->state, unit)));
    }
    if (!kind->announced)
        book_tell(action, (tell_attack), kind->rule, side_of(unit), piece_of(unit), piece_of(target),
                  spot_of(unit->square), spot_of(target->square));
}

/* The order was allowed in another context. Going over it again shows the log any division by nought. */
static void review(Context *context, const BookOrder *kind)
{
    book_meets(context, kind, OF_UNIT, NULL);
    book_meets(context, kind, OF_TARGET, NULL);
    book_span(context, kind);
}

void action_perform(Action *action, Order order)
{
    const BookOrder *kind = order_of(action->rules, order.verb);
    Unit *unit = unit_of(action->state, order.arguments[0]);
    int *values = action->context.scope.values;
    context_take(&action->context, unit);
    values[VALUE_CAME_BY] = values[VALUE_HELD] = NO_CELL;
    values[VALUE_ORDER] = kind->index;
    if (kind->kind == ORDER_AT)
        action->context.units[THE_TARGET] = unit_of(action->state, order.arguments[1]);
    if (action->log)
        review(&action->context, kind);
    if (kind->tally != NO_TALLY)
        add_to_total(&action->state->tallies[kind->tally], 1);
    if (kind->kind == ORDER_MOVE) {
        move(action, kind, unit, order);
    } else if (kind->kind == ORDER_AT) {
        attack(action, kind, unit, order);
    } else {
        if (kind->kind == ORDER_FORM)
            unit->formation = (int8_t)order.arguments[1];
        if (kind->kind != ORDER_PLAIN)
            turn_to(action, unit, order.arguments[kind->kind == ORDER_FORM ? 2 : 1]);
        if (!kind->announced)
            book_tell(action, (tell_on_the_spot), kind->rule, side_of(unit), piece_of(unit),
                      .place = spot_of(unit->square));
    }
    if (action_run(action, &kind->script))
        action_finish_order(action);
}

/* A unit that has been told which way to face is offered no free turn. */
static bool has_a_free_order(Action *action, const BookOrder *done)
{
    const Unit *unit = action->context.units[THE_UNIT];
    Survey survey;
    EACH (const BookOrder, next, action->rules->book->orders) {
        if (!(done->then >> next->index & 1) ||
            (next->kind == ORDER_FACE && action->context.scope.values[VALUE_FACED] == true))
            continue;
        Order found[MOST_ORDERS];
        Orders ways = {found};
        book_survey(action->rules, action->state, &survey);
        context_take(&survey.context, unit);
        if (book_meets(&survey.context, next, OF_UNIT, NULL))
            book_list_ways(&survey, next, &ways);
        if (ways.count > 0)
            return true;
    }
    return false;
}

void action_finish_order(Action *action)
{
    const Rulebook *book = action->rules->book;
    State *state = action->state;
    const Unit *unit = action->context.units[THE_UNIT];
    int done = action->context.scope.values[VALUE_ORDER];
    if (unit->gone)
        return;
    squares_claim(action->rules, state, unit, action->log);
    /* The unit whose free order this was is still marked, and earns no other. */
    bool was_free = state->just_moved == unit->id,
         may = state->phase == PHASE_ORDERS && side_of(unit) == state->now.side;
    if (may && !was_free && (unit->acted || book->activation.purchases.count > 0) && done >= 0 &&
        done < book->orders.count && book->orders.at[done].then && has_a_free_order(action, &book->orders.at[done])) {
        state->just_moved = unit->id;
        state->just_did = (int8_t)done;
    } else {
        state->just_moved = NO_UNIT;
    }
}
