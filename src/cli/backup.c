#include "backup/backup.h"

#include "cli/output.h"
#include "platform/files.h"
#include "store/rows.h"

typedef struct {
    Store *store;
    const char *home;
    json_t *last_line;
} Backup;

static bool write_backup(void *context, FILE *file, Error *error)
{
    Backup *backup = context;
    backup->last_line = backup_write(backup->store, backup->home, file, error);
    return backup->last_line != NULL;
}

/* Null for standard output. An earlier backup of the same day may have what has since been deleted, so it is kept. */
static const char *choose_path(const Call *call)
{
    Arena *arena = call->arena;
    const char *given = output_path(call);
    if (flags_value(call, FLAG_OUTPUT) && (!given || file_kind(given) != FILE_FOLDER))
        return given;
    const char *stem =
        arena_format(arena, "%s%s%s", given ? given : "", given && *path_name(given) ? "/" : "", backup_name(arena));
    const char *path = arena_format(arena, "%s" BACKUP_ENDING, stem);
    for (int number = 2; file_name_is_taken(path); number++)
        path = arena_format(arena, "%s-%d" BACKUP_ENDING, stem, number);
    return path;
}

/* Takes the reference. */
static bool tell(const Call *call, const char *path, json_t *saved, Error *error)
{
    if (path && flags_value(call, FLAG_JSON)) {
        json_object_set_new(saved, "file", json_string(path));
        return cli_print_json(saved, error);
    }
    Page page = cli_page(call->arena);
    if (path)
        page_say(&page, INK_PLAIN, "Your backup is %s. %s Keep a copy away from this computer.", path,
                 text_in(saved, "words"));
    EACH_ROW (warning, json_object_get(saved, "warnings"))
        fprintf(stderr, "%s\n", json_string_value(warning));
    json_decref(saved);
    return cli_print(&page, error);
}

static bool run(const Call *call, Error *error)
{
    Backup backup = {.home = cli_home(call->arena)};
    const char *path = choose_path(call);
    backup.store = store_open(backup.home, false, error);
    bool written = backup.store && output_write(call->arena, path, write_backup, &backup, error);
    store_close(backup.store);
    json_t *saved = written ? backup_saved(backup.home, backup.last_line, error) : NULL;
    json_decref(backup.last_line);
    return saved && tell(call, path, saved, error);
}

const Command backup_command = {
    .name = "backup",
    .summary = "Back up everything, as one file.",
    .more = "It holds every game with its photos, your collection and tally, and your own scenarios. The file is named "
            "for today, and goes in this folder or in one that -o names. -o - writes to standard output.",
    .example = "sandtable backup -o everything.jsonl",
    .flags = TAKES(FLAG_OUTPUT) | TAKES(FLAG_JSON),
    .run = run,
};
