/* Bringing a spreadsheet into the collection, and taking that back. */
#pragma once

#include "collection/spreadsheet/spreadsheet.h"

/* Starts with the first two set. */
typedef struct {
    const Spreadsheet *sheet;
    bool replace; /* the types that it lacks are dropped */
    Collection before, after;
} Import;

/* Works out `before` and `after`, in the sheet's arena, and saves nothing. */
bool import_preview(Import *import, Store *store, Error *error);
/* The same, and saves it. A sheet that is in doubt is refused. */
bool import_save(Import *import, Store *store, Error *error);
/* Each line that differs, as {before, after}. One of the two is null for a line that is added or dropped. */
json_t *import_changes(const Import *import);
/* Puts back each line that is still as the import left it. What the player has done since then stands. */
bool import_undo(Import *import, Store *store, Error *error);
