/* Finding a scenario by name, and fetching its bytes. */
#pragma once

#include "base/embedded.h"
#include "scenario/yaml/node.h"

/* Begins the label of a built-in scenario. */
#define SOURCE_BUILT_IN "built-in "

/* Those are among the player's scenarios, so that they are backed up and edited as the rest are. */
#define SOURCE_MISSIONS "missions"

extern const Embedded built_in_scenarios[];

typedef struct {
    const char *name;  /* printable: a file's, without its folder or extension */
    const char *label; /* for messages */
    const char *path;  /* null unless it is a file */
    const char *bytes; /* null for a file, until it is fetched */
    size_t size;
    const char *folded; /* its name */
} Source;

typedef VECTOR(Source) Sources;

Source source_file(Arena *arena, const char *path);
/* Each in order of name. `folder` may be null, or not exist. */
Sources source_built_ins(Arena *arena);
Sources source_folder(Arena *arena, const char *folder);
/* The built-in scenarios with registry_reserved_names. */
Sources source_reserved(Arena *arena);
/* The built-in scenarios that do not give way to one of these. */
Sources source_built_ins_beside(Arena *arena, Sources own);
bool source_is_built_in(const Source *source);
/* Another of these with the same name as one of the player's `own`, or null. */
const Source *source_namesake(const Source *source, Sources built_in, Sources own);
/* The built-in scenarios, and then those of the folder that have a name to themselves. */
Sources source_distinct(Arena *arena, const char *folder);

/* Looks among the reserved names, then beside `from`, then in `folder`, then among the other built-in scenarios. `from`
 * is the scenario that extends this one, or null if a player asked for it. One that is not itself a file cannot name a
 * path. */
bool source_find(Arena *arena, const char *name, const Source *from, const char *folder, Source *found, Error *error);
/* Reads a file, but no further than it takes to see that it is too large. */
bool source_fetch(Arena *arena, Source *source, Error *error);
/* Whether a file has the player's own missions for "Game tonight", and so is no scenario. A scenario may have had that
 * name first, so a file of that name is fetched. */
bool source_is_missions(Arena *arena, Source *source);
bool source_is_same(const Source *a, const Source *b);
