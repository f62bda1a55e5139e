/* Learning what a rule set's features are worth, by playing it. docs/programmers/performance.md explains the method. */
#pragma once

#include "players/value.h"

/* Every other game is played under the first of the settings, and the rest under the others in turn. */
typedef struct {
    const RuleSet *rules; /* with features */
    const Settings *const *settings;
    int settings_count;
    int64_t games;
    uint64_t seed;
} Course;

/* From nothing, on one thread. The same course gives the same weights. */
Valuer learn(const Course *course, Arena *arena);
