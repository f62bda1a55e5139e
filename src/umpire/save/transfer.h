/* A saved game as a file of JSON Lines: its header, each step, each photo, and a last line that counts them, so that a
 * file which has been cut short is noticed. Only one line is in memory at a time. */
#pragma once

#include "store/store.h"
#include "umpire/save/lines.h"

typedef struct {
    int steps, photos;
    bool all; /* the salvage has failed for damage, and written nothing */
} Losses;

/* Writes only what transfer_import would read. It is an ERROR_DAMAGED if there is anything else, and it can be
 * salvaged. */
bool transfer_export(Store *store, GameId game, FILE *file, Error *error);
/* The same, but a damaged photo is left out, and a damaged step has a stand-in. */
bool transfer_salvage(Store *store, GameId game, FILE *file, Losses *losses, Error *error);
/* Adds the whole game under a new number, or nothing. `name` is the file's, for messages; it may be null. */
bool transfer_import(Store *store, FILE *file, const char *name, GameId *game, Error *error);
/* The game whose header has just been read, as far as its last line, checked and put in a temporary store. */
Store *transfer_read(Reader *reader, GameId *game, Error *error);
/* Checks that nothing follows it. */
bool transfer_read_end(Reader *reader, Error *error);
