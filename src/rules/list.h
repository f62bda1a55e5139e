/* Every rule set in the program. */
#pragma once

#include "kernel/ruleset.h"

/* Ends with null. */
extern const RuleSet *const rule_sets[];
