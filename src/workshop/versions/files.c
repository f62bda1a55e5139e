/* Versions as files are renamed, deleted, brought back and restored. */
#include "workshop/files.h"

#include "scenario/fold.h"
#include "scenario/rulebook/rulebook.h"
#include "workshop/layout.h"
#include "workshop/versions/history.h"

/* The old name is noted, since the versions of other files may have it in their texts. */
static bool move(const Archive *archive, const char *key, const char *to, Error *error)
{
    VersionList versions;
    if (!store_versions(archive->store, archive->arena, key, &versions, error))
        return false;
    if (versions.count == 0 || strcmp(key, to) == 0)
        return true;
    Version latest = versions.at[versions.count - 1];
    json_t *formerly = json_object_get(latest.record, "formerly");
    if (formerly)
        json_array_append_new(formerly, json_string(history_name(archive->arena, key)));
    return (!formerly || store_change_version(archive->store, latest, error)) &&
           store_move_versions(archive->store, to, history_aside(archive->arena, to), error) &&
           store_move_versions(archive->store, key, to, error);
}

bool versions_follow(const Archive *archive, const char *name, const char *to, Error *error)
{
    return store_begin(archive->store, error) && store_end(archive->store, move(archive, name, to, error), error);
}

bool versions_set_aside(const Archive *archive, const char *name, Error *error)
{
    Store *store = archive->store;
    return store_begin(store, error) &&
           store_end(store, store_move_versions(store, name, history_aside(archive->arena, name), error), error);
}

/* The latest first. */
static bool read_orphans(const Archive *archive, Histories *orphans, Error *error)
{
    Histories all;
    Sources files = source_folder(archive->arena, archive->folder);
    *orphans = (Histories){0};
    if (!store_histories(archive->store, archive->arena, &all, error))
        return false;
    for (int i = all.count - 1; i >= 0; i--) {
        bool has_file = false;
        EACH (const Source, file, files)
            has_file |= strcmp(file->name, all.at[i].key) == 0;
        if (!has_file)
            vector_add(archive->arena, orphans, all.at[i]);
    }
    return true;
}

bool history_adopt(const Archive *archive, const Source *file, const char *digest, Error *error)
{
    Histories orphans;
    if (!read_orphans(archive, &orphans, error))
        return false;
    EACH (const History, orphan, orphans)
        if (text_in_is(orphan->latest.record, "text", digest))
            return move(archive, orphan->key, file->name, error);
    return true;
}

/* Restoring */

/* What the file that once had this name is now called, or null. */
static const char *renamed_to(const Archive *archive, const char *old)
{
    Arena *arena = archive->arena;
    Sources files = source_folder(arena, archive->folder);
    EACH (const Source, file, files) {
        VersionList versions;
        history_read(archive, file, &versions, NULL);
        EACH (const Version, version, versions)
            EACH_ROW (name, json_object_get(version->record, "formerly"))
                if (name_matches(fold(arena, json_string_value(name)), fold(arena, old)))
                    return file->name;
    }
    return NULL;
}

static const Node *with_present_names(const Archive *archive, const Source *file, const Node *root, const Node *node)
{
    const Renamer renamer = {archive->arena};
    const Node *renamed = node;
    for (int i = 0; i < node->entries.count; i++) {
        const Entry *entry = &node->entries.at[i];
        const Node *value = entry->value;
        const char *name;
        if (folder_entry_may_hold_names(root, node, entry))
            value = with_present_names(archive, file, root, value);
        if (folder_entry_names_a_file(root, node, entry) &&
            !source_find(archive->arena, value->text, file, archive->folder, &(Source){0}, &(Error){0}) &&
            (name = renamed_to(archive, value->text)))
            value = renamer_text(&renamer, value, name);
        renamed = renamer_with(&renamer, node, renamed, i, value);
    }
    return renamed;
}

/* The files that it is made from may have been renamed since. */
static const char *brought_up_to_date(const Archive *archive, const Source *file, const char *text)
{
    Layout layout;
    if (!layout_read(archive->arena, text, &layout, &(Error){0}))
        return text;
    const Node *root = with_present_names(archive, file, layout.root, layout.root);
    const char *revised = root != layout.root ? layout_revise(&layout, root, &(Error){0}) : NULL;
    return revised ? revised : text;
}

bool versions_restore(const Archive *archive, Source *file, const char *seen, int number, const char **note,
                      Error *error)
{
    Arena *arena = archive->arena;
    VersionList versions;
    VersionContents contents;
    if (!versions_note(archive, file->name, BY_OTHER_HANDS, error) || !history_read(archive, file, &versions, error) ||
        !history_check_number(versions, number, error) ||
        !store_version_contents(archive->store, arena, versions.at[number - 1], &contents, error) ||
        !workshop_save(arena, archive->folder, file, seen, brought_up_to_date(archive, file, contents.text),
                       (Renames){0}, (UnsavedWork){0}, error))
        return false;
    const json_t *record = versions.at[number - 1].record;
    history_note(archive, file->name, BY_RESTORING, text_in(record, "id"), NULL);
    bool alike = text_in_is(record, "plays", history_plays(arena, history_load(archive, *file)));
    *note = alike || !*text_in(record, "plays")
                ? NULL
                : "Its own text is as it was, but a scenario or rulebook that it is made from has changed since. To "
                  "play just as you did then, go back in that one too.";
    return true;
}

/* Deleted files */

json_t *versions_deleted(const Archive *archive, Error *error)
{
    Histories orphans;
    if (!read_orphans(archive, &orphans, error))
        return NULL;
    json_t *list = json_in_arena(archive->arena, json_array());
    EACH (const History, orphan, orphans)
        json_array_append_new(list, json_pack("{s:I, s:s, s:i, s:s}", "deleted", (json_int_t)orphan->latest.row, "name",
                                              history_name(archive->arena, orphan->key), "versions", orphan->count,
                                              "date", text_in(orphan->latest.record, "date")));
    return list;
}

static const History *find_orphan(const Archive *archive, int deleted, Error *error)
{
    Histories orphans;
    if (!read_orphans(archive, &orphans, error))
        return NULL;
    EACH (const History, orphan, orphans)
        if (orphan->latest.row == deleted)
            return orphan;
    (void)fail(error, "That file has already been brought back, or forgotten.");
    return NULL;
}

bool versions_bring_back(const Archive *archive, int deleted, Source *file, Error *error)
{
    Arena *arena = archive->arena;
    const History *orphan = find_orphan(archive, deleted, error);
    VersionContents contents;
    if (!orphan || !store_version_contents(archive->store, arena, orphan->latest, &contents, error))
        return false;
    const char *name = history_name(arena, orphan->key);
    const char *text = brought_up_to_date(archive, &(Source){0}, contents.text);
    name = workshop_free_name(arena, archive->folder, &(Source){name, name, NULL, text, strlen(text)});
    if (!workshop_add(arena, archive->folder, name, text, strlen(text), file, error))
        return false;
    if (versions_follow(archive, orphan->key, file->name, NULL))
        versions_note(archive, file->name, BY_FOLLOWING, NULL);
    return true;
}

bool versions_forget(const Archive *archive, int deleted, Error *error)
{
    if (!store_begin(archive->store, error))
        return false;
    const History *orphan = find_orphan(archive, deleted, error);
    return store_end(archive->store, orphan && store_forget_versions(archive->store, orphan->key, error), error);
}
