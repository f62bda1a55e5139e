/* Reading the player's own folder of scenarios. A name here is a file's, without its extension, and never a path. */
#pragma once

#include "scenario/source.h"

/* The one with this very name, or else one whose name folds alike; or null. */
const Source *source_among(Sources sources, const char *name, const char *folded);
/* One of the player's files or else a built-in scenario, with its bytes. */
bool folder_find(Arena *arena, const char *folder, const char *name, Source *found, Error *error);
/* Its text in UTF-8 with plain line ends, and otherwise as it was typed. Null if it is not text. */
const char *folder_text(Arena *arena, const Source *source, Error *error);
/* Differs whenever the bytes do. */
const char *folder_version(Arena *arena, const Source *source);

/* Differs whenever any scenario or rulebook in the folder does, or anything that one is made from. Null if that cannot
 * be told, because one names a file by its path. */
const char *folder_whole_version(Arena *arena, const char *folder);

/* Whether the value of a key in a file, given folded, may be the name of another scenario. */
bool folder_key_names_a_scenario(const char *key);
/* Whether an entry of a map, in the file whose tree is `root`, may name another file: a scenario, or a rulebook. */
bool folder_entry_names_a_file(const Node *root, const Node *map, const Entry *entry);
/* Whether anything under that entry may. Nothing in a rulebook's parts does, whatever it is called. */
bool folder_entry_may_hold_names(const Node *root, const Node *map, const Entry *entry);
/* Fails if the bytes name a file by a path, unless `before` does so too: only someone who can edit the file itself
 * may point it outside the folder. `before` may be null. */
bool folder_check_reach(Arena *arena, const Source *source, const Source *before, Error *error);
