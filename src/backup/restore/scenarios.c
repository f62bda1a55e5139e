/* The scenarios folder. Two files are the same if their texts are, and the scenarios that they name are the same too.
 * So each is placed after those that it names, and is made to name them by whatever they are called here. */
#include "backup/restore/restore.h"
#include "platform/files.h"
#include "scenario/folder.h"

#include <errno.h>
#include <string.h>

#define RESTORED "-restored"

typedef struct {
    Restore *restore;
    FilesAbout here;
    int older; /* how many of those were here before */
} Placer;

/* What the workshop calls it. */
static const char *called(const FileAbout *about)
{
    return strchr(about->file.name, '/') ? about->file.name : about->file.source.name;
}

static bool is_beside(const OwnFile *a, const OwnFile *b)
{
    size_t length = (size_t)(path_name(a->name) - a->name);
    return length == (size_t)(path_name(b->name) - b->name) && strncmp(a->name, b->name, length) == 0 &&
           files_kind(a) == files_kind(b);
}

static bool is_namesake(const OwnFile *a, const OwnFile *b)
{
    return strcmp(a->name, b->name) == 0 ||
           (files_kind(a) == KEPT_SCENARIOS && name_matches(a->source.folded, b->source.folded) && is_beside(a, b));
}

static bool has_namesake(FilesAbout files, const OwnFile *file)
{
    for (int i = 0; i < files.count; i++)
        if (is_namesake(&files.at[i]->file, file))
            return true;
    return false;
}

static const FileAbout *target_of(const Placer *placer, const FileAbout *there, int reference)
{
    return references_follow(placer->restore->files, there, there->references.at[reference]);
}

static bool is_same(const Placer *placer, const FileAbout *here, const FileAbout *there)
{
    if (!here->gist || strcmp(here->gist, there->gist) != 0 || here->references.count != there->references.count)
        return false;
    for (int i = 0; i < there->references.count; i++) {
        const FileAbout *target = target_of(placer, there, i);
        if (target && target->placed ? references_follow(placer->here, here, here->references.at[i]) != target->placed
                                     : strcmp(here->references.at[i], there->references.at[i]) != 0)
            return false;
    }
    return true;
}

/* A player may keep one text under two names on purpose. But one that cannot have its name here, or that was given
 * another by an earlier restore, may be here already under any. */
static const FileAbout *find_same(const Placer *placer, const FileAbout *there, bool clashes)
{
    const FileAbout *found = NULL;
    int best = clashes || strstr(path_name(there->file.name), RESTORED) ? 0 : 1;
    for (int i = 0; i < placer->older; i++) {
        const FileAbout *here = placer->here.at[i];
        int likeness = is_beside(&here->file, &there->file) + is_namesake(&here->file, &there->file) +
                       (strcmp(here->file.name, there->file.name) == 0);
        if (likeness > best && is_same(placer, here, there)) {
            found = here;
            best = likeness;
        }
    }
    return found;
}

static OwnFile with_free_name(const Placer *placer, const OwnFile *file)
{
    const Restore *restore = placer->restore;
    const char *own = path_name(file->name), *dot = strrchr(own, '.');
    const char *ending = files_kind(file) == KEPT_FILES && dot ? dot : own + strlen(file->source.name);
    for (int number = 1;; number++) {
        const char *name = arena_format(restore->arena, "%.*s" RESTORED "%s%s", (int)(ending - file->name), file->name,
                                        number > 1 ? arena_format(restore->arena, "-%d", number) : "", ending);
        OwnFile other = files_named(restore->arena, restore->home, name);
        if (!has_namesake(placer->here, &other) && !has_namesake(restore->files, &other) &&
            !file_name_is_taken(other.source.path))
            return other;
    }
}

static void follow_new_names(const Placer *placer, const FileAbout *there, Arena *arena, Source *source)
{
    const char **names = arena_alloc(arena, (size_t)there->references.count * sizeof *names);
    bool changes = false;
    for (int i = 0; i < there->references.count; i++) {
        const char *old = there->references.at[i];
        const FileAbout *target = target_of(placer, there, i), *placed = target ? target->placed : NULL;
        if (!placed || strcmp(placed->file.name, target->file.name) == 0 ||
            references_follow(placer->here, there, old) == placed)
            continue;
        names[i] = strchr(old, '/') || files_kind(&placed->file) == KEPT_FILES
                       ? arena_format(arena, "%.*s%s", (int)(path_name(old) - old), old, path_name(placed->file.name))
                       : placed->file.source.name;
        changes = true;
    }
    if (changes)
        references_change(arena, source, names);
}

