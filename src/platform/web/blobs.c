/* The host's blobs as files. They count against neither the program's memory nor the site's quota, so a large backup
 * can be made on a small device, and when there is no room left. */
#include "platform/files.h"
#include "platform/web/files.h"
#include "platform/web/host.h"

#include <errno.h>
#include <stdlib.h>

typedef struct {
    int blob;
    off_t at;
    char buffer[HOST_BLOCK_BYTES];
} OpenBlob;

static ssize_t moved_on(OpenBlob *open, int count)
{
    if (count < 0) {
        errno = EIO;
        return -1;
    }
    open->at += count;
    return count;
}

static ssize_t read_blob(void *cookie, char *bytes, size_t room)
{
    OpenBlob *open = cookie;
    return moved_on(open, host_blob_read(open->blob, bytes, room, (double)open->at));
}

static ssize_t write_blob(void *cookie, const char *bytes, size_t size)
{
    OpenBlob *open = cookie;
    bool at_end = open->at == (off_t)host_blob_size(open->blob);
    return moved_on(open, at_end ? host_blob_add(open->blob, bytes, size) : HOST_FAILED);
}

static int seek_blob(void *cookie, off_t *offset, int from)
{
    OpenBlob *open = cookie;
    *offset += from == SEEK_SET ? 0 : from == SEEK_CUR ? open->at : (off_t)host_blob_size(open->blob);
    if (*offset < 0)
        return -1;
    open->at = *offset;
    return 0;
}

static int close_blob(void *cookie)
{
    OpenBlob *open = cookie;
    host_blob_free(open->blob);
    free(open);
    return 0;
}

FILE *file_of_blob(int blob)
{
    OpenBlob *open = malloc(sizeof *open);
    FILE *file =
        open ? fopencookie(open, "r+", (cookie_io_functions_t){read_blob, write_blob, seek_blob, close_blob}) : NULL;
    if (!file) {
        host_blob_free(blob);
        free(open);
        errno = ENOMEM;
        return NULL;
    }
    open->blob = blob;
    open->at = 0;
    setvbuf(file, open->buffer, _IOFBF, sizeof open->buffer);
    return file;
}

FILE *file_temporary(void)
{
    return file_of_blob(host_blob_new());
}
