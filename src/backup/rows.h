/* The lines of the collection and of the tally, as store/collection.h gives them. */
#pragma once

#include "backup/amounts.h"
#include "store/store.h"

/* `kind` is KEPT_HOLDINGS or KEPT_PLAYS. */
json_t *rows_kept(Store *store, Kept kind, Error *error);
/* Whether it is a line that Sandtable could have kept, with nothing besides. */
bool rows_check(Kept kind, const json_t *row);
