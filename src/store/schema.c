/* The tables of the database, as docs/programmers/json.md gives them. */
#include "platform/files.h"
#include "store/database.h"
#include "store/format.h"

#include <sqlite3.h>
#include <stdlib.h>

/* AUTOINCREMENT, so that a deleted game's number never comes to mean another game. `latest` finds the games that were
 * played last without reading the others. */
static const char version_1[] =
    "CREATE TABLE games ("
    "  id INTEGER PRIMARY KEY AUTOINCREMENT,"
    "  header TEXT NOT NULL);"
    "CREATE TABLE steps ("
    "  id INTEGER PRIMARY KEY,"
    "  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,"
    "  revision INTEGER NOT NULL,"
    "  record TEXT NOT NULL,"
    "  UNIQUE (game, revision));"
    "CREATE TABLE latest ("
    "  game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,"
    "  finished INTEGER NOT NULL,"
    "  step INTEGER NOT NULL);"
    "CREATE INDEX latest_in_order ON latest (finished, step DESC);"
    "CREATE TRIGGER step_is_latest AFTER INSERT ON steps"
    "  BEGIN REPLACE INTO latest VALUES (new.game, new.record ->> 'result' IS NOT NULL, new.id); END;"
    "CREATE TABLE pictures ("
    "  id INTEGER PRIMARY KEY,"
    "  jpeg BLOB NOT NULL);"
    "CREATE TABLE photos ("
    "  id INTEGER PRIMARY KEY AUTOINCREMENT,"
    "  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,"
    "  revision INTEGER NOT NULL,"
    "  battle INTEGER NOT NULL,"
    "  caption TEXT NOT NULL,"
    "  width INTEGER NOT NULL,"
    "  height INTEGER NOT NULL,"
    "  picture INTEGER NOT NULL REFERENCES pictures);"
    "CREATE INDEX photos_by_step ON photos (game, revision);"
    "CREATE INDEX photos_by_picture ON photos (picture);"
    "CREATE TRIGGER last_use_of_picture AFTER DELETE ON photos"
    "  WHEN NOT EXISTS (SELECT 1 FROM photos WHERE picture = old.picture)"
    "  BEGIN DELETE FROM pictures WHERE id = old.picture; END;"
    "CREATE TABLE collection ("
    "  id INTEGER PRIMARY KEY,"
    "  army TEXT NOT NULL,"
    "  type TEXT NOT NULL,"
    "  painted INTEGER NOT NULL,"
    "  unpainted INTEGER NOT NULL,"
    "  notes TEXT NOT NULL);"
    "CREATE TABLE plays ("
    "  id INTEGER PRIMARY KEY AUTOINCREMENT,"
    "  rules TEXT NOT NULL,"
    "  title TEXT NOT NULL,"
    "  date TEXT NOT NULL,"
    "  mark TEXT UNIQUE);";

/* What the player has said of a line of the collection, by its `id`. */
#define RATINGS "ratings (id INTEGER PRIMARY KEY, fights_as TEXT NOT NULL);"

static const char version_2[] = "CREATE TABLE IF NOT EXISTS " RATINGS "UPDATE games SET header = upgraded(header);"
                                "UPDATE steps SET record = upgraded(record) WHERE instr(record, '\"scenario\":');";

const char *const schema_upgrades[] = {version_1, version_2, NULL};

static void upgraded(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    (void)count;
    const char *text = (const char *)sqlite3_value_text(arguments[0]);
    json_t *record = text ? json_loadb(text, (size_t)sqlite3_value_bytes(arguments[0]), 0, NULL) : NULL;
    if (record_upgrade(record))
        sqlite3_result_text(context, json_dumps(record, JSON_COMPACT), -1, free);
    else
        sqlite3_result_value(context, arguments[0]);
    json_decref(record);
}

static const char *backup_path(Arena *arena, const char *path, int version)
{
    return arena_format(arena, "%s.version-%d", path, version);
}

Strings store_database_names(Arena *arena)
{
    Strings names = {0};
    for (int version = 0; schema_upgrades[version]; version++)
        vector_add(arena, &names, version ? backup_path(arena, DATABASE_NAME, version) : DATABASE_NAME);
    return names;
}

/* A connection that is writing cannot be copied from, so this makes another. The first one's lock keeps the file still.
 */
static bool back_up(const Store *store, int version, Error *error)
{
    Arena arena = {0};
    const char *path = backup_path(&arena, store->path, version);
    sqlite3 *from = NULL, *to = NULL;
    int status = sqlite3_open_v2(store->path, &from, SQLITE_OPEN_READONLY, NULL);
    if (status == SQLITE_OK)
        status = sqlite3_open(path, &to);
    if (status == SQLITE_OK)
        file_make_private(path);
    sqlite3_backup *backup = status == SQLITE_OK ? sqlite3_backup_init(to, "main", from, "main") : NULL;
    if (status == SQLITE_OK)
        status = backup ? sqlite3_backup_step(backup, -1) : sqlite3_errcode(to);
    sqlite3_backup_finish(backup);
    sqlite3_close(to);
    sqlite3_close(from);
    if (status != SQLITE_DONE)
        error_set(
            error, ERROR_SYSTEM, NULL,
            "Your saved games must be brought up to date, but a copy could not first be made in %s: %s. They have "
            "been left as they are.",
            path, sqlite3_errstr(status));
    arena_free(&arena);
    return status == SQLITE_DONE;
}

static bool read_version(Store *store, int newest, int *version, Error *error)
{
    /* Tables without a version are another program's. */
    static const char sql[] = "SELECT iif(user_version = 0 AND EXISTS (SELECT 1 FROM sqlite_schema), -1, user_version)"
                              " FROM pragma_user_version";
    int64_t found;
    if (!database_ask_number(store, (Query){sql}, &found, error))
        return false;
    *version = (int)found;
    if (found < 0)
        return database_is_damaged(store, error);
    return found <= newest ||
           fail_system(error, "%s was saved by a later Sandtable than this one. Update Sandtable to open it.",
                       store->path);
}

/* The version is read again under the lock, since another process may have got there first. */
static bool upgrade(Store *store, const char *const *upgrades, int newest, Error *error)
{
    int version;
    if (!read_version(store, newest, &version, error) ||
        (version > 0 && version < newest && !back_up(store, version, error)))
        return false;
    sqlite3_create_function(store->db, "upgraded", 1, SQLITE_UTF8, NULL, upgraded, NULL, NULL);
    for (; version < newest; version++)
        if (!database_execute(store, upgrades[version], error))
            return false;
    return database_execute(store, arena_format(&store->arena, "PRAGMA user_version = %d", newest), error);
}

bool schema_prepare(Store *store, const char *const *upgrades, Error *error)
{
    int newest = 0, version;
    while (upgrades[newest])
        newest++;
    if (!read_version(store, newest, &version, error))
        return false;
    /* So that the file shrinks when a game is deleted. It can only be asked for before the first table is made. */
    if (version == 0 && !database_execute(store, "PRAGMA auto_vacuum = FULL", error))
        return false;
    if (version == newest)
        return true;
    Error failure;
    if (store_begin(store, &failure) && store_end(store, upgrade(store, upgrades, newest, &failure), &failure))
        return true;
    /* A damaged page must not lock away the games that are sound, and version 1 can be read as it is. */
    if (version == 1 && failure.kind == ERROR_DAMAGED)
        return database_execute(store, "CREATE TABLE IF NOT EXISTS " RATINGS, NULL) ||
               database_execute(store, "CREATE TEMP TABLE " RATINGS, error);
    if (error)
        *error = failure;
    return false;
}
