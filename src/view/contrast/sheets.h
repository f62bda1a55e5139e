/* How two rules sheets differ, heading by heading. */
#pragma once

#include "kernel/sheet.h"

/* Adds a line for each sentence, modifier or row of a table that has come, gone or changed. What was said under the
 * heading `replaced`, which may be null, is not told. */
void contrast_sheets(Arena *arena, const Sheet *before, const Sheet *after, const char *replaced, Strings *lines);
