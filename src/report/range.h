/* Which part of a game a report covers. */
#pragma once

#include "view/past.h"

/* As typed. At most one is given; with none, it is the whole game. */
typedef struct {
    const char *turns, *steps; /* "3..8", "3..", "..8" or "3" */
    const char *battle;        /* its number */
    bool since_last;
} RangeWanted;

typedef struct {
    int first, last; /* revisions */
} Range;

/* The game is open at its last step. */
bool range_find(const Past *past, const View *view, RangeWanted wanted, Range *range, Error *error);
