/* For targets that need a home folder. It goes in another, which shows up anything that is written beside it. */
#pragma once

#include "fuzz.h"

#include <ftw.h>
#include <unistd.h>

static inline const char *scratch_folder(Arena *arena)
{
    const char *temporary = getenv("TMPDIR");
    char *folder = arena_format(arena, "%s/sandtable-fuzz.XXXXXX", temporary ? temporary : "/tmp");
    require(mkdtemp(folder), "Cannot make a folder.", folder);
    return folder;
}

static inline int remove_one(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static inline void remove_scratch(const char *folder, const char *home)
{
    nftw(home, remove_one, 8, FTW_DEPTH | FTW_PHYS);
    require(rmdir(folder) == 0, "Something was written outside the home folder.", folder);
}
