/* Dice that lead a step through every combination of answers, so that the odds come from the code that plays.
 *
 *     enumerator_start(&all);
 *     do {
 *         run the step on a fresh copy of the position, with &all.dice; it came about with all.chance
 *     } while (enumerator_next(&all));
 *     if (all.gave_up) forget those results, and sample instead
 *     enumerator_finish(&all);
 */
#pragma once

#include "kernel/chances.h"
#include "kernel/dice.h"

enum { ENUMERATE_MOST_DEPTH = 64, ENUMERATE_MOST_RUNS = 20000, ENUMERATE_FEW = 6 };

typedef struct {
    Arena arena;
    Chances chances;
    int taken;
    Chance few[ENUMERATE_FEW]; /* holds the chances of a simple throw, which then needs no memory from the arena */
} Fork;

typedef struct {
    Dice dice;
    double chance; /* of the answers given in this run */
    bool gave_up;  /* too many runs, too many throws in one, or too large a throw */
    int runs;
    int depth, fork_count;
    Fork forks[ENUMERATE_MOST_DEPTH];
} Enumerator;

void enumerator_start(Enumerator *all);
/* Moves on to the next combination. False when there is none, or on giving up. */
bool enumerator_next(Enumerator *all);
void enumerator_finish(Enumerator *all);
