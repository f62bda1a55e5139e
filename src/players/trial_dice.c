#include "players/trial_dice.h"

#include <string.h>

Random trial_dice_stream(TrialDice *trial, const char *label, int side)
{
    uint64_t words = (uint64_t)(trial->actor * 4 + side + 1);
    for (const char *letter = label; *letter; letter++)
        words = words * 131 + (uint8_t)*letter;
    uint64_t purpose = digest_with((uint64_t)trial->turn, words);
    uint8_t *made = &trial->made[purpose % TRIAL_DICE_PURPOSES];
    Random random = {digest_with(trial->seed ^ purpose, *made)};
    /* A turn so long that the count starts again must not meet the same throws. */
    if (++*made == 0)
        trial->seed = digest_with(trial->seed, 1);
    return random;
}

static int answer(Dice *dice, const Question *question)
{
    TrialDice *trial = (TrialDice *)dice;
    Random random = trial_dice_stream(trial, question->label, question->side);
    int result = question_sample(question, &random);
    trial->story = digest_with(trial->story, (uint64_t)result);
    return result;
}

void trial_dice_start(TrialDice *trial, uint64_t seed)
{
    *trial = (TrialDice){{.answer = answer}, seed};
}

void trial_dice_step(TrialDice *trial, int turn, int actor)
{
    if (turn != trial->turn)
        memset(trial->made, 0, sizeof trial->made);
    trial->turn = turn;
    trial->actor = actor;
}
