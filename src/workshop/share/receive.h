/* A scenario that somebody has sent. Its source has its bytes, the name that the sender gave it, and no path. */
#pragma once

#include "scenario/source.h"

/* Where it is, or would go. */
typedef struct {
    const char *name;
    bool here; /* the player has the same scenario already, perhaps in other words, under that name */
} Arrival;

Arrival receive_look(Arena *arena, const char *folder, const Source *sent);
/* Adds it, unless it is here already. No other file changes. */
bool receive_add(Arena *arena, const char *folder, const Source *sent, Arrival *arrival, Error *error);
