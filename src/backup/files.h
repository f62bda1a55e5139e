/* All that is in the player's scenarios folder, whether or not it is a scenario that loads. */
#pragma once

#include "backup/amounts.h"
#include "scenario/source.h"

typedef struct {
    const char *name; /* within the folder, with / after any folders of its own; it passes files_check_name */
    Source source;    /* without its bytes */
} OwnFile;

typedef VECTOR(OwnFile) OwnFiles;

/* In order of name. Hidden files are passed over, as is any link to the server's token. */
OwnFiles files_list(Arena *arena, const char *home);
/* One that need not be there yet. */
OwnFile files_named(Arena *arena, const char *home, const char *name);
/* KEPT_SCENARIOS or KEPT_FILES. */
Kept files_kind(const OwnFile *file);
/* Its source, with the bytes. Fails if it is larger than a scenario may be. */
bool files_read(Arena *arena, const OwnFile *file, Source *read, Error *error);
/* Fails if the name could lead out of the folder, or to a file that files_list passes over. */
bool files_check_name(const char *name, Error *error);
