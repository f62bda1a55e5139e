#include "store/database.h"

#include "platform/files.h"

#include <errno.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>

bool database_is_damaged(const Store *store, Error *error)
{
    return fail_damaged(error, "%s is damaged, or is not a file of saved games. It has been left as it is: %s",
                        store->path, file_advice.when_damaged);
}

bool database_game_is_deleted(Error *error)
{
    return fail_system(error, "This game has been deleted in another window.");
}

bool database_game_is_damaged(GameId game, Error *error)
{
    return fail_damaged(
        error, "Game %lld is damaged: one of its records cannot be read. To save all that is sound, export it.",
        (long long)game);
}

/* `cause` is an errno. A full disk may show itself when the journal is made, or only when it is flushed. */
static bool explain_failed_save(const Store *store, int cause, Error *error)
{
    const char *why = strerror(cause), *remedy = file_advice.when_failing;
    if (file_disk_is_full(cause)) {
        why = "the disk is full, or will take no more";
        remedy = file_advice.when_full;
    } else if (cause == EFBIG) {
        why = "a file there has reached the limit on its size";
        remedy = "Delete a game, or set SANDTABLE_HOME to a folder on another disk.";
    } else if (cause == EACCES || cause == EPERM || cause == EROFS) {
        why = "it is read-only, or you lack permission";
        remedy = "Make it writable, or set SANDTABLE_HOME to another folder.";
    } else if (cause == EMFILE || cause == ENFILE) {
        remedy = "Close some other programs and try again.";
    }
    return fail_system(error, "Cannot save in %s: %s. Earlier steps are safe. %s", store->folder, why, remedy);
}

/* SQLite does not note the system's reason when it is a commit that fails, but leaves it in errno. */
static int system_cause(const Store *store, int left_in_errno)
{
    int noted = sqlite3_system_errno(store->db);
    return noted ? noted : left_in_errno ? left_in_errno : EIO;
}

bool database_explain(const Store *store, Error *error)
{
    int cause = system_cause(store, errno), code = sqlite3_extended_errcode(store->db);
    if (code == SQLITE_CONSTRAINT_UNIQUE) {
        error_set(error, ERROR_CONFLICT, NULL, "This game has moved on in another window, so that was not played.");
        return false;
    }
    if (code == SQLITE_CONSTRAINT_FOREIGNKEY)
        return database_game_is_deleted(error);
    if (code == SQLITE_READONLY_DBMOVED)
        return fail_system(error,
                           "%s has been moved, replaced or deleted since this game was opened, so that was not saved. "
                           "Quit, and resume the game from the file that is there now.",
                           store->path);
    if (!file_is_readable(store->path) && errno == EACCES)
        return fail_system(error, "Cannot read %s: you lack permission.", store->path);
    if (code == SQLITE_IOERR_READ)
        return fail_system(error, "Cannot read %s: %s.", store->path, strerror(cause));
    switch (code & 0xff) {
    case SQLITE_FULL:
        return explain_failed_save(store, ENOSPC, error);
    case SQLITE_READONLY:
    case SQLITE_PERM:
        return explain_failed_save(store, EACCES, error);
    case SQLITE_IOERR:
    case SQLITE_CANTOPEN:
        return explain_failed_save(store, cause, error);
    case SQLITE_BUSY:
        return fail_system(error, "Another program is keeping %s locked. Try again when it has finished.", store->path);
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        return database_is_damaged(store, error);
    default:
        return fail_system(error, "Cannot use %s: %s.", store->path, sqlite3_errmsg(store->db));
    }
}

bool database_execute(Store *store, const char *sql, Error *error)
{
    return sqlite3_exec(store->db, sql, NULL, NULL, NULL) == SQLITE_OK || database_explain(store, error);
}

static sqlite3_stmt *prepare(Store *store, Query query, Error *error)
{
    sqlite3_stmt *statement;
    if (sqlite3_prepare_v2(store->db, query.sql, -1, &statement, NULL) != SQLITE_OK) {
        database_explain(store, error);
        return NULL;
    }
    sqlite3_bind_int64(statement, 1, query.game);
    sqlite3_bind_int(statement, 2, query.revision);
    sqlite3_bind_int64(statement, 4, query.other);
    if (query.record)
        sqlite3_bind_text(statement, 3, json_dumps(query.record, JSON_COMPACT), -1, free);
    if (query.bytes.at)
        sqlite3_bind_blob64(statement, 5, query.bytes.at, query.bytes.size, SQLITE_STATIC);
    return statement;
}

json_t *database_ask(Store *store, Query query, Error *error)
{
    sqlite3_stmt *statement = prepare(store, query, error);
    if (!statement)
        return NULL;
    json_t *rows = json_array();
    int status;
    while ((status = sqlite3_step(statement)) == SQLITE_ROW)
        if (json_array_append_new(rows,
                                  json_loads((const char *)sqlite3_column_text(statement, 0), JSON_DECODE_ANY, NULL)))
            break;
    if (status == SQLITE_ROW && query.game)
        database_game_is_damaged(query.game, error);
    else if (status == SQLITE_ROW)
        error_set(error, ERROR_DAMAGED, NULL, "A record in %s is damaged.", store->path);
    else if (status != SQLITE_DONE)
        database_explain(store, error);
    sqlite3_finalize(statement);
    if (status == SQLITE_DONE)
        return rows;
    json_decref(rows);
    return NULL;
}

bool database_change(Store *store, Query query, Error *error)
{
    json_t *rows = database_ask(store, query, error);
    bool done = rows != NULL;
    json_decref(rows);
    return done;
}

json_t *database_ask_one(Store *store, Query query, Error *error)
{
    json_t *rows = database_ask(store, query, error);
    json_t *row = json_incref(json_array_get(rows, 0));
    if (rows && !row && query.game)
        (void)fail_typing(error, "\"sandtable games\" lists them.", "There is no game %lld.", (long long)query.game);
    else if (rows && !row)
        (void)fail_typing(error, "Start one with \"sandtable play\".", "There are no saved games yet.");
    json_decref(rows);
    return row;
}

bool database_ask_number(Store *store, Query query, int64_t *number, Error *error)
{
    json_t *row = database_ask_one(store, query, error);
    bool found = row != NULL;
    *number = json_integer_value(row);
    json_decref(row);
    return found;
}

bool database_ask_bytes(Store *store, Query query, Arena *arena, Bytes *bytes, Error *error)
{
    sqlite3_stmt *statement = prepare(store, query, error);
    if (!statement)
        return false;
    int status = sqlite3_step(statement);
    const void *blob = status == SQLITE_ROW ? sqlite3_column_blob(statement, 0) : NULL;
    bytes->size = blob ? (size_t)sqlite3_column_bytes(statement, 0) : 0;
    bytes->at = blob ? arena_copy(arena, blob, bytes->size) : NULL;
    bool done = status == SQLITE_ROW || status == SQLITE_DONE || database_explain(store, error);
    sqlite3_finalize(statement);
    return done;
}

bool store_begin(Store *store, Error *error)
{
    return database_execute(store, "BEGIN IMMEDIATE", error);
}

bool store_end(Store *store, bool keep, Error *error)
{
    if (keep && database_execute(store, "COMMIT", error))
        return true;
    /* After some failures SQLite has already rolled back, and this one fails harmlessly. */
    database_execute(store, "ROLLBACK", NULL);
    return false;
}
