/* The tables of the database, as docs/saved-games.md gives them. For store/ alone. */
#pragma once

#include "store/database.h"

/* Makes the tables of a new database, and refuses one from a later release. */
bool schema_prepare(Store *store, Error *error);
