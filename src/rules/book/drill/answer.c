/* A choice in the middle of the steps: each answer is played out a few times on a copy of the position. */
#include "rules/book/drill/drill.h"

enum { RUNS = 6, HELD_WORTH = 600 };

static int standing(const Settings *rules, const State *state, int side, int chooser)
{
    int worth = HELD_WORTH * objectives_lead(&state->now.holders) +
                POINT_WORTH * (state->sides.at[0].points - state->sides.at[1].points);
    EACH (const Unit, unit, state->units) {
        int own = drill_unit_worth(rules, unit) + drill_mettle(rules, unit).fitness +
                  (objective_in(rules, state, unit->square) != NO_OBJECTIVE ? HELD_WORTH : 0);
        worth += side_of(unit) == 0 ? own : -own;
    }
    const Unit *unit = unit_of(state, chooser);
    if (!unit)
        return side == 0 ? worth : -worth;
    Appraisal view;
    drill_survey(rules, state, &view);
    drill_take(&view, unit);
    int facing = facing_of(rules, state, unit);
    return (side == 0 ? worth : -worth) + drill_post_at(&view, NULL, unit->square, facing, 0).worth;
}

static int worth_of_answer(const Settings *rules, const State *state, Order answer, int side, int chooser)
{
    int total = 0;
    for (int run = 0; run < RUNS; run++) {
        State copy = *state;
        EvenDice dice = drill_even_dice(run * (RUNS + 1));
        Action action;
        action_begin(&action, rules, &copy, &dice.dice, NULL);
        halt_answer(&action, answer);
        drill_answer_first(&action);
        squares_claim_all(rules, &copy, NULL);
        if (dice.thrown == 0)
            return RUNS * standing(rules, &copy, side, chooser);
        total += standing(rules, &copy, side, chooser);
    }
    return total;
}

Order drill_answer(const Settings *rules, const State *state, Text *reason)
{
    Order answers[MOST_OPTIONS];
    Action action;
    action_begin(&action, rules, (State *)state, NULL, NULL);
    const Step *step = halt_recall(&action);
    int chooser = step->piece ? action_unit(&action, step->piece)->id : NO_UNIT;
    int side = halt_decider(rules, state), count = halt_list_orders(rules, state, answers), best = 0;
    for (int i = 0, most = INT32_MIN; i < count; i++) {
        int worth = worth_of_answer(rules, state, answers[i], side, chooser);
        if (worth > most) {
            most = worth;
            best = i;
        }
    }
    text_add(reason, step->kind == STEP_RETREAT ? "that is the safest place to go" : "that leaves it best placed");
    return answers[best];
}
