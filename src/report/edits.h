/* What a game remembers of its reports: where each ended, and the player's changes to their text. It is kept in the
 * game's header, so it travels with an export and adds no step. */
#pragma once

#include "report/blocks.h"
#include "report/range.h"

/* Where "since the last report" begins in a game whose latest revision is `latest`. A report that ended there is passed
 * over, so that asking again gives the same one. */
bool report_next_step(Store *store, GameId game, int latest, int *first, Error *error);
/* A report has been saved or copied, up to this revision. */
bool report_mark(Store *store, GameId game, int revision, Error *error);

typedef struct {
    const char *id;
    const char *text;  /* null for Sandtable's own */
    const char *stamp; /* the block's, when it was written over */
    bool left_out;
} Edit;

/* As photos_list gives them, and each with the `name` of its block. That stays the same whatever becomes of its caption
 * or of other photos, and through an import, which numbers them afresh. */
json_t *report_photos(Store *store, GameId game, int first, int last, Error *error);
bool report_edit(Store *store, GameId game, Edit edit, Error *error);
/* Comes before a photo is captioned or removed, while the edits of format 1 can still be matched with their photos. */
bool report_keep_photo_edits(Store *store, GameId game, Error *error);
/* Puts the edits into a report's blocks. Words for a passage that it no longer has get a block of their own. */
bool report_apply_edits(const Past *past, Range range, Account account, Blocks *blocks, Error *error);
