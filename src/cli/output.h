/* Writing a command's result. Here, a null path is standard output. */
#pragma once

#include "cli/cli.h"

typedef bool Writer(void *context, FILE *file, Error *error);

/* The file that -o names, or null for standard output. */
const char *output_path(const Call *call);
/* A path's ending, such as ".svg". It may be empty, as a null path's is. */
const char *output_ending(const char *path);
/* The saved games are never written over. A file is written beside its place and then renamed, so that a failure cannot
 * spoil an earlier one, and it is no more public than that was. A link stays a link. A device or a pipe is written
 * directly. */
bool output_write(Arena *arena, const char *path, Writer *writer, void *context, Error *error);
bool output_write_bytes(Arena *arena, const char *path, const void *bytes, size_t size, Error *error);
bool output_write_text(Arena *arena, const char *path, const char *text, Error *error);
/* Always false. */
bool output_failed(const char *path, Error *error);
