/* Making a backup. */
#include "backup/backup.h"
#include "backup/files.h"
#include "backup/inventory.h"
#include "backup/rows.h"
#include "base/base64.h"
#include "platform/clock.h"
#include "store/rows.h"
#include "store/versions.h"
#include "umpire/save/transfer.h"

/* In bytes: a restore reads no longer line. */
enum { LONGEST_VERSION = 16 << 20 };

typedef struct {
    Store *store;
    FILE *file;
    json_t *inventory; /* of what has been written */
    Amounts holds;
    Remarks warnings;
} Backup;

const char *backup_name(Arena *arena)
{
    return arena_format(arena, "sandtable-backup-%s", clock_today().text);
}

/* Takes the reference. */
static bool write_record(const Backup *backup, json_t *record, Error *error)
{
    bool written = lines_write(backup->file, record, error);
    json_decref(record);
    return written;
}

static bool write_file(Backup *backup, const OwnFile *file, Error *error)
{
    Arena arena = {0};
    Source source;
    Error cause;
    bool written = true;
    if (files_read(&arena, file, &source, &cause)) {
        Text text = text_new(&arena);
        base64_add(&text, source.bytes, source.size);
        written = write_record(backup, json_pack("{s:s, s:s}", "file", file->name, "bytes", text.data), error);
        inventory_add(backup->inventory, files_kind(file), source.bytes, source.size);
        backup->holds.of[files_kind(file)]++;
    } else {
        remark(&backup->warnings, "A file in your scenarios folder is left out. %s", cause.message);
    }
    arena_free(&arena);
    return written;
}

static bool write_rows(Backup *backup, Kept kind, Error *error)
{
    json_t *rows = rows_kept(backup->store, kind, error);
    if (!rows && error->kind != ERROR_DAMAGED)
        return false;
    if (!rows)
        remark(&backup->warnings, "Your %s is damaged, and is left out.", amounts_key(kind));
    bool written = true;
    EACH_ROW (row, rows) {
        if (!rows_check(kind, row)) {
            remark(&backup->warnings, "Line %zu of your %s is damaged, and is left out.", row_index + 1,
                   amounts_key(kind));
            continue;
        }
        written = written && write_record(backup, json_pack("{s:O}", amounts_key(kind), row), error);
        inventory_add_row(backup->inventory, kind, row);
        backup->holds.of[kind]++;
    }
    json_decref(rows);
    return written;
}

static bool write_version(Backup *backup, const char *key, int number, Version version, Error *error)
{
    Arena arena = {0};
    VersionContents contents;
    bool read = store_version_contents(backup->store, &arena, version, &contents, error);
    bool going = read || error->kind == ERROR_DAMAGED;
    json_t *line =
        read ? json_in_arena(&arena, json_pack("{s:s, s:O, s:s, s:s}", "version_of", key, "record", version.record,
                                               "text", contents.text, "scenario", contents.scenario))
             : NULL;
    if (line && json_dumpb(line, NULL, 0, JSON_COMPACT) < LONGEST_VERSION) {
        going = lines_write(backup->file, line, error);
        inventory_add_row(backup->inventory, KEPT_VERSIONS, version.record);
        backup->holds.of[KEPT_VERSIONS]++;
    } else if (going) {
        remark(&backup->warnings, "Version %d of \"%s\" is %s, and is left out.", number, history_name(&arena, key),
               line ? "too large" : "damaged");
    }
    arena_free(&arena);
    return going;
}

static bool write_versions(Backup *backup, Error *error)
{
    Arena *arena = backup->warnings.arena;
    Histories histories;
    bool going = store_histories(backup->store, arena, &histories, error);
    if (!going && error->kind == ERROR_DAMAGED) {
        remark(&backup->warnings, "The versions of your rules are damaged, and are left out.");
        return true;
    }
    EACH (const History, history, histories) {
        VersionList versions = {0};
        if (going && !store_versions(backup->store, arena, history->key, &versions, error) &&
            (going = error->kind == ERROR_DAMAGED))
            remark(&backup->warnings, "The versions of \"%s\" are damaged, and are left out.",
                   history_name(arena, history->key));
        for (int i = 0; going && i < versions.count; i++)
            going = write_version(backup, history->key, i + 1, versions.at[i], error);
    }
    return going;
}

