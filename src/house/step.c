#include "house/step.h"

void steps_link(Arena *arena, Step *first, const Step *after)
{
    for (Step *step = first; step; step = step->sibling) {
        step->next = step->sibling ? step->sibling : after;
        const Step *onward = step->next;
        if (step->kind == STEP_EACH || step->kind == STEP_DO)
            onward = arena_copy(arena, &(Step){step->kind == STEP_EACH ? STEP_AGAIN : STEP_LEAVE, .loop = step},
                                sizeof(Step));
        EACH (Branch, branch, step->branches)
            steps_link(arena, branch->first, onward);
    }
}

static const Step *first_that_fits(StepRun *run, const Step *step)
{
    for (int i = 0; i < step->branches.count; i++)
        if (phrase_holds(run->scope, step->branches.at[i].when))
            return step_branch(step, i);
    return step->next;
}

/* A throw that is not made comes to 0, and nothing follows from it. Nor is an answer thrown to it. */
static const Step *make_throw(StepRun *run, const Step *step)
{
    if (!run->host->is_lost(run, step)) {
        step_throw(run, step);
        return first_that_fits(run, step);
    }
    run->scope->values[step->value] = 0;
    EACH (const SymbolCount, count, step->throwing->counts)
        run->scope->values[count->value] = 0;
    if (!step->sibling || !step->sibling->throwing || !step->sibling->throwing->opposes)
        return step->next;
    run->scope->values[step->sibling->value] = 0;
    return step->sibling->next;
}

static void forget(StepRun *run, const Step *step)
{
    for (int value = step->first_value; value < step->last_value; value++)
        run->scope->values[value] = 0;
}

static const Step *go_round(StepRun *run, const Step *loop, bool again)
{
    forget(run, loop);
    for (; run->host->next_piece(run, loop, again); again = true)
        if (phrase_holds(run->scope, loop->branches.at[0].when))
            return step_branch(loop, 0);
    return loop->next;
}

const Step *steps_run(StepRun *run, const Step *step)
{
    Scope *scope = run->scope;
    for (const Step *waiting = NULL;;) {
        if (scope->divided_by_nought)
            run->host->undefined(run);
        scope->divided_by_nought = false;
        if (!step)
            return waiting;
        switch (step->kind) {
        case STEP_THROW:
            step = make_throw(run, step);
            break;
        case STEP_CASES:
            step = first_that_fits(run, step);
            break;
        case STEP_LET:
            scope->values[step->value] = phrase_value(scope, step->amount);
            step = step->next;
            break;
        case STEP_DO:
            step = run->host->is_lost(run, step) ? step->next : step_branch(step, 0);
            break;
        case STEP_LEAVE:
            forget(run, step->loop);
            step = step->loop->next;
            break;
        case STEP_EACH:
            step = go_round(run, step, false);
            break;
        case STEP_AGAIN:
            step = go_round(run, step->loop, true);
            break;
        case STEP_STOP:
            step = NULL;
            break;
        default: {
            int answer = run->host->act(run, step);
            waiting = answer == ACT_WAIT ? step : NULL;
            step = waiting ? NULL : step_branch(step, answer);
        }
        }
    }
}
