/* Checking a game's records, in order, as fully as opening each would. Import and export share it, so that whatever
 * the one writes the other reads. For umpire/save/ alone. */
#pragma once

#include "store/photos.h"
#include "umpire/save/format.h"

/* Starts with the first two set. The game must have its header, and the steps that have passed so far. */
typedef struct {
    Store *store;
    GameId game;
    int steps;         /* that have passed */
    Scenario scenario; /* that the last of them is read under */
    int settings_from;
} Inspection;

/* Each fails with ERROR_INPUT if the record is unsound, and then the inspection is as it was. */
bool inspect_header(Inspection *inspection, const json_t *header, Error *error);
bool inspect_step(Inspection *inspection, json_t *step, Error *error);
/* A line of an export. The photo is made fit to keep. */
bool inspect_photo(const Inspection *inspection, json_t *record, Arena *arena, Photo *photo, Error *error);
void inspection_end(Inspection *inspection);

/* In stand_in.c. The next step, passed by the inspection: the position of the `previous` one, which is null at the
 * start, with a note of the loss. It keeps the log and the rules of the `damaged` one, which may be null, so far as
 * they are sound. */
json_t *stand_in_for(Inspection *inspection, json_t *damaged, const json_t *previous, Error *error);
