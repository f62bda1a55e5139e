/* Changing the player's own folder of scenarios. Each of these is all or nothing, even in a crash. Those that take a
 * name refuse one that is in use. */
#pragma once

#include "scenario/folder.h"

bool workshop_add(Arena *arena, const char *folder, const char *name, const char *bytes, size_t size, Source *added,
                  Error *error);
/* Leaves the file alone if it has this text already, and otherwise keeps its kind of line end. It is an ERROR_CONFLICT
 * if the file is no longer at `version`. */
bool workshop_save(Arena *arena, Source *file, const char *version, const char *text, Error *error);
bool workshop_rename(Arena *arena, const char *folder, Source *file, const char *name, Error *error);
bool workshop_delete(const Source *file, Error *error);
