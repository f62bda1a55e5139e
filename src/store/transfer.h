/* A saved game as a file of JSON Lines: its header, each step, each photo, and a last line that counts them, so that a
 * file which has been cut short is noticed. Only one line is in memory at a time. */
#pragma once

#include "store/store.h"

#include <stdio.h>

bool transfer_export(Store *store, GameId game, FILE *file, Error *error);
/* Adds the whole game under a new number, or nothing. `name` is the file's, for messages. */
bool transfer_import(Store *store, FILE *file, const char *name, GameId *game, Error *error);
