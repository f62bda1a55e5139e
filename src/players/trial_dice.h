/* The dice of a trial game. A throw depends only on the trial's seed and on what is thrown for: the turn, the label,
 * the side and the unit. So two trials with one seed have the same luck wherever they do the same thing, in whatever
 * order, and what is left between their results is mostly the difference between the orders. */
#pragma once

#include "kernel/dice.h"

enum { TRIAL_DICE_PURPOSES = 512 };

typedef struct {
    Dice dice;
    uint64_t seed;
    int turn, actor;
    uint64_t story;                    /* a digest of the answers so far; the caller may stir in more */
    uint8_t made[TRIAL_DICE_PURPOSES]; /* throws in this turn, by purpose */
} TrialDice;

static inline uint64_t digest_with(uint64_t digest, uint64_t more)
{
    return random_next(&(Random){digest + more * 0xd1342543de82ef95U});
}

void trial_dice_start(TrialDice *trial, uint64_t seed);
/* Before each step. `actor` stands for the unit that has been given an order, if any. */
void trial_dice_step(TrialDice *trial, int turn, int actor);
/* Random numbers for anything else that should be alike in both trials, such as drill's whims. */
Random trial_dice_stream(TrialDice *trial, const char *label, int side);
