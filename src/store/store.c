#include "store/store.h"

#include "base/number.h"

#include <errno.h>
#include <limits.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { DATABASE_VERSION = 1, PATIENCE_MS = 10000 };

struct Store {
    Arena arena;
    sqlite3 *db;
    const char *folder, *path;
};

/* AUTOINCREMENT, so that a deleted game's number never comes to mean another game. */
static const char schema[] = "CREATE TABLE IF NOT EXISTS games ("
                             "  id INTEGER PRIMARY KEY AUTOINCREMENT,"
                             "  header TEXT NOT NULL);"
                             "CREATE TABLE IF NOT EXISTS steps ("
                             "  id INTEGER PRIMARY KEY,"
                             "  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,"
                             "  revision INTEGER NOT NULL,"
                             "  record TEXT NOT NULL,"
                             "  UNIQUE (game, revision));"
                             "PRAGMA user_version = 1;";

#define LAST_STEPS \
    "games JOIN steps ON steps.id = (SELECT id FROM steps WHERE game = games.id ORDER BY revision DESC LIMIT 1)"

/* Puts SQLite's last complaint into a player's words. Always false. */
static bool explain(const Store *store, Error *error)
{
    int code = sqlite3_extended_errcode(store->db);
    if (code == SQLITE_CONSTRAINT_UNIQUE) {
        error_set(error, ERROR_CONFLICT, NULL, "This game has moved on in another window, so that was not played.");
        return false;
    }
    if (code == SQLITE_CONSTRAINT_FOREIGNKEY)
        return fail_system(error, "This game has been deleted in another window.");
    /* A full disk may also show itself when the journal is made, or only when it is flushed. */
    int cause = (code & 0xff) == SQLITE_IOERR || code == SQLITE_CANTOPEN ? sqlite3_system_errno(store->db) : 0;
    if (code == SQLITE_FULL || code == SQLITE_IOERR_WRITE || cause == ENOSPC || cause == EDQUOT)
        return fail_system(error,
                           "Cannot save in %s: the disk is full, or will take no more. Earlier steps are safe. "
                           "Free some space and try again.",
                           store->folder);
    if (access(store->path, R_OK) != 0 && errno == EACCES)
        return fail_system(error, "Cannot read %s: you lack permission.", store->path);
    switch (code & 0xff) {
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
    case SQLITE_PERM:
        return fail_system(error,
                           "Cannot save in %s: it is read-only, or you lack permission. Earlier steps are safe. "
                           "Make it writable, or set SANDTABLE_HOME to another folder.",
                           store->folder);
    case SQLITE_BUSY:
        return fail_system(error, "Another program is keeping %s locked. Try again when it has finished.", store->path);
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        return fail_system(error,
                           "%s is damaged, or is not a file of saved games. It has been left as it is: move it "
                           "aside to start afresh.",
                           store->path);
    default:
        return fail_system(error, "Cannot use %s: %s.", store->path, sqlite3_errmsg(store->db));
    }
}

static bool execute(Store *store, const char *sql, Error *error)
{
    return sqlite3_exec(store->db, sql, NULL, NULL, NULL) == SQLITE_OK || explain(store, error);
}

/* A statement, and whichever of ?1 (the game), ?2 (a revision), ?3 (a record) and ?4 (a second game or revision) it
 * uses. */
typedef struct {
    const char *sql;
    GameId game;
    int revision;
    const json_t *record;
    int64_t other;
} Query;

/* Runs a query whose rows, if any, are one column of JSON. Returns them as an array. */
static json_t *ask(Store *store, Query query, Error *error)
{
    sqlite3_stmt *statement;
    if (sqlite3_prepare_v2(store->db, query.sql, -1, &statement, NULL) != SQLITE_OK) {
        explain(store, error);
        return NULL;
    }
    sqlite3_bind_int64(statement, 1, query.game);
    sqlite3_bind_int(statement, 2, query.revision);
    sqlite3_bind_int64(statement, 4, query.other);
    if (query.record)
        sqlite3_bind_text(statement, 3, json_dumps(query.record, JSON_COMPACT), -1, free);
    json_t *rows = json_array();
    int status;
    while ((status = sqlite3_step(statement)) == SQLITE_ROW)
        if (json_array_append_new(rows,
                                  json_loads((const char *)sqlite3_column_text(statement, 0), JSON_DECODE_ANY, NULL)))
            break;
    if (status == SQLITE_ROW && query.game)
        error_set(error, ERROR_SYSTEM, NULL, "Game %lld is damaged: one of its records in %s cannot be read.",
                  (long long)query.game, store->path);
    else if (status == SQLITE_ROW)
        error_set(error, ERROR_SYSTEM, NULL, "A record in %s is damaged.", store->path);
    else if (status != SQLITE_DONE)
        explain(store, error);
    sqlite3_finalize(statement);
    if (status == SQLITE_DONE)
        return rows;
    json_decref(rows);
    return NULL;
}

