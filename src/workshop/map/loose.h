/* Settings that are to be drawn, and not played. */
#pragma once

#include "kernel/ruleset.h"

#include <jansson.h>

/* Reads the whole object past any mistakes, and does not prepare it. A cell or a point that cannot be read becomes
 * FIELD_WORD, and anything else the least of its range. Null on failure. */
const Settings *loose_settings(Arena *arena, const RuleSet *rules, const json_t *json, Error *error);
