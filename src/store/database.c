#include "store/database.h"

#include <errno.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <unistd.h>

bool database_is_damaged(const Store *store, Error *error)
{
    return fail_system(error,
                       "%s is damaged, or is not a file of saved games. It has been left as it is: move it aside to "
                       "start afresh.",
                       store->path);
}

bool database_explain(const Store *store, Error *error)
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
        error_set(error, ERROR_SYSTEM, NULL, "Game %lld is damaged: one of its records in %s cannot be read.",
                  (long long)query.game, store->path);
    else if (status == SQLITE_ROW)
        error_set(error, ERROR_SYSTEM, NULL, "A record in %s is damaged.", store->path);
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
        error_set(error, ERROR_INPUT, NULL, "There is no game %lld. \"sandtable games\" lists them.",
                  (long long)query.game);
    else if (rows && !row)
        error_set(error, ERROR_INPUT, NULL, "There are no saved games yet. Start one with \"sandtable play\".");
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
