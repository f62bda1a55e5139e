/* Digests of a saved game, which are the same for its copy on any device and in any format, and show nothing of
 * what is in it. */
#pragma once

#include "base/arena.h"
#include "store/store.h"

/* Starts as {0}. */
typedef struct {
    uint64_t origin; /* of what its header began with */
    int copy;        /* as in HEADER_RESTORED, or 0 */
    uint64_t edits;  /* of the header's report and casualties */

    int steps;
    uint64_t *history; /* for each step, of it and all before it */
    uint64_t fork;     /* that of the step at which it last branched, or 0 */
    uint64_t photos;   /* with their captions */
} Fingerprint;

/* Fills in the first three. */
bool fingerprint_header(Store *store, GameId game, Fingerprint *print, Error *error);
/* Fills in the rest, for which it reads the whole game. If a step cannot be read, `history` is left null. */
bool fingerprint_contents(Store *store, GameId game, Arena *arena, Fingerprint *print, Error *error);
