#include "workshop/files.h"

#include "scenario/encoding.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LONGEST_FILE_NAME = 100 };

/* Held from looking at the folder to changing it, so that two windows cannot both win. */
static pthread_mutex_t changing = PTHREAD_MUTEX_INITIALIZER;

static bool fail_to(const char *verb, Error *error)
{
    return fail_system(error, "The scenario could not be %s: %s.", verb, strerror(errno));
}

static const char *folder_of(Arena *arena, const char *path)
{
    return arena_copy(arena, path, (size_t)(strrchr(path, '/') - path));
}

static bool write_all(int file, const char *bytes, size_t size)
{
    for (ssize_t count; size > 0; bytes += count, size -= (size_t)count)
        if ((count = write(file, bytes, size)) < 0)
            return false;
    return fsync(file) == 0;
}

/* The bytes reach the disk under a hidden name, which no listing shows, before they take the file's place. */
static bool write_whole(Arena *arena, const Source *source, mode_t mode, Error *error)
{
    const char *folder = folder_of(arena, source->path);
    char *spare = arena_format(arena, "%s/.saving-XXXXXX", folder);
    int file = mkstemp(spare);
    if (file < 0)
        return fail_to("saved", error);
    (void)fchmod(file, mode); /* a memory stick has no modes */
    bool saved =
        (write_all(file, source->bytes, source->size) && rename(spare, source->path) == 0) || fail_to("saved", error);
    close(file);
    if (!saved)
        unlink(spare);
    int directory = open(folder, O_RDONLY);
    if (directory >= 0) {
        fsync(directory);
        close(directory);
    }
    return saved;
}

static bool check_size(size_t size, Error *error)
{
    return size <= MOST_BYTES || fail(error, "This is larger than %d MB, the limit for a scenario.", MOST_MEGABYTES);
}

/* The file that a name stands for, if the name is fit for one and free. `self` may have it already. */
static bool claim(Arena *arena, const char *folder, const char *name, const Source *self, Source *file, Error *error)
{
    static const char forbidden[] = "/\\:*?\"<>|";
    if (!*name || strlen(name) > LONGEST_FILE_NAME || !text_is_printable(name))
        return fail(error, "Give it a name, of up to %d letters.", LONGEST_FILE_NAME);
    if (strpbrk(name, forbidden) || strchr(". ", name[0]) || strchr(". ", name[strlen(name) - 1]))
        return fail(error, "A file's name cannot have any of %s in it, or start or end with a dot or a space.",
                    forbidden);
    *file = source_file(arena, arena_format(arena, "%s/%s.yaml", folder, name));
    if (source_among(source_built_ins(arena), name, file->folded))
        return fail(error, "A built-in scenario is called \"%s\". Choose another name.", name);
    const Source *other = source_among(source_folder(arena, folder), name, file->folded);
    struct stat status;
    if (other ? !self || strcmp(other->path, self->path) != 0 : lstat(file->path, &status) == 0)
        return fail(error, "You have a scenario called \"%s\" already. Choose another name.",
                    other ? other->name : name);
    return true;
}

static void make_folders(Arena *arena, const char *folder)
{
    for (const char *end = folder + 1; end[-1]; end++)
        if (*end == '/' || !*end)
            mkdir(arena_copy(arena, folder, (size_t)(end - folder)), S_IRWXU);
}

static bool add(Arena *arena, const char *folder, const char *name, Source *added, Error *error)
{
    Source content = *added;
    if (!claim(arena, folder, name, NULL, added, error))
        return false;
    added->bytes = content.bytes;
    added->size = content.size;
    make_folders(arena, folder);
    return write_whole(arena, added, S_IRUSR | S_IWUSR | S_IRGRP | S_IROTH, error);
}

bool workshop_add(Arena *arena, const char *folder, const char *name, const char *bytes, size_t size, Source *added,
                  Error *error)
{
    *added = (Source){name, name, NULL, bytes, size};
    if (!check_size(size, error) || !folder_text(arena, added, error) || !folder_check_reach(arena, added, NULL, error))
        return false;
    pthread_mutex_lock(&changing);
    bool done = add(arena, folder, name, added, error);
    pthread_mutex_unlock(&changing);
    return done;
}

static bool check_own(const Source *file, Error *error)
{
    return file->path || fail(error, "A built-in scenario cannot be changed. Save a copy under a name of your own.");
}

/* Notepad knows a file for UTF-8 by its mark, so one that had a mark or another encoding gets it. */
static Text in_the_manner_of(Arena *arena, const Source *file, const char *text)
{
    const char *raw = encoding_convert(arena, file->name, file->bytes, file->size, NULL);
    bool marked = raw && (strcmp(raw, file->bytes) != 0 || text_unmarked(raw) != raw);
    bool returns = raw && strstr(raw, "\r\n");
    Text bytes = text_new(arena);
    text_add(&bytes, marked ? BYTE_ORDER_MARK : "");
    for (const char *at = text; *at; at++) {
        text_add(&bytes, returns && *at == '\n' && (at == text || at[-1] != '\r') ? "\r" : "");
        text_add_bytes(&bytes, at, 1);
    }
    return bytes;
}

static bool save(Arena *arena, Source *file, const char *version, const char *text, Error *error)
{
    file->bytes = NULL;
    if (!source_fetch(arena, file, error))
        return false;
    const char *before = folder_text(arena, file, NULL);
    if (before && strcmp(before, text) == 0)
        return true;
    if (strcmp(folder_version(arena, file), version) != 0) {
        error_set(error, ERROR_CONFLICT, NULL, "This file has been changed somewhere else since you opened it.");
        return false;
    }
    Text bytes = in_the_manner_of(arena, file, text);
    Source saved = {file->name, file->name, NULL, bytes.data, bytes.length};
    if (!check_size(saved.size, error) || !folder_check_reach(arena, &saved, file, error))
        return false;
    /* A link that the player made stays a link. */
    struct stat status;
    char *real = realpath(file->path, NULL);
    saved.path = real;
    bool done = real && stat(real, &status) == 0 ? write_whole(arena, &saved, status.st_mode & 0777, error)
                                                 : fail_to("saved", error);
    free(real);
    file->bytes = saved.bytes;
    file->size = saved.size;
    return done;
}

bool workshop_save(Arena *arena, Source *file, const char *version, const char *text, Error *error)
{
    pthread_mutex_lock(&changing);
    bool done = check_own(file, error) && save(arena, file, version, text, error);
    pthread_mutex_unlock(&changing);
    return done;
}

bool workshop_rename(Arena *arena, const char *folder, Source *file, const char *name, Error *error)
{
    Source renamed;
    pthread_mutex_lock(&changing);
    bool done = check_own(file, error) && claim(arena, folder, name, file, &renamed, error) &&
                (rename(file->path, renamed.path) == 0 || fail_to("renamed", error));
    pthread_mutex_unlock(&changing);
    if (done)
        *file = (Source){renamed.name, renamed.label, renamed.path, file->bytes, file->size, renamed.folded};
    return done;
}

bool workshop_delete(const Source *file, Error *error)
{
    return check_own(file, error) && (unlink(file->path) == 0 || fail_to("deleted", error));
}
