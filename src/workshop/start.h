/* The first text of a new file. */
#pragma once

#include "scenario/scenario.h"

#include <jansson.h>

/* A scenario on a blank map, as {text, others}, where each of the others is {title, text} on another kind of map.
 * `name` is a rules_key, or that of a rulebook in the folder. Null on failure. */
json_t *start_scenario(Arena *arena, const char *folder, const char *name, Error *error);
/* A scenario with the same rules as a game's, and nothing else yet. It is made from the player's files if they still
 * give those rules. */
const char *start_from_game(Arena *arena, const char *folder, const Scenario *played);
/* A copy of a built-in rulebook, with all its comments or, given null, the one that `answers` lead to: see
 * swap_new_rules. Null on failure. */
const char *start_rulebook(Arena *arena, const char *built_in, const json_t *answers, const char *title, Error *error);
