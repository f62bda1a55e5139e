#include "kernel/enumerate.h"

/* Most questions are about one ordinary die, and a player that looks ahead asks millions of them. */
static bool count_simply(const Question *question, Fork *fork)
{
    const Throw *die = &question->dice;
    if (die->count != 1 || die->marked)
        return false;
    fork->chances = (Chances){0, fork->few};
    if (question->kind == ASK_AT_LEAST) {
        int failing = clamp(question->need - die->bonus - 1, 0, die->faces);
        if (failing > 0)
            fork->few[fork->chances.count++] = (Chance){false, (double)failing / die->faces};
        if (failing < die->faces)
            fork->few[fork->chances.count++] = (Chance){true, (double)(die->faces - failing) / die->faces};
    } else if (question->kind == ASK_SUM && die->faces <= ENUMERATE_FEW) {
        for (int face = 1; face <= die->faces; face++)
            fork->few[fork->chances.count++] = (Chance){face + die->bonus, 1.0 / die->faces};
    }
    return fork->chances.count > 0;
}

static bool add_fork(Enumerator *all, const Question *question)
{
    if (all->fork_count == ENUMERATE_MOST_DEPTH)
        return false;
    Fork *fork = &all->forks[all->fork_count++];
    fork->arena = (Arena){0};
    fork->taken = 0;
    return count_simply(question, fork) || chances_of(&fork->arena, question, &fork->chances);
}

static int answer(Dice *dice, const Question *question)
{
    Enumerator *all = (Enumerator *)dice;
    if (!all->gave_up && all->depth == all->fork_count && !add_fork(all, question))
        all->gave_up = true;
    if (all->gave_up)
        return question_sample(question, &dice->random);
    const Fork *fork = &all->forks[all->depth++];
    all->chance *= fork->chances.at[fork->taken].chance;
    return fork->chances.at[fork->taken].answer;
}

void enumerator_start(Enumerator *all)
{
    all->dice = (Dice){.answer = answer, .needs_no_faces = true};
    all->chance = 1;
    all->gave_up = false;
    all->runs = all->depth = all->fork_count = 0;
}

bool enumerator_next(Enumerator *all)
{
    all->runs++;
    while (all->fork_count > 0 && !all->gave_up) {
        Fork *last = &all->forks[all->fork_count - 1];
        if (++last->taken < last->chances.count) {
            all->gave_up = all->runs >= ENUMERATE_MOST_RUNS;
            all->depth = 0;
            all->chance = 1;
            return !all->gave_up;
        }
        arena_free(&last->arena);
        all->fork_count--;
    }
    return false;
}

void enumerator_finish(Enumerator *all)
{
    while (all->fork_count > 0)
        arena_free(&all->forks[--all->fork_count].arena);
}
