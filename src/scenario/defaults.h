/* A field's default, as if it had been written. */
#pragma once

#include "kernel/field.h"
#include "scenario/yaml/node.h"

/* For a field that has a `fallback`. Null if that is not sound. */
const Node *default_of(Arena *arena, const Field *field, Error *error);
