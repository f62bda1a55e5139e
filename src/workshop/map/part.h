/* Finding the way round a rule set's settings by their field tables. */
#pragma once

#include "kernel/field.h"

/* A setting, or a piece of one. */
typedef struct Part Part;

struct Part {
    const Part *parent; /* null for the whole settings */
    const Field *field;
    const void *value;
    const char *key; /* its name or, in a plain list, its number from 1 */
    int index;       /* in a list, from 0 */
};

typedef VECTOR(const Part *) Parts;

const Part *part_root(Arena *arena, const Field *fields, const Settings *settings);
/* Null if `record` is null or no record, or has no such member. */
const Part *part_member(Arena *arena, const Part *record, const char *name);
/* The items of a list, or else the part itself. */
Parts part_items(Arena *arena, const Part *part);
/* All that a path leads to. A * in it stands for each item of a list. */
Parts part_find(Arena *arena, const Part *root, const char *path);
/* The integer in a part, or `otherwise` if it is null. */
int part_number(const Part *part, int otherwise);
/* Whether it is an item of a list. */
bool part_is_item(const Part *part);
/* "armies.Royalists.units". */
const char *part_path(Arena *arena, const Part *part);

/* These two describe a thing, as kernel/map_kit.h has it. The first gives the member that says where it is, which may
 * be the field itself; the second the one that says what kind it is, or null. */
const Field *thing_place(const Field *thing);
const Field *thing_kind(const Field *thing);
