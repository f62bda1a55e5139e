/* Asking SQLite, and putting its failures into a player's words. For store/ alone: one file a kind of thing kept. */
#pragma once

#include "image/image.h"
#include "store/store.h"

#define DATABASE_NAME "games.db"

struct Store {
    Arena arena;
    struct sqlite3 *db;
    const char *folder, *path;
    int64_t version; /* SQLite's data_version when it was opened; -1 unless that was from a file */
};

/* In `latest.finished`, in place of 0 or 1: only part of the game is there, as store/bulk.h explains. */
#define UNLISTED "2"
/* As a table: the rows of `latest` for games that are whole. */
#define LISTED "(SELECT * FROM latest WHERE finished < " UNLISTED ")"

/* A statement, and whichever of ?1 (the game), ?2 (a revision, or a flag), ?3 (a record), ?4 (any other number) and ?5
 * (bytes) it uses. */
typedef struct {
    const char *sql;
    GameId game;
    int revision;
    const json_t *record;
    int64_t other;
    Bytes bytes;
} Query;

/* Explains SQLite's last complaint. Always false. */
bool database_explain(const Store *store, Error *error);
/* Each says so, and is always false. */
bool database_is_damaged(const Store *store, Error *error);
bool database_game_is_damaged(GameId game, Error *error);
bool database_game_is_deleted(Error *error);
/* Any number of statements, which take nothing. */
bool database_execute(Store *store, const char *sql, Error *error);
bool database_change(Store *store, Query query, Error *error);
/* Runs a query whose rows, if any, are one column of JSON. Returns them as an array. */
json_t *database_ask(Store *store, Query query, Error *error);
/* The first row. If there is none, the error is that there is no such game. */
json_t *database_ask_one(Store *store, Query query, Error *error);
bool database_ask_number(Store *store, Query query, int64_t *number, Error *error);
/* The first row's bytes, which are null if there is no row. */
bool database_ask_bytes(Store *store, Query query, Arena *arena, Bytes *bytes, Error *error);

/* schema.c */

/* The SQL that makes each version from the one before, the first from nothing; then null. A released one never changes:
 * add another. */
extern const char *const schema_upgrades[];

/* Brings a database up to date, all or nothing, and copies an old one first. One from a later release is refused. */
bool schema_prepare(Store *store, const char *const *upgrades, Error *error);