static bool change(Store *store, Query query, Error *error)
{
    json_t *rows = ask(store, query, error);
    bool done = rows != NULL;
    json_decref(rows);
    return done;
}

/* The first row of a query about a game. */
static json_t *ask_one(Store *store, Query query, Error *error)
{
    json_t *rows = ask(store, query, error);
    json_t *row = json_incref(json_array_get(rows, 0));
    if (rows && !row && query.game)
        error_set(error, ERROR_INPUT, NULL, "There is no game %lld. \"sandtable games\" lists them.",
                  (long long)query.game);
    else if (rows && !row)
        error_set(error, ERROR_INPUT, NULL, "There are no saved games yet. Start one with \"sandtable play\".");
    json_decref(rows);
    return row;
}

static bool ask_number(Store *store, Query query, int64_t *number, Error *error)
{
    json_t *row = ask_one(store, query, error);
    bool found = row != NULL;
    *number = json_integer_value(row);
    json_decref(row);
    return found;
}

static bool make_folder(char *path, Error *error)
{
    for (char *slash = path; slash;) {
        slash = strchr(slash + 1, '/');
        if (slash)
            *slash = '\0';
        if (access(path, F_OK) != 0 && mkdir(path, 0777) != 0 && errno != EEXIST)
            return fail_system(error,
                               "Cannot make the folder %s for saved games: %s. Set SANDTABLE_HOME to a folder "
                               "that you can write in.",
                               path, strerror(errno));
        if (slash)
            *slash = '/';
    }
    return true;
}

static bool may_be_folder(const char *path, Error *error)
{
    struct stat found;
    return (stat(path, &found) == 0 ? S_ISDIR(found.st_mode) : errno != ENOTDIR) ||
           fail_system(error, "%s is not a folder, so it cannot hold saved games. Set SANDTABLE_HOME to a folder.",
                       path);
}

bool store_make_home(const char *folder, Error *error)
{
    Arena arena = {0};
    bool made = may_be_folder(folder, error) && make_folder(arena_string(&arena, folder), error);
    arena_free(&arena);
    return made;
}

static bool connect_to(Store *store, const char *path, Error *error)
{
    if (sqlite3_open_v2(path, &store->db, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, NULL) != SQLITE_OK)
        return explain(store, error);
    sqlite3_busy_timeout(store->db, PATIENCE_MS);
    int64_t version;
    /* EXTRA is FULL, and also flushes the folder: without that, a power cut could undo the last commit. */
    if (!execute(store, "PRAGMA synchronous = EXTRA; PRAGMA foreign_keys = ON;", error) ||
        !ask_number(store, (Query){"PRAGMA user_version"}, &version, error))
        return false;
    if (version > DATABASE_VERSION)
        return fail_system(error, "%s was saved by a later Sandtable than this one. Update Sandtable to open it.",
                           path);
    return version == DATABASE_VERSION ||
           (store_begin(store, error) && store_end(store, execute(store, schema, error), error));
}

Store *store_open(const char *folder, bool create, Error *error)
{
    Arena arena = {0};
    Store *store = arena_alloc(&arena, sizeof *store);
    store->folder = arena_string(&arena, folder);
    /* "./" keeps SQLite from reading a relative name that begins "file:" as a URI. */
    store->path = arena_format(&arena, "%s%s/games.db", folder[0] == '/' ? "" : "./", folder);
    bool made = create ? store_make_home(folder, error) : may_be_folder(folder, error);
    store->arena = arena;
    bool absent = !create && access(store->path, F_OK) != 0 && errno == ENOENT;
    if (made && connect_to(store, absent ? ":memory:" : store->path, error))
        return store;
    store_close(store);
    return NULL;
}

Store *store_open_in_memory(Error *error)
{
    Arena arena = {0};
    Store *store = arena_alloc(&arena, sizeof *store);
    *store = (Store){.arena = arena, .folder = "memory", .path = ""};
    if (connect_to(store, ":memory:", error))
        return store;
    store_close(store);
    return NULL;
}

void store_close(Store *store)
{
    if (!store)
        return;
    sqlite3_close(store->db);
    Arena arena = store->arena;
    arena_free(&arena);
}

bool store_is_file(const Store *store, const char *path)
{
    struct stat own, other;
    return stat(store->path, &own) == 0 && stat(path, &other) == 0 && own.st_dev == other.st_dev &&
           own.st_ino == other.st_ino;
}

bool store_begin(Store *store, Error *error)
{
    return execute(store, "BEGIN IMMEDIATE", error);
}

bool store_end(Store *store, bool keep, Error *error)
{
    if (keep && execute(store, "COMMIT", error))
        return true;
    /* After some failures SQLite has already rolled back, and this one fails harmlessly. */
    execute(store, "ROLLBACK", NULL);
    return false;
}

