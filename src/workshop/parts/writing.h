/* Writing grafts into a text, with their comments, and leaving the rest of it as it is. */
#pragma once

#include "scenario/rulebook/parts/parts.h"

/* Without the comments that came with any of a part's answers. The player's own stay. */
const char *writing_without_comments(Arena *arena, const char *text, const RulePart *part);
/* `text` is a rulebook or a scenario. `base` is the rulebook that it only changes, or null. Null on failure. */
const char *writing_grafted(Arena *arena, const char *text, const Node *base, Grafts grafts, Error *error);