/* Always true, since the rest can still be restored. */
static bool leave_out(const Placer *placer, FileAbout *there, const char *reason)
{
    there->stage = FILE_LEFT_OUT;
    remark(&placer->restore->differences.files, "\"%s\" is left in the backup, because %s.", called(there), reason);
    return true;
}

static bool add(Placer *placer, FileAbout *there, bool clashes, Arena *arena, Error *error)
{
    Restore *restore = placer->restore;
    Source source;
    if (!restore_fetch_file(restore, there, arena, &source, error))
        return false;
    if (!restore->from.trusted && !folder_check_reach(arena, &source, NULL, &(Error){0}))
        return leave_out(placer, there, "it names another file by a path, which a browser may not add");
    for (int i = 0; i < there->references.count; i++) {
        const FileAbout *target = target_of(placer, there, i);
        if (target && target->stage == FILE_LEFT_OUT)
            return leave_out(placer, there, arena_format(arena, "it needs \"%s\"", called(target)));
    }
    follow_new_names(placer, there, arena, &source);
    OwnFile file = clashes ? with_free_name(placer, &there->file) : there->file;
    const char *path = file.source.path;
    if (!folder_make(arena_copy(arena, path, (size_t)(path_name(path) - 1 - path))) ||
        !file_write_whole(path, source.bytes, source.size))
        return errno == ENAMETOOLONG || errno == ENOTDIR
                   ? leave_out(placer, there, "no file here can have that name")
                   : fail_system(error, "\"%s\" could not be saved: %s.", called(there), strerror(errno));
    FileAbout *placed = references_study(restore->arena, file, &source);
    vector_add(restore->arena, &placer->here, placed);
    there->placed = placed;
    restore->added.of[files_kind(&file)]++;
    if (clashes)
        remark(&restore->differences.files,
               "Your %s \"%s\" is not the same as the backup's, so both are kept. The backup's is called \"%s\".",
               files_kind(&file) == KEPT_FILES ? "file" : "scenario", called(there), called(placed));
    return true;
}

/* No scenario loads that is made from a longer chain than MOST_DEPTH, or from itself. */
static bool place(Placer *placer, FileAbout *there, int depth, Error *error)
{
    Restore *restore = placer->restore;
    if (!there || there->stage != FILE_WAITING || depth > MOST_DEPTH)
        return true;
    there->stage = FILE_IN_HAND;
    for (int i = 0; i < there->references.count; i++)
        if (!place(placer, references_follow(restore->files, there, there->references.at[i]), depth + 1, error))
            return false;
    bool clashes = has_namesake((FilesAbout){placer->older, placer->here.at}, &there->file) ||
                   file_name_is_taken(there->file.source.path);
    there->placed = find_same(placer, there, clashes);
    restore->already_here.of[files_kind(&there->file)] += there->placed != NULL;
    Arena arena = {0};
    bool done = there->placed || add(placer, there, clashes, &arena, error);
    arena_free(&arena);
    if (there->placed) {
        there->stage = FILE_PLACED;
        inventory_add_digest(restore->inventory, files_kind(&there->file), there->placed->digest);
    }
    return done;
}

bool restore_files(Restore *restore, Error *error)
{
    Placer placer = {restore};
    OwnFiles files = restore->files.count > 0 ? files_list(restore->arena, restore->home) : (OwnFiles){0};
    EACH (const OwnFile, file, files) {
        Arena arena = {0};
        Source source;
        bool read = files_read(&arena, file, &source, NULL);
        vector_add(restore->arena, &placer.here, references_study(restore->arena, *file, read ? &source : NULL));
        arena_free(&arena);
    }
    placer.older = placer.here.count;
    for (int i = 0; i < restore->files.count; i++)
        if (!place(&placer, restore->files.at[i], 0, error))
            return false;
    return true;
}
