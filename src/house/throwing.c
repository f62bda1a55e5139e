/* A step's throw, with its modifiers. It asks the dice no more than the rule needs to know. */
#include "house/step.h"

typedef struct {
    StepRun *run;
    const Throwing *throwing;
    int side;
    Throw dice;
    uint32_t applying; /* a bit for each modifier */
    Toss toss;
} Thrower;

static void find_those_that_apply(Thrower *thrower)
{
    bool taken = false;
    for (int i = 0; i < thrower->throwing->modifiers.count; i++) {
        const Adjustment *one = &thrower->throwing->modifiers.at[i];
        if (one->otherwise && taken)
            continue;
        taken = phrase_holds(thrower->run->scope, one->when);
        thrower->applying |= (uint32_t)taken << i;
    }
}

static int adjusted_by(Scope *scope, const Adjustment *one, int value)
{
    static const Op ops[] = {
        [ADJUST_ADD] = OP_PLUS,           [ADJUST_SUBTRACT] = OP_MINUS,    [ADJUST_TIMES] = OP_TIMES,
        [ADJUST_DIVIDE_DOWN] = OP_DIVIDE, [ADJUST_AT_LEAST] = OP_GREATEST, [ADJUST_AT_MOST] = OP_LEAST};
    int amount = phrase_value(scope, one->amount);
    return one->how == ADJUST_DIVIDE_UP ? -phrase_apply(scope, OP_DIVIDE, -value, amount)
                                        : phrase_apply(scope, ops[one->how], value, amount);
}

static int adjusted(Thrower *thrower, Adjusted part, int value)
{
    StepRun *run = thrower->run;
    thrower->toss.before[part] = value;
    for (uint32_t left = thrower->applying; left; left &= left - 1) {
        const Adjustment *one = &thrower->throwing->modifiers.at[__builtin_ctz(left)];
        if (one->part != part)
            continue;
        int after = adjusted_by(run->scope, one, value);
        const char *reason = run->host->applied(run, one);
        if (reason)
            modifier(&thrower->toss.modifiers[part], reason, after - value);
        value = after;
    }
    return value;
}

static bool only_adds(const Throwing *throwing)
{
    EACH (const Adjustment, one, throwing->modifiers)
        if (one->part == OF_SCORE && one->how > ADJUST_SUBTRACT)
            return false;
    return true;
}

static int reach(Thrower *thrower)
{
    const Throwing *throwing = thrower->throwing;
    Dice *dice = thrower->run->dice;
    int need = thrower->toss.need;
    if (only_adds(throwing))
        return (throwing->low ? dice_at_most : dice_at_least)(dice, thrower->side, throwing->label, &thrower->dice,
                                                              need - adjusted(thrower, OF_SCORE, 0));
    int score = adjusted(thrower, OF_SCORE, dice_sum(dice, thrower->side, throwing->label, &thrower->dice));
    return throwing->low ? score <= need : score >= need;
}

static int hits(Thrower *thrower)
{
    const Throwing *throwing = thrower->throwing;
    int need = thrower->toss.need - adjusted(thrower, OF_SCORE, 0), count = thrower->toss.dice;
    int scored = count == 0 ? 0
                            : (throwing->low ? dice_lows : dice_hits)(thrower->run->dice, thrower->side,
                                                                      throwing->label, &thrower->dice, need);
    return adjusted(thrower, OF_RESULT, throwing->saves ? greater(count - scored, 0) : scored);
}

static int symbols(Thrower *thrower)
{
    const Throwing *throwing = thrower->throwing;
    Scope *scope = thrower->run->scope;
    int piles[MOST_MARKED_FACES], totals[MOST_PILES] = {0};
    for (int face = 0; face < thrower->dice.faces; face++) {
        scope->values[throwing->face_value] = throwing->face_choices[face];
        for (piles[face] = 0; piles[face] < throwing->counts.count; piles[face]++)
            if (phrase_value(scope, throwing->counts.at[piles[face]].when))
                break;
    }
    for (int left = thrower->toss.dice; left > 0; left -= MOST_SORTED) {
        Throw handful = throw_of(&thrower->dice, lesser(left, MOST_SORTED));
        int counts[MOST_PILES];
        dice_sort_symbols(thrower->run->dice, thrower->side, throwing->label, &handful, piles, throwing->symbols,
                          counts);
        for (int pile = 0; pile < MOST_PILES; pile++)
            totals[pile] += counts[pile];
    }
    for (int pile = 1; pile < throwing->counts.count; pile++)
        scope->values[throwing->counts.at[pile].value] = totals[pile];
    return adjusted(thrower, OF_RESULT, totals[0]);
}

static int result_of(Thrower *thrower)
{
    const Throwing *throwing = thrower->throwing;
    switch (throwing->kind) {
    case THROW_REACH:
        return reach(thrower);
    case THROW_HITS:
        return hits(thrower);
    case THROW_SYMBOLS:
        return symbols(thrower);
    default:
        return adjusted(thrower, OF_SCORE,
                        thrower->toss.dice == 0
                            ? 0
                            : (throwing->kind == THROW_HIGHEST ? dice_highest : dice_sum)(
                                  thrower->run->dice, thrower->side, throwing->label, &thrower->dice));
    }
}

void step_throw(StepRun *run, const Step *step)
{
    const Throwing *throwing = step->throwing;
    Thrower thrower;
    thrower.run = run;
    thrower.throwing = throwing;
    thrower.dice = *run->host->dice(run, phrase_value(run->scope, throwing->dice));
    thrower.applying = 0;
    Toss *toss = &thrower.toss;
    for (int part = 0; part < ADJUSTED_PARTS; part++)
        toss->before[part] = toss->modifiers[part].count = 0;
    find_those_that_apply(&thrower);
    toss->dice = 1;
    if (throwing->how_many) {
        toss->dice = clamp(adjusted(&thrower, OF_DICE, phrase_value(run->scope, throwing->how_many)), 0, MOST_HANDFUL);
        thrower.dice = throw_of(&thrower.dice, toss->dice);
    }
    toss->need = throwing->need ? adjusted(&thrower, OF_NEED, phrase_value(run->scope, throwing->need)) : 0;
    thrower.side = run->host->cue(run, step);
    toss->result = run->scope->values[step->value] = result_of(&thrower);
    run->host->thrown(run, step, toss);
}
