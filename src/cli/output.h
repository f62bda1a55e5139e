/* Writing a command's result where -o says. */
#pragma once

#include "cli/cli.h"

#include <stdio.h>

typedef bool Writer(void *context, FILE *file, Error *error);

/* The file that -o names, or null for standard output. */
const char *output_path(const Call *call);
/* Its ending, such as ".svg". It may be empty. */
const char *output_ending(const Call *call);
/* The saved games are never written over. A file is written beside its place and then renamed, so that a failure cannot
 * spoil an earlier one, and it is no more public than that was. A link stays a link. A device or a pipe is written
 * directly. */
bool output_write(const Call *call, Writer *writer, void *context, Error *error);
bool output_write_text(const Call *call, const char *text, Error *error);
/* The same, to a file that -o does not name. */
bool output_write_to(Arena *arena, const char *path, Writer *writer, void *context, Error *error);
/* Always false. `path` is null for standard output. */
bool output_failed(const char *path, Error *error);
