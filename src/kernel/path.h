/* Working on a struct through its field table, with no text in between: quick enough for a game in a simulation. */
#pragma once

#include "kernel/field.h"

/* One value in a struct. All null if there is no such thing. */
typedef struct {
    const Field *field;
    const void *value;
    const Field *list; /* if it is an item of one, */
    const void *items; /* and that list's own value */
} Found;

/* The whole of a struct. It lasts until the end of the block. */
#define PATH_ROOT(table, record) ((Found){&(const Field){RECORD(table)}, (record)})

/* Follows a folded path, such as "troops.archers.range" or "units.3". It may leave out a nested scenario's "settings".
 */
Found path_follow(Found from, const char *path);
/* Takes an item out of its list, in a struct that may be written to. False if the list would be too short. */
bool path_remove(Found item);
/* Has each reference in a struct mean under the `new` settings what it meant under the `old`. */
bool path_carry(Found whole, const Settings *old, const Settings *new, Error *error);
