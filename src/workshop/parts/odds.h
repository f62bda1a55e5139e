/* The odds of one unit's order at another, under rules that are still being written. */
#pragma once

#include "scenario/source.h"

#include <jansson.h>

/* The `circumstances` that can be picked, and the `odds` under them; and what they `were`, if the draft's file gives
 * others. `picks` has an option under the key of any circumstance, and may be null. Null on failure. */
json_t *draft_odds(Arena *arena, Source draft, const char *folder, const json_t *picks, Error *error);