/* To begin a sentence, with its title if that can be read. */
static const char *game_called(const Backup *backup, GameId game)
{
    Arena *arena = backup->warnings.arena;
    json_t *listed = store_game(backup->store, game, NULL);
    const char *title = text_in(listed, "title");
    const char *words =
        *title ? arena_format(arena, "Game %lld, \"%s\",", (long long)game, text_shortened(arena, title, LONGEST_NAME))
               : arena_format(arena, "Game %lld", (long long)game);
    json_decref(listed);
    return words;
}

static void warn_of(Backup *backup, GameId game, Losses losses)
{
    Arena *arena = backup->warnings.arena;
    Amounts lost = {{[KEPT_STEPS] = losses.steps, [KEPT_PHOTOS] = losses.photos}};
    GameId found;
    Error cause;
    /* One that is deleted meanwhile only seems to be damaged. */
    if ((!losses.all && amounts_total(&lost) == 0) ||
        (!store_find(backup->store, arena_format(arena, "%lld", (long long)game), &found, &cause) &&
         cause.kind == ERROR_INPUT))
        return;
    if (losses.all)
        remark(&backup->warnings, "%s is too damaged to read, and is left out.", game_called(backup, game));
    else
        remark(&backup->warnings, "%s is damaged. All of it is in the backup but %s.", game_called(backup, game),
               amounts_words(arena, &lost));
}

/* It is listed before it is written, so that whatever is played meanwhile is not taken to be in the file. */
static bool write_game(Backup *backup, GameId game, Error *error)
{
    json_t *listed = json_object();
    Losses losses = {0};
    bool going =
        (inventory_add_games(listed, backup->store, (GameRange){game, game}, error) || error->kind == ERROR_DAMAGED) &&
        write_record(backup, json_pack("{s:I}", "game", (json_int_t)game), error) &&
        (transfer_salvage(backup->store, game, backup->file, &losses, error) || losses.all);
    if (going && !losses.all) {
        Amounts amounts = inventory_beyond(listed, NULL);
        inventory_add_as(backup->inventory, listed, game);
        backup->holds.of[KEPT_GAMES]++;
        backup->holds.of[KEPT_STEPS] += amounts.of[KEPT_STEPS];
        backup->holds.of[KEPT_PHOTOS] += greater((int)amounts.of[KEPT_PHOTOS] - losses.photos, 0);
        backup->holds.of[KEPT_EDITS] += amounts.of[KEPT_EDITS];
    }
    if (going)
        warn_of(backup, game, losses);
    json_decref(listed);
    return going;
}

static bool write_contents(Backup *backup, const char *home, Error *error)
{
    OwnFiles files = files_list(backup->warnings.arena, home);
    EACH (const OwnFile, file, files)
        if (!write_file(backup, file, error))
            return false;
    if (!write_versions(backup, error) || !write_rows(backup, KEPT_HOLDINGS, error) ||
        !write_rows(backup, KEPT_PLAYS, error))
        return false;
    json_t *games = survey_order(backup->store, error);
    bool written = games != NULL;
    EACH_ROW (game, games)
        written = written && write_game(backup, json_integer_value(game), error);
    json_decref(games);
    return written;
}

json_t *backup_write(Store *store, const char *home, FILE *file, Error *error)
{
    Arena arena = {0};
    Backup backup = {store, file, json_object(), .warnings = {&arena}};
    json_t *first = json_pack("{s:s, s:i, s:s, s:o}", "sandtable", "backup", "format", BACKUP_FORMAT, "version",
                              SANDTABLE_VERSION, "made", json_string(clock_now().text));
    bool written = write_record(&backup, first, error) && write_contents(&backup, home, error);
    json_t *warnings = json_array();
    remarks_tell(&backup.warnings, warnings);
    json_t *last = json_pack("{s:s, s:o, s:o, s:o, s:o}", "end", "backup", "date", json_string(clock_today().text),
                             "holds", amounts_json(&backup.holds), "warnings", warnings, "inventory", backup.inventory);
    arena_free(&arena);
    if (written && lines_write(file, last, error) && lines_flush(file, error))
        return last;
    json_decref(last);
    return NULL;
}
