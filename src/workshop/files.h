/* Changing the player's own folder of scenarios. Each of these is all or nothing, and a crash leaves every file
 * whole. Those that take a name refuse one that is in use. */
#pragma once

#include "scenario/folder.h"
#include "workshop/family.h"

/* Fails unless its name is fit for a file, and its bytes are a text that keeps to the folder. It may have mistakes. */
bool workshop_check_new(Arena *arena, const Source *source, Error *error);
/* A source's name, which is fit for a file, or if that is in use the same with the first number that frees it. */
const char *workshop_free_name(Arena *arena, const char *folder, const Source *content);

bool workshop_add(Arena *arena, const char *folder, const char *name, const char *bytes, size_t size, Source *added,
                  Error *error);
/* Leaves the file alone if it has this text already, and otherwise keeps its kind of line end. It is an ERROR_CONFLICT
 * if the file is no longer at `version`. */
bool workshop_save(Arena *arena, const char *folder, Source *file, const char *version, const char *text,
                   Renames renames, UnsavedWork unsaved, Error *error);
/* This and workshop_save carry a new name through to the other files that have the old one, and to the `unsaved` work.
 */
bool workshop_rename(Arena *arena, const char *folder, Source *file, const char *name, UnsavedWork unsaved,
                     Error *error);
bool workshop_delete(const Source *file, Error *error);
