#include "backup/mark.h"

#include "backup/backup.h"
#include "backup/files.h"
#include "backup/inventory.h"
#include "backup/rows.h"
#include "base/number.h"
#include "platform/clock.h"
#include "platform/files.h"
#include "scenario/json_read.h"
#include "store/rows.h"
#include "store/versions.h"

#include <errno.h>
#include <stdlib.h>

#define MARK_PATH "%s/backed-up.json"

/* {date, inventory}. One that is missing or damaged is null, and then nothing counts as backed up. */
static json_t *read_mark(const char *home)
{
    Arena arena = {0};
    FILE *file = file_open_to_read(arena_format(&arena, MARK_PATH, home));
    json_t *mark = file ? json_read_file(file, &(json_error_t){0}) : NULL;
    if (file)
        fclose(file);
    arena_free(&arena);
    return mark;
}

/* Returns 0, or an errno. */
static int write_mark(const char *home, const json_t *inventory, const char *date)
{
    Arena arena = {0};
    json_t *mark = json_pack("{s:s, s:O}", "date", date, "inventory", inventory);
    char *text = json_dumps(mark, JSON_COMPACT);
    int cause = text && file_write_whole(arena_format(&arena, MARK_PATH, home), text, strlen(text)) ? 0 : errno;
    free(text);
    json_decref(mark);
    arena_free(&arena);
    return cause;
}

/* "2026-12-12" as "12 December", with the year unless it is this one. Null if it is no date. */
static const char *date_words(Arena *arena, const char *date)
{
    static const char *const months[] = {"January", "February", "March",     "April",   "May",      "June",
                                         "July",    "August",   "September", "October", "November", "December"};
    const char *rest = date;
    int year, month, day;
    if (!number_scan(&rest, &year) || *rest++ != '-' || !number_scan(&rest, &month) || *rest++ != '-' ||
        !number_scan(&rest, &day) || *rest || month < 1 || month > COUNT_OF(months) || day < 1 || day > 31)
        return NULL;
    bool this_year = strncmp(date, clock_today().text, strlen("2026-")) == 0;
    return arena_format(arena, "%d %s%s", day, months[month - 1], this_year ? "" : arena_format(arena, " %d", year));
}

void mark_restored(const char *home, const json_t *inventory, const char *date)
{
    Arena arena = {0};
    json_t *mark = read_mark(home), *known = json_object();
    inventory_cover(known, json_object_get(mark, "inventory"));
    inventory_cover(known, inventory);
    const char *last = text_in(mark, "date");
    write_mark(home, known, date_words(&arena, date) && strcmp(date, last) > 0 ? date : last);
    json_decref(known);
    json_decref(mark);
    arena_free(&arena);
}

static json_t *tell_of_saved(const json_t *last_line, int cause, Arena *arena)
{
    Amounts holds = amounts_from_json(json_object_get(last_line, "holds"));
    json_t *warnings = json_array();
    EACH_ROW (warning, json_object_get(last_line, "warnings"))
        if (json_is_string(warning))
            json_array_append(warnings, (json_t *)warning);
    if (cause && amounts_total(&holds) > 0)
        json_array_append_new(
            warnings,
            json_sprintf(
                "The backup is whole, but Sandtable could not note that you have it, and will still ask for one: %s.",
                file_disk_is_full(cause) ? "there is no room left" : strerror(cause)));
    json_t *words = amounts_total(&holds) > 0 ? json_sprintf("It holds %s.", amounts_words(arena, &holds))
                                              : json_string("It holds nothing, since you have nothing saved yet.");
    return json_pack("{s:o, s:o, s:o}", "holds", amounts_json(&holds), "words", words, "warnings", warnings);
}

json_t *backup_saved(const char *home, const json_t *last_line, Error *error)
{
    Arena arena = {0};
    const json_t *inventory = json_object_get(last_line, "inventory");
    const char *date = text_in(last_line, "date");
    bool sound = (text_in_is(last_line, "end", "backup") && json_is_object(inventory) && date_words(&arena, date)) ||
                 fail(error, "That is not the last line of a backup.");
    json_t *answer = sound ? tell_of_saved(last_line, write_mark(home, inventory, date), &arena) : NULL;
    arena_free(&arena);
    return answer;
}

static void count_versions(json_t *inventory, Store *store, Arena *arena)
{
    Histories histories;
    store_histories(store, arena, &histories, NULL);
    EACH (const History, history, histories) {
        VersionList versions;
        store_versions(store, arena, history->key, &versions, NULL);
        EACH (const Version, version, versions)
            if (json_object_size(version->record) > 0)
                inventory_add_row(inventory, KEPT_VERSIONS, version->record);
    }
}

/* What no backup would hold is not counted, or there would be no end to the asking. */
static bool take_inventory(json_t *inventory, Store *store, const char *home, Arena *arena, Error *error)
{
    OwnFiles files = files_list(arena, home);
    EACH (const OwnFile, file, files) {
        Arena scratch = {0};
        Source source;
        if (files_read(&scratch, file, &source, NULL))
            inventory_add(inventory, files_kind(file), source.bytes, source.size);
        arena_free(&scratch);
    }
    for (Kept kind = KEPT_HOLDINGS; kind <= KEPT_PLAYS; kind++) {
        json_t *rows = rows_kept(store, kind, error);
        if (!rows && error->kind != ERROR_DAMAGED)
            return false;
        EACH_ROW (row, rows)
            if (rows_check(kind, row))
                inventory_add_row(inventory, kind, row);
        json_decref(rows);
    }
    count_versions(inventory, store, arena);
    return inventory_add_games(inventory, store, ALL_GAMES, error);
}

/* `last` is null if there has been no backup. */
static const char *status_words(Arena *arena, const Amounts *all, const Amounts *unsaved, const char *last)
{
    long long count = amounts_total(unsaved);
    const char *when = last ? arena_format(arena, " The last was on %s.", last) : "";
    if (count > 0)
        return arena_format(arena, "%s %s not in a backup.%s", amounts_words(arena, unsaved), count == 1 ? "is" : "are",
                            when);
    return amounts_total(all) > 0 ? arena_format(arena, "All that you have saved is in a backup.%s", when) : "";
}

json_t *backup_status(Store *store, const char *home, Error *error)
{
    Arena arena = {0};
    json_t *inventory = json_object(), *mark = read_mark(home), *status = NULL;
    if (take_inventory(inventory, store, home, &arena, error)) {
        Amounts all = inventory_beyond(inventory, NULL);
        Amounts unsaved = inventory_beyond(inventory, json_object_get(mark, "inventory"));
        const char *last = date_words(&arena, text_in(mark, "date"));
        status =
            json_pack("{s:o, s:o, s:s?, s:s}", "all", amounts_json(&all), "not_backed_up", amounts_json(&unsaved),
                      "last", last ? text_in(mark, "date") : NULL, "words", status_words(&arena, &all, &unsaved, last));
    }
    json_decref(inventory);
    json_decref(mark);
    arena_free(&arena);
    return status;
}
