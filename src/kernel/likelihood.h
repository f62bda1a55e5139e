/* How likely each total of a throw is, in whole numbers, so that rules may work with it. */
#pragma once

#include "kernel/question.h"

enum { CERTAIN = 4096 };

typedef struct {
    int least, most;
    const int16_t *at_least; /* out of CERTAIN, for each total from `least` to one past `most` */
} Likelihood;

/* Of one throw less another. `less` may be null. */
Likelihood likelihood_of(Arena *arena, const Throw *dice, const Throw *less);

/* For each armour from 0, the mean loss that a handful of dice inflicts, in hundredths. */
void likelihood_of_losses(const Question *question, int (*loss)(int answer, int armour), int most_armour,
                          int16_t *means);

static inline int likelihood_at_least(const Likelihood *totals, int need)
{
    return totals->at_least[clamp(need, totals->least, totals->most + 1) - totals->least];
}

/* Of entry `index` in a table of `count`, whose first is read on a total of `first` and whose ends repeat. */
static inline int likelihood_of_entry(const Likelihood *totals, int first, int index, int count)
{
    return (index == 0 ? CERTAIN : likelihood_at_least(totals, first + index)) -
           (index == count - 1 ? 0 : likelihood_at_least(totals, first + index + 1));
}
