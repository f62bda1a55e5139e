#include "cli/output.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

const char *output_path(const Call *call)
{
    const char *path = flags_value(call, FLAG_OUTPUT);
    return path && strcmp(path, "-") != 0 ? path : NULL;
}

const char *output_ending(const char *path)
{
    const char *ending = path ? strrchr(path, '.') : NULL;
    return ending && !strchr(ending, '/') ? ending : "";
}

bool output_failed(const char *path, Error *error)
{
    return fail_system(error, "Cannot write %s: %s.", path ? path : "the output", strerror(errno));
}

/* The file that a link leads to, which need not exist. */
static const char *followed(Arena *arena, const char *path)
{
    enum { MOST_LINKS = 40 };
    char target[PATH_MAX];
    ssize_t length;
    for (int links = 0; links < MOST_LINKS && (length = readlink(path, target, sizeof target)) > 0; links++) {
        const char *slash = target[0] == '/' ? NULL : strrchr(path, '/');
        path = arena_format(arena, "%.*s%.*s", slash ? (int)(slash + 1 - path) : 0, path, (int)length, target);
    }
    return path;
}

static bool write_and_close(FILE *file, bool sync, const char *path, Writer *writer, void *context, Error *error)
{
    if (!file)
        return output_failed(path, error);
    bool written = writer(context, file, error) && (!sync || fsync(fileno(file)) == 0 || output_failed(path, error));
    return (fclose(file) == 0 || !written || output_failed(path, error)) && written;
}

/* A draft is private until it has been given the owner and the mode of the file that it replaces, or those of any new
 * file. A memory stick has neither. */
static void give_permissions(int draft, const struct stat *replaced)
{
    mode_t mask = umask(0);
    umask(mask);
    mode_t mode = replaced ? replaced->st_mode & 0777 : 0666 & ~mask;
    if (replaced && fchown(draft, replaced->st_uid, replaced->st_gid) != 0 &&
        fchown(draft, (uid_t)-1, replaced->st_gid) != 0)
        mode &= ~(mode_t)S_IRWXG;
    (void)fchmod(draft, mode);
}

static bool is_standard_output(const struct stat *file)
{
    struct stat output;
    return fstat(STDOUT_FILENO, &output) == 0 && output.st_dev == file->st_dev && output.st_ino == file->st_ino;
}

bool output_write(Arena *arena, const char *path, Writer *writer, void *context, Error *error)
{
    if (!path)
        return writer(context, stdout, error);
    if (store_is_file(cli_home(arena), path))
        return fail(error, "%s holds all of your saved games. Choose another file.", path);
    struct stat existing;
    bool exists = stat(path, &existing) == 0;
    if (exists ? access(path, W_OK) != 0 : errno != ENOENT)
        return output_failed(path, error);
    if (exists && is_standard_output(&existing))
        return writer(context, stdout, error);
    if (exists && !S_ISREG(existing.st_mode))
        return write_and_close(fopen(path, "w"), false, path, writer, context, error);
    const char *place = followed(arena, path);
    char *draft = arena_format(arena, "%s.part-XXXXXX", place);
    int file = mkstemp(draft);
    if (file < 0)
        return output_failed(path, error);
    give_permissions(file, exists ? &existing : NULL);
    if (write_and_close(fdopen(file, "w"), true, path, writer, context, error) &&
        (rename(draft, place) == 0 || output_failed(path, error)))
        return true;
    unlink(draft);
    return false;
}

typedef struct {
    const char *path;
    const void *bytes;
    size_t size;
} Contents;

static bool write_contents(void *context, FILE *file, Error *error)
{
    const Contents *contents = context;
    return (fwrite(contents->bytes, 1, contents->size, file) == contents->size && fflush(file) == 0) ||
           output_failed(contents->path, error);
}

bool output_write_bytes(Arena *arena, const char *path, const void *bytes, size_t size, Error *error)
{
    return output_write(arena, path, write_contents, &(Contents){path, bytes, size}, error);
}

bool output_write_text(Arena *arena, const char *path, const char *text, Error *error)
{
    return output_write_bytes(arena, path, text, strlen(text), error);
}
