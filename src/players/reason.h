/* Why an order is given, in a few plain words that are true of it. Search has no reasons of its own, so these come from
 * what the rule set says. Each is a phrase, with no capital or full stop. */
#pragma once

#include "players/search.h"

/* Drill's own reason, if this is an order that it would give; or else null. */
const char *reason_of_drill(Arena *arena, const RuleSet *rules, const Settings *settings, const State *state,
                            Order order);
/* What the order is for and, if that is in doubt, how likely it is. May be empty. */
const char *reason_of_purpose(Arena *arena, const RuleSet *rules, const Settings *settings, const State *state,
                              Order order);
/* For the first of the orders that search has ranked. */
const char *reason_of_search(Arena *arena, const RuleSet *rules, const Settings *settings, const State *state,
                             const Candidate *ranked, int count);
