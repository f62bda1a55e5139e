#include "cli/output.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

const char *output_path(const Call *call)
{
    const char *path = flags_value(call, FLAG_OUTPUT);
    return path && strcmp(path, "-") != 0 ? path : NULL;
}

const char *output_ending(const Call *call)
{
    const char *path = output_path(call), *ending = path ? strrchr(path, '.') : NULL;
    return ending && !strchr(ending, '/') ? ending : "";
}

bool output_failed(const char *path, Error *error)
{
    return fail_system(error, "Cannot write %s: %s.", path ? path : "the output", strerror(errno));
}

bool output_write(const Call *call, Writer *writer, void *context, Error *error)
{
    const char *path = output_path(call);
    return path ? output_write_to(call->arena, path, writer, context, error) : writer(context, stdout, error);
}

bool output_write_to(Arena *arena, const char *path, Writer *writer, void *context, Error *error)
{
    if (store_is_file(cli_home(arena), path))
        return fail(error, "%s holds all of your saved games. Choose another file.", path);
    struct stat existing;
    bool direct = lstat(path, &existing) == 0 && !S_ISREG(existing.st_mode);
    const char *draft = direct ? path : arena_format(arena, "%s.%d.part", path, (int)getpid());
    FILE *file = fopen(draft, "w");
    if (!file)
        return output_failed(path, error);
    bool written = writer(context, file, error) && (direct || fsync(fileno(file)) == 0 || output_failed(path, error));
    written = (fclose(file) == 0 || !written || output_failed(path, error)) && written;
    if (direct)
        return written;
    if (written && (rename(draft, path) == 0 || output_failed(path, error)))
        return true;
    unlink(draft);
    return false;
}

typedef struct {
    const char *path, *text;
} Contents;

static bool write_text(void *context, FILE *file, Error *error)
{
    const Contents *contents = context;
    return (fputs(contents->text, file) >= 0 && fflush(file) == 0) || output_failed(contents->path, error);
}

bool output_write_text(const Call *call, const char *text, Error *error)
{
    return output_write(call, write_text, &(Contents){output_path(call), text}, error);
}
