/* SQLite's way to the browser's private files. It is built to keep all that is temporary in memory.
 *
 * A file here cannot be made or removed during a turn, so an empty one stands for one that is not there. Another tab
 * has the files only between turns, and no thread waits in mid-transaction, so the locks are only for connections that
 * one thread has open at once. */
#include "platform/clock.h"
#include "platform/files.h"
#include "platform/web/host.h"

#include <errno.h>
#include <sqlite3.h>
#include <string.h>
#include <time.h>

enum { SECTOR_BYTES = 4096, LONGEST_PATH = 512 };

typedef struct OpenFile {
    sqlite3_file base;
    int handle, lock;
    struct OpenFile *next;
} OpenFile;

static OpenFile *open_files;

static int handle_of(sqlite3_file *file)
{
    return ((OpenFile *)file)->handle;
}

/* `failure` is what SQLite calls it, unless the cause is a full disk. */
static int status_of(double result, int failure)
{
    if (result >= 0)
        return SQLITE_OK;
    errno = result == HOST_FULL ? ENOSPC : EIO;
    return result == HOST_FULL ? SQLITE_FULL : failure;
}

static int close_file(sqlite3_file *file)
{
    OpenFile **place = &open_files;
    while (&(*place)->base != file)
        place = &(*place)->next;
    *place = (*place)->next;
    return SQLITE_OK;
}

static int read_file(sqlite3_file *file, void *bytes, int size, sqlite3_int64 offset)
{
    int count = host_disk_read(handle_of(file), bytes, (size_t)size, (double)offset);
    if (count < 0 || count == size)
        return status_of(count, SQLITE_IOERR_READ);
    memset((char *)bytes + count, 0, (size_t)(size - count));
    return SQLITE_IOERR_SHORT_READ;
}

/* Some browsers tell of a full disk only by writing less. */
static int write_file(sqlite3_file *file, const void *bytes, int size, sqlite3_int64 offset)
{
    int count = host_disk_write(handle_of(file), bytes, (size_t)size, (double)offset);
    return status_of(count >= 0 && count != size ? HOST_FULL : count, SQLITE_IOERR_WRITE);
}

static int truncate_file(sqlite3_file *file, sqlite3_int64 size)
{
    return status_of(host_disk_truncate(handle_of(file), (double)size), SQLITE_IOERR_TRUNCATE);
}

static int flush_file(sqlite3_file *file, int how)
{
    (void)how;
    return status_of(host_disk_flush(handle_of(file)), SQLITE_IOERR_FSYNC);
}

static int measure_file(sqlite3_file *file, sqlite3_int64 *size)
{
    double bytes = host_disk_size(handle_of(file));
    *size = (sqlite3_int64)bytes;
    return status_of(bytes, SQLITE_IOERR_FSTAT);
}

static int strongest_other_lock(const OpenFile *file)
{
    int strongest = SQLITE_LOCK_NONE;
    for (const OpenFile *other = open_files; other; other = other->next)
        if (other != file && other->handle == file->handle)
            strongest = greater(strongest, other->lock);
    return strongest;
}

static int take_lock(sqlite3_file *file, int lock)
{
    OpenFile *own = (OpenFile *)file;
    int bearable = lock == SQLITE_LOCK_SHARED     ? SQLITE_LOCK_RESERVED
                   : lock == SQLITE_LOCK_RESERVED ? SQLITE_LOCK_SHARED
                                                  : SQLITE_LOCK_NONE;
    if (strongest_other_lock(own) > bearable)
        return SQLITE_BUSY;
    own->lock = greater(own->lock, lock);
    return SQLITE_OK;
}

static int release_lock(sqlite3_file *file, int lock)
{
    OpenFile *own = (OpenFile *)file;
    own->lock = lesser(own->lock, lock);
    return SQLITE_OK;
}

static int check_reserved(sqlite3_file *file, int *reserved)
{
    const OpenFile *own = (OpenFile *)file;
    *reserved = greater(own->lock, strongest_other_lock(own)) >= SQLITE_LOCK_RESERVED;
    return SQLITE_OK;
}

