/* "New rules", and swapping one part of a draft, which is a rulebook or a scenario on one. Each is null on failure. */
#pragma once

#include "scenario/source.h"

#include <jansson.h>

/* The text of a rulebook. `answers` has a name under each part's; any that it lacks, or all if it is null, are the
 * first. */
const char *swap_new_rules(Arena *arena, const json_t *answers, Error *error);
/* As parts_json. */
json_t *swap_offers(Arena *arena, Source draft, const char *folder, Error *error);
/* The draft's new text. */
const char *swap_in_draft(Arena *arena, Source draft, const char *folder, const char *part_name,
                          const char *answer_name, Error *error);
