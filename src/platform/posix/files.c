#include "platform/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

const FileAdvice file_advice = {
    .when_full = "Free some space and try again.",
    .when_failing = "Check the disk, and copy the folder to another if this goes on.",
    .when_damaged = "move it aside to start afresh.",
};

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool path_is_absolute(const char *path)
{
    return path[0] == '/';
}

const char *path_of_home(void)
{
    return getenv("HOME");
}

/* 0 if there is no such file. */
static mode_t mode_of(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? status.st_mode : 0;
}

FileKind file_kind(const char *path)
{
    mode_t mode = mode_of(path);
    return !mode ? FILE_ABSENT : S_ISREG(mode) ? FILE_REGULAR : S_ISDIR(mode) ? FILE_FOLDER : FILE_SPECIAL;
}

bool file_name_is_taken(const char *path)
{
    return lstat(path, &(struct stat){0}) == 0;
}

bool file_is_same(const char *one, const char *other)
{
    struct stat a, b;
    return stat(one, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

bool file_is_readable(const char *path)
{
    return access(path, R_OK) == 0;
}

bool file_disk_is_full(int cause)
{
    return cause == ENOSPC || cause == EDQUOT;
}

FILE *file_open_to_read(const char *path)
{
    return fopen(path, "rb");
}

FILE *file_temporary(void)
{
    return tmpfile();
}

static bool write_all(int file, const char *bytes, size_t size)
{
    for (ssize_t count; size > 0; bytes += count, size -= (size_t)count)
        if ((count = write(file, bytes, size)) < 0)
            return false;
    return fsync(file) == 0;
}

/* The bytes reach the disk under a hidden name, which no listing shows, before they take the file's place. */
static bool replace(Arena *arena, const char *path, mode_t mode, const char *bytes, size_t size)
{
    const char *folder = arena_format(arena, "%.*s.", (int)(path_name(path) - path), path);
    char *spare = arena_format(arena, "%ssaving-XXXXXX", folder);
    int file = mkstemp(spare);
    if (file < 0)
        return false;
    (void)fchmod(file, mode); /* a memory stick has no modes */
    bool saved = write_all(file, bytes, size) && rename(spare, path) == 0;
    int cause = errno;
    close(file);
    if (!saved)
        unlink(spare);
    int directory = open(folder, O_RDONLY);
    if (directory >= 0) {
        fsync(directory);
        close(directory);
    }
    errno = cause;
    return saved;
}

bool file_write_whole(const char *path, const char *bytes, size_t size)
{
    Arena arena = {0};
    char *real = realpath(path, NULL);
    bool saved = replace(&arena, real ? real : path, real ? mode_of(real) & 0777 : 0644, bytes, size);
    free(real);
    arena_free(&arena);
    return saved;
}

bool file_rename(const char *path, const char *to)
{
    return rename(path, to) == 0;
}

bool file_remove(const char *path)
{
    return unlink(path) == 0;
}

bool file_is_exposed(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && (status.st_size == 0 || status.st_mode & S_IRWXO);
}

bool file_make_private(const char *path)
{
    mode_t mode = mode_of(path);
    return mode && chmod(path, mode & S_IRWXU) == 0;
}

bool folder_make(const char *path)
{
    Arena arena = {0};
    bool made = true;
    for (const char *end = path + 1; made && end[-1]; end++) {
        const char *part = *end == '/' || !*end ? arena_copy(&arena, path, (size_t)(end - path)) : NULL;
        made = !part || mode_of(part) || mkdir(part, S_IRWXU) == 0 || errno == EEXIST;
    }
    arena_free(&arena);
    return made;
}

Strings folder_list(Arena *arena, const char *path)
{
    Strings names = {0};
    DIR *folder = opendir(path);
    if (!folder)
        return names;
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            vector_add(arena, &names, arena_string(arena, entry->d_name));
    closedir(folder);
    return names;
}

bool folder_is_common(const char *path)
{
    return mode_of(path) & S_IWOTH;
}

int folder_lock(const char *path, bool alone)
{
    int folder = open(path, O_RDONLY | O_CLOEXEC);
    if (folder < 0 || flock(folder, alone ? LOCK_EX | LOCK_NB : LOCK_SH) == 0)
        return folder;
    close(folder);
    return -1;
}

void folder_unlock(int lock)
{
    if (lock >= 0)
        close(lock);
}
