/* Making a text that names none of the player's files say what a scenario says. A text may be null, after a failure,
 * and so is the answer unless it has been read back and found to be right. */
#pragma once

#include "scenario/scenario.h"

/* Reads it as one would who has no scenarios of their own. On failure there is nothing to free. */
bool restate_load(const char *name, const char *text, Scenario *scenario, Error *error);
/* With the rules, words, settings and cards of `wanted`. */
const char *restate_values(Arena *arena, const char *text, const Scenario *wanted, Error *error);
/* With those, and with just the variants that `wanted` offers. */
const char *restate_whole(Arena *arena, const char *text, const Scenario *wanted, Error *error);
/* Without any variant that the game was begun with, or that is the text's own and does not fit. */
const char *restate_without_spent_variants(Arena *arena, const char *text, const Scenario *played, Error *error);
