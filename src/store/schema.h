/* The tables of the database, as docs/programmers/json.md gives them. For store/ alone. */
#pragma once

#include "store/database.h"

/* The SQL that makes each version from the one before, the first from nothing; then null. A released one never changes:
 * add another. */
extern const char *const schema_upgrades[];

/* Brings a database up to date, all or nothing, and copies an old one first. One from a later release is refused. */
bool schema_prepare(Store *store, const char *const *upgrades, Error *error);
