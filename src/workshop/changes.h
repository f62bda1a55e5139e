/* Writing what was done in the forms into a draft's text. */
#pragma once

#include "scenario/source.h"
#include "workshop/rename.h"

/* The text with these changes to its sketch's values, or null. They are as sketch_write takes them, or else renames.
 * Whatever is renamed is added to `renames`, for the scenarios that are made from this one. */
const char *changes_write(Arena *arena, Source draft, const char *folder, const json_t *changes, Renames *renames,
                          Error *error);
