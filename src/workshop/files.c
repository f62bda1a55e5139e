#include "workshop/files.h"

#include "platform/files.h"
#include "platform/threads.h"
#include "scenario/rulebook/rulebook.h"
#include "scenario/yaml/emit.h"
#include "scenario/yaml/encoding.h"

#include <errno.h>
#include <string.h>

enum { LONGEST_FILE_NAME = 100 };

/* Held from looking at the folder to changing it, so that two windows cannot both win. */
static Lock changing = LOCK_FREE;

static bool fail_to(const char *verb, Error *error)
{
    return fail_system(error, "The scenario could not be %s: %s.", verb, strerror(errno));
}

static bool check_size(size_t size, Error *error)
{
    return size <= MOST_BYTES || fail(error, "This is larger than %d MB, the limit for a scenario.", MOST_MEGABYTES);
}

static bool check_name(const char *name, Error *error)
{
    static const char forbidden[] = "/\\:*?\"<>|";
    if (!*name || strlen(name) > LONGEST_FILE_NAME || !text_is_printable(name))
        return fail(error, "Give it a name, of up to %d letters.", LONGEST_FILE_NAME);
    if (strpbrk(name, forbidden) || strchr(". ", name[0]) || strchr(". ", name[strlen(name) - 1]))
        return fail(error, "A file's name cannot have any of %s in it, or start or end with a dot or a space.",
                    forbidden);
    return true;
}

/* The file that a name stands for, if the name is fit for one and free. `self` may have it already. */
static bool claim(Arena *arena, const char *folder, const char *name, const Source *self, Source *file, Error *error)
{
    if (!check_name(name, error))
        return false;
    *file = source_file(arena, arena_format(arena, "%s/%s.yaml", folder, name));
    if (source_among(source_built_ins(arena), name, file->folded))
        return fail(error, "A built-in scenario is called \"%s\". Choose another name.", name);
    const Source *other = source_among(source_folder(arena, folder), name, file->folded);
    if (other ? !self || strcmp(other->path, self->path) != 0 : file_name_is_taken(file->path))
        return fail(error, "You have a scenario called \"%s\" already. Choose another name.",
                    other ? other->name : name);
    return true;
}

/* "rules" would never find it. */
static bool check_rulebook_name(const Source *content, const char *name, Error *error)
{
    return !rules_name_is_built_in(name) || !rulebook_is_source(content) ||
           fail(error, "Rules that are built in are called \"%s\". Choose another name.", name);
}

static bool add(Arena *arena, const char *folder, const char *name, Source *added, Error *error)
{
    Source content = *added;
    if (!check_rulebook_name(&content, name, error) || !claim(arena, folder, name, NULL, added, error))
        return false;
    added->bytes = content.bytes;
    added->size = content.size;
    return (folder_make(folder) && file_write_whole(added->path, added->bytes, added->size)) || fail_to("saved", error);
}

const char *workshop_free_name(Arena *arena, const char *folder, const Source *content)
{
    const char *wanted = content->name;
    Sources built_in = source_built_ins(arena), own = source_folder(arena, folder);
    for (int number = 1;; number++) {
        const char *name = number > 1 ? arena_format(arena, "%s-%d", wanted, number) : wanted;
        Source file = source_file(arena, arena_format(arena, "%s/%s.yaml", folder, name));
        if (!source_among(built_in, name, file.folded) && !source_among(own, name, file.folded) &&
            check_rulebook_name(content, name, NULL) && !file_name_is_taken(file.path))
            return name;
    }
}

bool workshop_check_new(Arena *arena, const Source *source, Error *error)
{
    return check_name(source->name, error) && check_size(source->size, error) && folder_text(arena, source, error) &&
           folder_check_reach(arena, source, NULL, error);
}

