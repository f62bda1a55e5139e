/* Which orders are worth a trial, where there are too many to try them all. */
#pragma once

#include "kernel/ruleset.h"

/* Up to `most` different legal orders that any general allows, with `first` at their head. Those most like it come
 * next, such as the same unit's other orders, with a few from further afield among them. Returns how many. */
int shortlist(const RuleSet *rules, const Settings *settings, const State *state, Order first, Random *random,
              Order *orders, int most);
/* The unit that an order is for or against, counting from 1, or 0 if it names none. */
int order_subject(const RuleSet *rules, Order order);
