#include "backup/files.h"

#include "platform/files.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_FOLDERS_DEEP = 16 };

OwnFile files_named(Arena *arena, const char *home, const char *name)
{
    return (OwnFile){arena_string(arena, name), source_file(arena, arena_format(arena, "%s/scenarios/%s", home, name))};
}

/* A folder, and those that lead to it. */
typedef struct Way {
    const char *path, *prefix;
    const struct Way *from;
    int depth;
} Way;

/* A link may lead back the way that it came. */
static bool has_passed(const Way *way, const char *path)
{
    while (way && !file_is_same(way->path, path))
        way = way->from;
    return way != NULL;
}

static const char *portable(Arena *arena, const char *prefix, const char *name)
{
    char *whole = arena_format(arena, "%s%s", prefix, name);
    text_make_printable(whole);
    for (char *slash = whole; (slash = strchr(slash, '\\'));)
        *slash = '_';
    return whole;
}

static void gather(Arena *arena, const Way *way, const char *secret, OwnFiles *files)
{
    Strings names = folder_list(arena, way->path);
    for (int i = 0; i < names.count; i++) {
        const char *path = arena_format(arena, "%s/%s", way->path, names.at[i]);
        const char *name = portable(arena, way->prefix, names.at[i]);
        FileKind kind = names.at[i][0] == '.' ? FILE_ABSENT : file_kind(path);
        if (kind == FILE_REGULAR && !file_is_same(path, secret))
            vector_add(arena, files, (OwnFile){name, source_file(arena, path)});
        else if (kind == FILE_FOLDER && way->depth < MOST_FOLDERS_DEEP && !has_passed(way, path))
            gather(arena, &(Way){path, arena_format(arena, "%s/", name), way, way->depth + 1}, secret, files);
    }
}

static int compare_files(const void *left, const void *right)
{
    const OwnFile *a = left, *b = right;
    return strcmp(a->source.path, b->source.path);
}

OwnFiles files_list(Arena *arena, const char *home)
{
    OwnFiles files = {0};
    gather(arena, &(Way){arena_format(arena, "%s/scenarios", home), "", &(Way){home}},
           arena_format(arena, "%s/server.json", home), &files);
    if (files.count > 1)
        qsort(files.at, (size_t)files.count, sizeof *files.at, compare_files);
    return files;
}

Kept files_kind(const OwnFile *file)
{
    return strlen(file->source.name) < strlen(path_name(file->source.path)) ? KEPT_SCENARIOS : KEPT_FILES;
}

bool files_read(Arena *arena, const OwnFile *file, Source *read, Error *error)
{
    *read = file->source;
    read->label = file->name;
    return source_fetch(arena, read, error) &&
           (read->size <= MOST_BYTES ||
            fail(error, "%s: This is larger than %d MB, the limit for a scenario.", file->name, MOST_MEGABYTES));
}

bool files_check_name(const char *name, Error *error)
{
    int depth = 0;
    bool sound = text_is_printable(name) && !strchr(name, '\\');
    for (const char *part = name; sound && part; depth++) {
        sound = *part && *part != '.' && *part != '/' && depth <= MOST_FOLDERS_DEEP;
        const char *slash = strchr(part, '/');
        part = slash ? slash + 1 : NULL;
    }
    return sound || fail(error, "\"%.100s\" cannot be the name of a file in your scenarios folder.", name);
}