bool workshop_add(Arena *arena, const char *folder, const char *name, const char *bytes, size_t size, Source *added,
                  Error *error)
{
    *added = (Source){name, name, NULL, bytes, size};
    if (!workshop_check_new(arena, added, error))
        return false;
    lock_take(&changing);
    bool done = add(arena, folder, name, added, error);
    lock_release(&changing);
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

/* Several files that are changed together. */
typedef struct {
    Arena *arena;
    const char *folder;
    Sources replaced; /* as they were */
    Error *error;
} Batch;

static bool replace(Batch *batch, Source *file, const char *text)
{
    Text bytes = in_the_manner_of(batch->arena, file, text);
    Source saved = {file->name, file->name, NULL, bytes.data, bytes.length};
    if (!check_size(saved.size, batch->error) || !folder_check_reach(batch->arena, &saved, file, batch->error))
        return false;
    if (!file_write_whole(file->path, saved.bytes, saved.size))
        return fail_to("saved", batch->error);
    vector_add(batch->arena, &batch->replaced, *file);
    file->bytes = saved.bytes;
    file->size = saved.size;
    return true;
}

/* Always false. */
static bool put_back(const Batch *batch)
{
    for (int i = batch->replaced.count - 1; i >= 0; i--)
        file_write_whole(batch->replaced.at[i].path, batch->replaced.at[i].bytes, batch->replaced.at[i].size);
    return false;
}

/* Unsaved work that began from the file as it was is now as if begun from the file as it is. */
static bool carry_to(Batch *batch, Relative *relative, UnsavedWork unsaved)
{
    if (relative->unsaved)
        relative->unsaved->text = relative->after;
    if (relative->unsaved || strcmp(relative->after, relative->before) == 0)
        return true;
    const char *version = folder_version(batch->arena, &relative->file);
    if (!replace(batch, &relative->file, relative->after)) {
        error_prefix(batch->error, "Nothing was changed, since \"%s\" must change too. ", relative->file.name);
        return false;
    }
    EACH (Unsaved, work, unsaved)
        if (strcmp(work->name, relative->file.name) == 0 && strcmp(work->version, version) == 0)
            work->version = folder_version(batch->arena, &relative->file);
    return true;
}

static bool save(Batch *batch, Source *file, const char *version, const char *text, Renames renames,
                 UnsavedWork unsaved)
{
    Arena *arena = batch->arena;
    file->bytes = NULL;
    if (!source_fetch(arena, file, batch->error))
        return false;
    const char *before = folder_text(arena, file, NULL);
    if (before && strcmp(before, text) == 0)
        return true;
    if (strcmp(folder_version(arena, file), version) != 0) {
        error_set(batch->error, ERROR_CONFLICT, NULL, "This file has been changed somewhere else since you opened it.");
        return false;
    }
    Family family = {0};
    if (!family_rename_within(arena, batch->folder, file, renames, unsaved, &family, batch->error) ||
        !replace(batch, file, text))
        return false;
    EACH (Relative, relative, family)
        if (!family_settle(arena, batch->folder, relative, batch->error) || !carry_to(batch, relative, unsaved))
            return put_back(batch);
    return true;
}

bool workshop_save(Arena *arena, const char *folder, Source *file, const char *version, const char *text,
                   Renames renames, UnsavedWork unsaved, Error *error)
{
    lock_take(&changing);
    bool done =
        check_own(file, error) && save(&(Batch){arena, folder, .error = error}, file, version, text, renames, unsaved);
    lock_release(&changing);
    return done;
}

/* While the others are being changed, the new name is that of a stand-in which extends the file. So each of them can
 * be played whenever the power fails, and the last step is a single one. */
static bool move(Batch *batch, const Source *file, const Source *renamed, UnsavedWork unsaved)
{
    Family family = {0};
    if (!family_rename_file(batch->arena, batch->folder, file, renamed->name, unsaved, &family, batch->error))
        return false;
    Text stand_in = text_new(batch->arena);
    if (rulebook_is_source(file))
        emit_prose(&stand_in, 0, "rulebook", file->name);
    emit_prose(&stand_in, 0, "extends", file->name);
    bool stands_in = family.count > 0 && !name_matches(file->folded, renamed->folded);
    if (stands_in && !file_write_whole(renamed->path, stand_in.data, stand_in.length))
        return fail_to("renamed", batch->error);
    bool carried = true;
    for (int i = 0; carried && i < family.count; i++)
        carried = carry_to(batch, &family.at[i], unsaved);
    if (carried && (file_rename(file->path, renamed->path) || fail_to("renamed", batch->error)))
        return true;
    put_back(batch);
    if (stands_in)
        file_remove(renamed->path);
    return false;
}

bool workshop_rename(Arena *arena, const char *folder, Source *file, const char *name, UnsavedWork unsaved,
                     Error *error)
{
    Source renamed;
    lock_take(&changing);
    bool done = check_own(file, error) && check_rulebook_name(file, name, error) &&
                claim(arena, folder, name, file, &renamed, error) &&
                move(&(Batch){arena, folder, .error = error}, file, &renamed, unsaved);
    lock_release(&changing);
    if (done)
        *file = (Source){renamed.name, renamed.label, renamed.path, file->bytes, file->size, renamed.folded};
    return done;
}

bool workshop_delete(const Source *file, Error *error)
{
    return check_own(file, error) && (file_remove(file->path) || fail_to("deleted", error));
}
