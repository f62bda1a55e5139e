/* How two structs with the same field table differ, for the log and as changes that would turn one into the other. */
#pragma once

#include "kernel/field.h"

#include <jansson.h>

typedef struct {
    const char *path;   /* "weapons.musket.ranges". An item that was in a list keeps its old number */
    const char *words;  /* "1 to 0", "removed" */
    const char *change; /* as for --set; they hold only when made in order */
    bool added;         /* there was nothing at this path before */
    bool fixed;         /* it may not change once a game has begun */
} Difference;

typedef VECTOR(Difference) Differences;

bool differences_check_none_fixed(Differences found, Error *error);
/* Both are as record_to_json writes them. */
Differences differences_between(Arena *arena, const Field *fields, const json_t *before, const json_t *after);