static int control_file(sqlite3_file *file, int operation, void *argument)
{
    (void)file;
    if (operation != SQLITE_FCNTL_HAS_MOVED)
        return SQLITE_NOTFOUND;
    *(int *)argument = false;
    return SQLITE_OK;
}

static int sector_size(sqlite3_file *file)
{
    (void)file;
    return SECTOR_BYTES;
}

static int characteristics(sqlite3_file *file)
{
    (void)file;
    return SQLITE_IOCAP_POWERSAFE_OVERWRITE;
}

static int open_file(sqlite3_vfs *vfs, const char *path, sqlite3_file *file, int flags, int *opened_as)
{
    static const sqlite3_io_methods methods = {
        1,         close_file,   read_file,      write_file,   truncate_file, flush_file,     measure_file,
        take_lock, release_lock, check_reserved, control_file, sector_size,   characteristics};
    (void)vfs;
    file->pMethods = NULL;
    int handle = path ? host_disk_find(path_name(path)) : HOST_FAILED;
    if (handle < 0)
        return status_of(handle, SQLITE_CANTOPEN);
    *(OpenFile *)file = (OpenFile){{&methods}, handle, SQLITE_LOCK_NONE, open_files};
    open_files = (OpenFile *)file;
    if (opened_as)
        *opened_as = flags;
    return SQLITE_OK;
}

/* The end of a journal is what commits a transaction, so it is always flushed. */
static int remove_file(sqlite3_vfs *vfs, const char *path, int flush)
{
    (void)vfs;
    (void)flush;
    int handle = host_disk_find(path_name(path));
    if (handle < 0)
        return SQLITE_OK;
    int result = host_disk_truncate(handle, 0);
    return status_of(result < 0 ? result : host_disk_flush(handle), SQLITE_IOERR_DELETE);
}

static int find_file(sqlite3_vfs *vfs, const char *path, int purpose, int *found)
{
    (void)vfs;
    (void)purpose;
    int handle = host_disk_find(path_name(path));
    double size = handle < 0 ? 0 : host_disk_size(handle);
    *found = size > 0;
    return status_of(size, SQLITE_IOERR_ACCESS);
}

static int whole_path(sqlite3_vfs *vfs, const char *path, int room, char *whole)
{
    (void)vfs;
    sqlite3_snprintf(room, whole, "%s", path);
    return SQLITE_OK;
}

static int randomness(sqlite3_vfs *vfs, int size, char *bytes)
{
    (void)vfs;
    uint64_t seed = clock_seed();
    memset(bytes, 0, (size_t)size);
    memcpy(bytes, &seed, (size_t)lesser(size, sizeof seed));
    return size;
}

/* Nothing else could run meanwhile. */
static int skip_sleep(sqlite3_vfs *vfs, int microseconds)
{
    (void)vfs;
    return microseconds;
}

static int julian_day(sqlite3_vfs *vfs, double *day)
{
    (void)vfs;
    *day = 2440587.5 + (double)time(NULL) / (24 * 60 * 60);
    return SQLITE_OK;
}

static int last_error(sqlite3_vfs *vfs, int room, char *message) /* NOLINT(readability-non-const-parameter): SQLite's */
{
    (void)vfs;
    (void)room;
    (void)message;
    return errno;
}

int sqlite3_os_init(void)
{
    static sqlite3_vfs vfs = {.iVersion = 1,
                              .szOsFile = sizeof(OpenFile),
                              .mxPathname = LONGEST_PATH,
                              .zName = "browser",
                              .xOpen = open_file,
                              .xDelete = remove_file,
                              .xAccess = find_file,
                              .xFullPathname = whole_path,
                              .xRandomness = randomness,
                              .xSleep = skip_sleep,
                              .xCurrentTime = julian_day,
                              .xGetLastError = last_error};
    return sqlite3_vfs_register(&vfs, true);
}

int sqlite3_os_end(void)
{
    return SQLITE_OK;
}
