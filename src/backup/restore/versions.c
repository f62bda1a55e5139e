/* The versions of the player's files. They go with their file, under whatever name it has here. A version that is here
 * already is known by its id, and gains any remark, games and verdicts that it lacks. */
#include "backup/restore/restore.h"
#include "store/rows.h"

/* What the file is called here, or null if the backup did not bring it. */
static const char *name_here(const Restore *restore, const char *key)
{
    for (int i = 0; i < restore->files.count; i++) {
        const FileAbout *there = restore->files.at[i];
        if (there->placed && !strchr(there->file.name, '/') && files_kind(&there->file) == KEPT_SCENARIOS &&
            strcmp(there->file.source.name, key) == 0 && !strchr(there->placed->file.name, '/'))
            return there->placed->file.source.name;
    }
    return NULL;
}

/* The key of a history here that has this version, or else null. */
static bool find_holder(Restore *restore, const char *id, bool aside_only, const char **key, Error *error)
{
    Histories holders;
    *key = NULL;
    if (!store_histories_with(restore->store, restore->arena, id, &holders, error))
        return false;
    EACH (const History, holder, holders)
        if (!aside_only || strchr(holder->key, '/'))
            *key = holder->key;
    return true;
}

/* A file that was deleted here, and has now been restored, has its later versions back too. */
static bool choose_key(Restore *restore, const VersionThere *first, const char **key, Error *error)
{
    const char *name = name_here(restore, first->key), *holder;
    VersionList own = {0};
    if (!find_holder(restore, first->id, name != NULL, &holder, error) ||
        (name && !store_versions(restore->store, restore->arena, name, &own, error)))
        return false;
    *key = name ? name : holder ? holder : history_aside(restore->arena, first->key);
    return !name || !holder || own.count > 0 || store_move_versions(restore->store, holder, name, error);
}

static bool add_missing(json_t *list, const json_t *more)
{
    size_t had = json_array_size(list);
    EACH_ROW (item, more) {
        bool known = false;
        EACH_ROW (own, list)
            known |= json_equal(own, item);
        if (!known)
            json_array_append(list, (json_t *)item);
    }
    return json_array_size(list) > had;
}

static bool merge(Restore *restore, const char *key, int number, Version here, const json_t *there, Error *error)
{
    const char *name = history_name(restore->arena, key), *words = text_in(there, "remark");
    bool gains = add_missing(json_object_get(here.record, "games"), json_object_get(there, "games"));
    EACH_ROW (verdict, json_object_get(there, "verdicts"))
        gains |= version_add_verdict(here.record, verdict);
    if (*words && !*text_in(here.record, "remark"))
        gains |= json_object_set_new(here.record, "remark", json_string(words)) == 0;
    else if (*words && !text_in_is(here.record, "remark", words))
        remark(&restore->differences.lines, "Version %d of \"%s\" keeps your remark. The backup's is \"%s\".", number,
               name, words);
    if (gains)
        remark(&restore->progress, "Version %d of \"%s\" has been given what the backup says of it.", number, name);
    restore->already_here.of[KEPT_VERSIONS] += !gains;
    return !gains || store_change_version(restore->store, here, error);
}

static bool add_history(Restore *restore, const VersionThere *first, const VersionThere *end, Arena *arena,
                        Error *error)
{
    const char *key;
    VersionList here;
    if (!choose_key(restore, first, &key, error) || !store_versions(restore->store, arena, key, &here, error))
        return false;
    for (const VersionThere *there = first; there < end; there++) {
        const json_t *record;
        VersionContents contents;
        if (!restore_fetch_version(restore, there, &record, &contents, error))
            return false;
        int place = history_place(here, there->id);
        inventory_add_row(restore->inventory, KEPT_VERSIONS, record);
        restore->added.of[KEPT_VERSIONS] += place < 0;
        if (place < 0 ? !store_add_version(restore->store, key, record, contents, error)
                      : !merge(restore, key, place + 1, here.at[place], record, error))
            return false;
    }
    return true;
}

bool restore_versions(Restore *restore, Error *error)
{
    bool going = true;
    for (int first = 0, end = 0; going && first < restore->versions.count; first = end) {
        const VersionThere *all = restore->versions.at;
        while (end < restore->versions.count && strcmp(all[end].key, all[first].key) == 0)
            end++;
        Arena arena = {0};
        going = store_begin(restore->store, error) &&
                store_end(restore->store, add_history(restore, all + first, all + end, &arena, error), error);
        arena_free(&arena);
    }
    return going;
}
