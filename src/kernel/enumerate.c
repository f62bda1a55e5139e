#include "kernel/enumerate.h"

static bool add_fork(Enumerator *all, const Question *question)
{
    if (all->fork_count == ENUMERATE_MOST_DEPTH)
        return false;
    Fork *fork = &all->forks[all->fork_count++];
    *fork = (Fork){0};
    return chances_of(&fork->arena, question, &fork->chances);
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
    *all = (Enumerator){.dice = {.answer = answer, .needs_no_faces = true}, .chance = 1};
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
