/* Any bytes are either refused, adding nothing, or are restored within the scenarios folder. Restoring them again adds
 * nothing, and nor does restoring a backup of the result. A form feed comes between backups that are to be merged. */
#include "backup/amounts.h"
#include "backup/backup.h"
#include "folders.h"
#include "platform/files.h"

static long long total_under(const json_t *answer, const char *key)
{
    Amounts amounts = amounts_from_json(json_object_get(answer, key));
    return amounts_total(&amounts);
}

static void require_nothing_added(Store *store, const char *home, FILE *file)
{
    Error error = {0};
    rewind(file);
    json_t *outcome = backup_restore(store, home, (BackupFile){file, "again"}, &error);
    require(outcome, "A backup is refused the second time.", error.message);
    require(total_under(outcome, "added") == 0 && json_array_size(json_object_get(outcome, "carried_on")) == 0,
            "Something was doubled.", json_string_value(json_array_get(json_object_get(outcome, "words"), 0)));
    json_decref(outcome);
}

static void carry_again(Store *store, const char *home)
{
    Error error = {0};
    FILE *file = tmpfile();
    json_t *last_line = file ? backup_write(store, home, file, &error) : NULL;
    require(last_line, "What was restored cannot be backed up.", error.message);
    json_decref(last_line);
    require_nothing_added(store, home, file);
    fclose(file);
}

static long long total_here(Store *store, const char *home)
{
    Error error = {0};
    json_t *status = backup_status(store, home, &error);
    require(status, "What is here cannot be counted.", error.message);
    long long total = total_under(status, "all");
    json_decref(status);
    return total;
}

static void restore(Store *store, const char *home, FILE *file)
{
    Error error = {0};
    long long before = total_here(store, home);
    json_t *outcome = backup_restore(store, home, (BackupFile){file, "fuzz"}, &error);
    if (outcome) {
        require_nothing_added(store, home, file);
        carry_again(store, home);
    } else {
        require_refusal(&error);
        require(total_here(store, home) == before, "A refused backup left something behind.", error.message);
    }
    json_decref(outcome);
    fclose(file);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    const char *folder = scratch_folder(&arena), *home = arena_format(&arena, "%s/home", folder);
    require(folder_make(home), "Cannot make a folder.", home);
    Store *store = store_open_in_memory(NULL);
    for (size_t start = 0, end; start < size; start = end + 1) {
        const uint8_t *feed = memchr(data + start, '\f', size - start);
        end = feed ? (size_t)(feed - data) : size;
        if (end > start)
            restore(store, home, fmemopen(arena_copy(&arena, data + start, end - start), end - start, "r"));
    }
    Strings names = folder_list(&arena, home);
    for (int i = 0; i < names.count; i++)
        require(strcmp(names.at[i], "scenarios") == 0 || strcmp(names.at[i], "backed-up.json") == 0,
                "Something was written outside the scenarios folder.", names.at[i]);
    store_close(store);
    remove_scratch(folder, home);
    arena_free(&arena);
    return 0;
}
