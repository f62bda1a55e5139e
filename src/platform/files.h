/* Files and folders. Paths are UTF-8. Whatever fails leaves the reason in errno. */
#pragma once

#include "base/text.h"

#include <stdio.h>

/* FILE_SPECIAL is a pipe, a device or the like. */
typedef enum { FILE_ABSENT, FILE_REGULAR, FILE_FOLDER, FILE_SPECIAL } FileKind;

/* What a player can do about it, on this kind of system. The last ends a sentence. */
typedef struct {
    const char *when_full, *when_failing, *when_damaged;
} FileAdvice;

extern const FileAdvice file_advice;

/* The part after the last separator. */
const char *path_name(const char *path);
bool path_is_absolute(const char *path);
/* What "~" stands for, or null. */
const char *path_of_home(void);

/* Of whatever a link leads to. */
FileKind file_kind(const char *path);
/* Whether anything has the name, even a link that leads nowhere. */
bool file_name_is_taken(const char *path);
bool file_is_same(const char *one, const char *other);
bool file_is_readable(const char *path);
/* Whether an errno means that the disk, or the user's share of it, is full. */
bool file_disk_is_full(int cause);

FILE *file_open_to_read(const char *path);
/* One with no name, to write from start to end and read back, which is gone once it is closed. */
FILE *file_temporary(void);
/* All or nothing, even in a crash. A file that is there keeps its permissions, and a link to one stays a link. */
bool file_write_whole(const char *path, const char *bytes, size_t size);
bool file_rename(const char *path, const char *to);
bool file_remove(const char *path);

/* Whether other users may look into a file or folder; or it is empty, and so has not been seen to yet. */
bool file_is_exposed(const char *path);
/* Leaves a file or a folder to its owner alone. A memory stick has no modes, so failing is no error. */
bool file_make_private(const char *path);

/* With any that lead to it, for their owner alone. */
bool folder_make(const char *path);
/* The names in it, in no order; none if it cannot be read. */
Strings folder_list(Arena *arena, const char *path);
/* Whether anybody may put files there. */
bool folder_is_common(const char *path);
/* A lock between processes, which ends with its own. A shared one is waited for; one to be had `alone` is not. Returns
 * what folder_unlock takes, which is -1 on failure. */
int folder_lock(const char *path, bool alone);
void folder_unlock(int lock);