bool store_add_game(Store *store, const json_t *header, GameId *game, Error *error)
{
    return ask_number(store, (Query){"INSERT INTO games (header) VALUES (?3) RETURNING id", .record = header}, game,
                      error);
}

bool store_add_step(Store *store, GameId game, const json_t *step, Error *error)
{
    int revision = (int)json_integer_value(json_object_get(step, "revision"));
    return change(
        store, (Query){"INSERT INTO steps (game, revision, record) VALUES (?1, ?2, ?3)", game, revision, step}, error);
}

bool store_add_steps(Store *store, GameId game, const json_t *steps, Error *error)
{
    for (size_t i = 0; i < json_array_size(steps); i++)
        if (!store_add_step(store, game, json_array_get(steps, i), error))
            return false;
    return true;
}

bool store_copy_game(Store *store, GameId game, int revision, GameId *copy, Error *error)
{
    static const char header[] = "INSERT INTO games (header) SELECT header FROM games WHERE id = ?1 RETURNING id";
    static const char steps[] = "INSERT INTO steps (game, revision, record) SELECT ?4, revision, record FROM steps"
                                " WHERE game = ?1 AND revision <= ?2 ORDER BY revision";
    return ask_number(store, (Query){header, game}, copy, error) &&
           change(store, (Query){steps, game, revision, .other = *copy}, error);
}

bool store_find(Store *store, const char *typed, GameId *game, Error *error)
{
    static const char latest[] =
        "SELECT game FROM " LAST_STEPS " ORDER BY"
        " CASE WHEN json_valid(record) THEN record ->> 'result' IS NOT NULL ELSE 0 END, steps.id DESC LIMIT 1";
    if (!typed)
        return ask_number(store, (Query){latest}, game, error);
    uint64_t number;
    if (!number_read_unsigned(typed, &number) || number == 0 || number > INT64_MAX)
        return fail(error, "\"%.60s\" is not the number of a game. \"sandtable games\" lists them.", typed);
    return ask_number(store, (Query){"SELECT id FROM games WHERE id = ?1", (GameId)number}, game, error);
}

bool store_last_revision(Store *store, GameId game, int *revision, Error *error)
{
    static const char sql[] = "SELECT revision FROM steps WHERE game = ?1 ORDER BY revision DESC LIMIT 1";
    int64_t number;
    bool found = ask_number(store, (Query){sql, game}, &number, error);
    *revision = (int)number;
    return found;
}

bool store_delete(Store *store, GameId game, Error *error)
{
    return change(store, (Query){"DELETE FROM games WHERE id = ?1", game}, error);
}

json_t *store_header(Store *store, GameId game, Error *error)
{
    return ask_one(store, (Query){"SELECT header FROM games WHERE id = ?1", game}, error);
}

json_t *store_step(Store *store, GameId game, int revision, Error *error)
{
    return ask_one(store, (Query){"SELECT record FROM steps WHERE game = ?1 AND revision = ?2", game, revision}, error);
}

json_t *store_last_step(Store *store, GameId game, Error *error)
{
    return ask_one(store, (Query){"SELECT record FROM steps WHERE game = ?1 ORDER BY revision DESC LIMIT 1", game},
                   error);
}

json_t *store_games(Store *store, Error *error)
{
    static const char sql[] =
        "SELECT CASE WHEN json_valid(header) AND json_valid(record) THEN"
        "  json_object('game', CAST(game AS TEXT),"
        "    'title', coalesce(record ->> 'name', header ->> '$.scenario.title'),"
        "    'scenario', header ->> '$.scenario.name', 'started', header ->> 'started', 'played', record ->> 'at',"
        "    'revision', revision, 'status', record ->> 'status', 'result', record -> 'result')"
        " ELSE json_object('game', CAST(game AS TEXT), 'revision', revision, 'status', 'damaged') END"
        " FROM " LAST_STEPS " ORDER BY game";
    return ask(store, (Query){sql}, error);
}

bool store_each_step(Store *store, GameId game, int first, StepVisitor *visit, void *context, Error *error)
{
    return store_some_steps(store, game, first, INT_MAX, visit, context, error);
}

bool store_some_steps(Store *store, GameId game, int first, int last, StepVisitor *visit, void *context, Error *error)
{
    static const char sql[] =
        "SELECT record FROM steps WHERE game = ?1 AND revision BETWEEN ?2 AND ?4 ORDER BY revision LIMIT 64";
    for (int revision = first;;) {
        json_t *page = ask(store, (Query){sql, game, revision, .other = last}, error);
        size_t count = json_array_size(page);
        bool going = page != NULL;
        for (size_t i = 0; going && i < count; i++)
            going = visit(context, json_array_get(page, i), error);
        json_decref(page);
        if (!going || count == 0)
            return going;
        revision += (int)count;
    }
}
