#include "backup/restore/restore.h"

#include "backup/mark.h"
#include "platform/files.h"

#include <errno.h>
#include <string.h>

/* The file itself, unless it cannot be gone back over. */
static FILE *readable_twice(FILE *file, Error *error)
{
    fpos_t start;
    if (fgetpos(file, &start) == 0)
        return file;
    FILE *copy = file_temporary();
    char block[BUFSIZ];
    bool going = copy != NULL;
    for (size_t count; going && (count = fread(block, 1, sizeof block, file)) > 0;)
        going = fwrite(block, 1, count, copy) == count;
    if (going && !ferror(file) && fseek(copy, 0, SEEK_SET) == 0)
        return copy;
    error_set(error, ERROR_SYSTEM, NULL, "Cannot keep the backup while it is checked: %s.", strerror(errno));
    if (copy)
        fclose(copy);
    return NULL;
}

static bool add_all(Restore *restore, Error *error)
{
    if (restore_files(restore, error) && restore_versions(restore, error) && restore_collection(restore, error) &&
        restore_tally(restore, error) && restore_games(restore, error))
        return true;
    error_append(error, " Nothing is lost: restore the same file again to add the rest.");
    return false;
}

static json_t *outcome_of(const Restore *restore)
{
    Arena *arena = restore->arena;
    json_t *words = json_array(), *differences = json_array();
    bool adds = amounts_total(&restore->added) > 0;
    if (adds)
        json_array_append_new(words, json_sprintf("Added %s.", amounts_words(arena, &restore->added)));
    else if (restore->progress.first.count == 0)
        json_array_append_new(words, json_string("There was nothing to add."));
    remarks_tell(&restore->progress, words);
    if (amounts_total(&restore->already_here) > 0)
        json_array_append_new(words, json_sprintf("Already here: %s.", amounts_words(arena, &restore->already_here)));
    remarks_tell(&restore->differences.games, differences);
    remarks_tell(&restore->differences.files, differences);
    remarks_tell(&restore->differences.lines, differences);
    return json_pack("{s:o, s:o, s:O, s:O, s:o, s:o}", "added", amounts_json(&restore->added), "already_here",
                     amounts_json(&restore->already_here), "carried_on", restore->carried_on, "parted", restore->parted,
                     "words", words, "differences", differences);
}

static void restore_free(Restore *restore)
{
    EACH (const GameHere, game, restore->games_here)
        json_decref(game->inventory);
    EACH (const GameThere, game, restore->games)
        json_decref(game->inventory);
    json_t *const held[] = {restore->reader.record, restore->by_origin,  restore->holdings, restore->plays,
                            restore->inventory,     restore->carried_on, restore->parted};
    for (int i = 0; i < COUNT_OF(held); i++)
        json_decref(held[i]);
    if (restore->reader.file && restore->reader.file != restore->from.file)
        fclose(restore->reader.file);
    arena_free(restore->arena);
}

json_t *backup_restore(Store *store, const char *home, BackupFile from, Error *error)
{
    Arena arena = {0};
    Restore restore = {
        &arena,
        store,
        home,
        from,
        {readable_twice(from.file, error), "a backup", "Use another copy of it, or back up again."},
        .by_origin = json_object(),
        .holdings = json_array(),
        .plays = json_array(),
        .inventory = json_object(),
        .carried_on = json_array(),
        .parted = json_array(),
        .progress = {&arena},
        .differences = {{&arena}, {&arena}, {&arena}},
    };
    bool done = restore.reader.file && likeness_look_here(&restore, error) && restore_read(&restore, error) &&
                add_all(&restore, error);
    if (done && restore.date)
        mark_restored(home, restore.inventory, restore.date);
    json_t *outcome = done ? outcome_of(&restore) : NULL;
    restore_free(&restore);
    return outcome;
}
