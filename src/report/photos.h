/* The names under which a game's photos are edited in its reports. */
#pragma once

#include "store/store.h"

/* As photos_list gives them, and each with the `name` of its block. That stays the same whatever becomes of its caption
 * or of other photos, and through an import, which numbers them afresh. */
json_t *report_photos(Store *store, GameId game, int first, int last, Error *error);
/* Format 1 kept a photo's edit under its caption and its place at its step. Puts any such under the lasting name. */
bool report_photos_rename_edits(Store *store, GameId game, json_t *edits, Error *error);
