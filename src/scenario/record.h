/* A struct with a field table, such as a position, by field name. `settings` resolves names and places. */
#pragma once

#include "kernel/field.h"

#include <jansson.h>

/* Numbers and flags become JSON numbers and booleans; cells, choices, references, throws and words become strings. */
json_t *record_to_json(const Field *fields, const Settings *settings, const void *record);
/* The same for one that was read with slips. */
struct Slips;
json_t *record_as_written(const Field *fields, const Settings *settings, const void *record, const struct Slips *slips);
/* Into a zeroed struct. Checks every range. A missing field takes its default; an unknown one is an error. */
bool record_from_json(const Field *fields, const Settings *settings, const json_t *json, void *record, Error *error);
/* Makes one typed change, written as for --set: "french.2.hex=Amiens". The struct is unchanged on failure, and
 * so is whatever in it the table leaves out. */
bool record_change(const Field *fields, const Settings *settings, void *record, size_t size, const char *change,
                   Error *error);
