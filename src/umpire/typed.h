/* What a person types: an order, in its text form or a shorter way that the position allows, or a list of changes. */
#pragma once

#include "scenario/scenario.h"

/* Reads folded text where an order is pending, and checks that the order is legal. Beside a real table, any order
 * on a measured board is rough. */
bool typed_order(const Scenario *scenario, const State *state, const char *text, bool real_table, Arena *arena,
                 Order *order, Error *error);

/* Takes apart "a=1; b=2". */
bool typed_changes(Arena *arena, const char *text, Strings *changes, Error *error);

/* A person's own words as one line, or null if they are not fit for the log. `what` they are is for the message. */
const char *typed_words(Arena *arena, const char *typed, const char *what, int longest, Error *error);
