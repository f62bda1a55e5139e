/* An order as the log tells it, where kernel/order.h has the form in which it is typed. */
#pragma once

#include "kernel/ruleset.h"

/* "march to Amiens", "R3 to shoot at B2" */
const char *order_words(Arena *arena, const RuleSet *rules, const Settings *settings, Order order);
