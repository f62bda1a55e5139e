/* What a text must say for its rulebook to come out as wanted: scenario/rulebook/changes.c, run backwards. */
#pragma once

#include "scenario/yaml/node.h"

/* The changes that turn `base` into `now`, keeping whatever `own` says that still holds. `own` may be null, and led to
 * `was`. Null if there need be none. What cannot be said as changes, such as a new order, is said as a whole rulebook.
 */
const Node *layer_revised(Arena *arena, const Node *base, const Node *own, const Node *was, const Node *now,
                          bool reordered);
