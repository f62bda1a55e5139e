/* What a rule set notices about a position, for players/ to learn the worth of. docs/programmers/performance.md has the
 * method.
 *
 * Features are numbered from 0, and a position has only a few of them, each to some degree. The rule set says nothing
 * of whether a feature is good or bad. */
#pragma once

#include "base/basics.h"

enum { FEATURE_WHOLE = 256, MOST_PRESENT = 512 };

/* A run of features that measure one thing, such as one for each distance. A table of these ends with {0}. Each run
 * begins where the one before ends. */
typedef struct {
    const char *name; /* one word; weights are filed under it, so rename a run when its meaning changes */
    int count;
} FeatureRun;

typedef struct {
    int16_t number;
    int16_t amount; /* from 1 to FEATURE_WHOLE */
} FeatureAmount;

/* A feature that is listed twice counts twice. */
typedef LIST(FeatureAmount, MOST_PRESENT) FeatureList;

/* An amount is kept to FEATURE_WHOLE at most. Whatever does not fit in the list is left out. */
static inline void features_add(FeatureList *list, int number, int amount)
{
    if (amount > 0 && list->count < MOST_PRESENT)
        list->at[list->count++] = (FeatureAmount){(int16_t)number, (int16_t)lesser(amount, FEATURE_WHOLE)};
}

/* A reading on a scale of `marks` features, one every `step` from 0. It is shared between the marks on either side, so
 * that what is learned varies smoothly. Beyond an end it reads as the end. */
static inline void features_add_scale(FeatureList *list, int first, int marks, int step, int reading)
{
    int place = clamp(reading, 0, (marks - 1) * step) * FEATURE_WHOLE / step;
    features_add(list, first + place / FEATURE_WHOLE, FEATURE_WHOLE - place % FEATURE_WHOLE);
    features_add(list, first + place / FEATURE_WHOLE + 1, place % FEATURE_WHOLE);
}

static inline int features_count(const FeatureRun *runs)
{
    int count = 0;
    for (; runs->name; runs++)
        count += runs->count;
    return count;
}
