#include "server/body.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Beside the saved games, which must have room for it anyway. /tmp is often held in memory. */
static FILE *open_nameless(const char *folder)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/upload.XXXXXX", folder);
    int descriptor = mkostemp(path, O_CLOEXEC);
    if (descriptor < 0)
        return NULL;
    unlink(path);
    FILE *file = fdopen(descriptor, "w+");
    if (!file)
        close(descriptor);
    return file;
}

void body_add(Body *body, const char *bytes, size_t count)
{
    body->size += count;
    if (body->failure || body->size > body->limit)
        return;
    if (!body->file)
        body->file = body->folder ? open_nameless(body->folder) : open_memstream(&body->memory, &body->memory_size);
    if (!body->file || fwrite(bytes, 1, count, body->file) != count)
        body->failure = errno;
}

static bool turn_to_reading(Body *body)
{
    if (body->folder)
        return fflush(body->file) == 0 && fseek(body->file, 0, SEEK_SET) == 0;
    body->file = fclose(body->file) == 0 ? fmemopen(body->memory, body->memory_size, "r") : NULL;
    return body->file;
}

bool body_finish(Body *body, Error *error)
{
    if (body->file && !body->failure && !turn_to_reading(body))
        body->failure = errno;
    return !body->failure || fail_system(error, "Cannot keep what was sent: %s.", strerror(body->failure));
}

void body_free(Body *body)
{
    if (body->file)
        fclose(body->file);
    free(body->memory);
}
