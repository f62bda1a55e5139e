/* Whether two scenarios are the same to a player, however their files are written. */
#pragma once

#include "scenario/scenario.h"

/* Whether two values are equal and in the same order, since the order of units decides ties. Null is like nothing. */
bool likeness_of_values(const json_t *a, const json_t *b);
/* Its title, about, credit, settings and cards, as a sketch has them. */
json_t *likeness_values(const Scenario *scenario);
/* The variant of that name, or null. */
const Variant *likeness_variant(const Scenario *scenario, const Name *name);
/* Whether a variant of each leads to the same rules. */
bool likeness_of_rules(const Scenario *a, const Variant *of_a, const Scenario *b, const Variant *of_b);
/* Whether they have the same words, rules, settings and cards. */
bool likeness_but_for_variants(const Scenario *a, const Scenario *b);
/* The same, and whether they offer the same variants. Both were read from files. */
bool likeness_whole(const Scenario *a, const Scenario *b);
