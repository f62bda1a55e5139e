/* Trying out steps on a copy of the whole position, for what a trial of two units cannot show. */
#include "rules/book/drill/drill.h"

enum { RUNS = 12, TURNS_OF_UPKEEP = 2 };

/* What the first side has more than the second. */
static int lead_in(const Settings *rules, const State *state, bool shallow)
{
    int lead = POINT_WORTH * (state->sides.at[0].points - state->sides.at[1].points);
    EACH (const Unit, unit, state->units) {
        int worth = drill_unit_worth(rules, unit) + (shallow ? 0 : drill_mettle(rules, unit).fitness);
        lead += side_of(unit) == 0 ? worth : -worth;
    }
    return lead;
}

void drill_answer_first(Action *action)
{
    while (action->state->halt.question) {
        Order answers[MOST_OPTIONS] = {NO_ORDER};
        halt_list_orders(action->rules, action->state, answers);
        halt_answer(action, answers[0]);
    }
}

static EvenDice dice_for(int run)
{
    return drill_even_dice((run * 7 + run / 6 * 3) % TRIAL_RUNS);
}

int drill_worth_on_the_table(Context *context, const BookOrder *order, bool shallow)
{
    const Settings *rules = context->rules;
    State start = *context->state;
    int total = 0;
    const Unit *unit = context->units[THE_UNIT], *target = order->kind == ORDER_AT ? context->units[THE_TARGET] : unit;
    *unit_of(&start, target->id) = *target;
    *unit_of(&start, unit->id) = *unit;
    for (int run = 0; run < RUNS; run++) {
        State copy = start;
        EvenDice dice = dice_for(run);
        Action action;
        action_begin(&action, rules, &copy, &dice.dice, NULL);
        context_take(&action.context, unit_of(&copy, unit->id));
        action.context.units[THE_TARGET] = unit_of(&copy, target->id);
        int *values = action.context.scope.values;
        values[VALUE_START] = context->scope.values[VALUE_START];
        values[VALUE_CAME_BY] = values[VALUE_HELD] = NO_CELL;
        values[VALUE_ORDER] = order->index;
        action_run(&action, &order->script);
        drill_answer_first(&action);
        total += lead_in(rules, &copy, shallow);
    }
    int gain = total / RUNS - lead_in(rules, &start, shallow);
    return side_of(unit) == 0 ? gain : -gain;
}

int drill_upkeep(const Settings *rules, const State *state, int id)
{
    const Script *scripts[] = {&rules->book->opens, &rules->book->closes};
    int lost = 0;
    for (int run = 0; run < RUNS && (scripts[0]->first || scripts[1]->first); run++) {
        State copy = *state;
        EvenDice dice = dice_for(run);
        for (int i = 0; i < COUNT_OF(scripts); i++) {
            Action action;
            action_begin(&action, rules, &copy, &dice.dice, NULL);
            action_run(&action, scripts[i]);
            drill_answer_first(&action);
        }
        const Unit *left = unit_of(&copy, id);
        lost += drill_unit_worth(rules, unit_of(state, id)) - (left ? drill_unit_worth(rules, left) : 0);
    }
    return TURNS_OF_UPKEEP * lost / RUNS;
}
