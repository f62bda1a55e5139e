/* Counting how often each order, rule and modifier comes into play. One that never does is broken or pointless. */
#pragma once

#include "kernel/ruleset.h"

enum { MOST_COUNTED = 72 };

typedef struct {
    char reason[120];
    int64_t count;
} ModifierUse;

/* Orders and rules are in the order of the rule set's tables, and modifiers in that of the alphabet. */
typedef struct {
    int64_t orders[MOST_COUNTED], rules[MOST_COUNTED];
    LIST(ModifierUse, MOST_COUNTED) modifiers;
} Usage;

typedef struct {
    Log log;
    Usage *usage;
} UsageLog;

UsageLog usage_log(Usage *usage);
void usage_add(Usage *usage, const Usage *more);
