/* The player's other scenarios that are made from one: those that extend it, or play or fight battles by it.
 * This works out how their texts must change when it, or something in it, is renamed. It writes no file. */
#pragma once

#include "scenario/source.h"
#include "workshop/rename.h"

/* Work on a file that a browser has not saved yet. */
typedef struct {
    const char *name, *text;
    const char *version; /* of the file that it began from */
} Unsaved;

typedef VECTOR(Unsaved) UnsavedWork;

typedef struct {
    Source file;        /* with its bytes */
    Unsaved *unsaved;   /* if it is this that changes, and not the file */
    const char *before; /* its text */
    const char *after;
    int generation;     /* how many scenarios it extends */
    const Node *values; /* if it has the scenario for its battles, as they are to be; else null */
} Relative;

/* Each comes after those that it extends. */
typedef VECTOR(Relative) Family;

/* Those that name the file, with `name` in its place. */
bool family_rename_file(Arena *arena, const char *folder, const Source *file, const char *name, UnsavedWork unsaved,
                        Family *family, Error *error);
/* Those that these renames within the file bear on, which is still as it was. Fails if one has a new name already. */
bool family_rename_within(Arena *arena, const char *folder, const Source *file, Renames renames, UnsavedWork unsaved,
                          Family *family, Error *error);
/* Completes a relative's `after`, once the file and all earlier relatives have been saved. */
bool family_settle(Arena *arena, const char *folder, Relative *relative, Error *error);
