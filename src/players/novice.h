/* The easy opponent: drill, with a beginner's lapses. */
#pragma once

#include "kernel/ruleset.h"

/* Always a legal order, for the side that decides. `reason` may be null. */
Order novice_choose(const RuleSet *rules, const Settings *settings, const State *state, Random *random, Text *reason);
