#include "store/schema.h"

enum { DATABASE_VERSION = 1 };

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
                             "CREATE TABLE IF NOT EXISTS pictures ("
                             "  id INTEGER PRIMARY KEY,"
                             "  jpeg BLOB NOT NULL);"
                             "CREATE TABLE IF NOT EXISTS photos ("
                             "  id INTEGER PRIMARY KEY AUTOINCREMENT,"
                             "  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,"
                             "  revision INTEGER NOT NULL,"
                             "  battle INTEGER NOT NULL,"
                             "  caption TEXT NOT NULL,"
                             "  width INTEGER NOT NULL,"
                             "  height INTEGER NOT NULL,"
                             "  picture INTEGER NOT NULL REFERENCES pictures);"
                             "CREATE INDEX IF NOT EXISTS photos_by_step ON photos (game, revision);"
                             "CREATE INDEX IF NOT EXISTS photos_by_picture ON photos (picture);"
                             "CREATE TRIGGER IF NOT EXISTS last_use_of_picture AFTER DELETE ON photos"
                             "  WHEN NOT EXISTS (SELECT 1 FROM photos WHERE picture = old.picture)"
                             "  BEGIN DELETE FROM pictures WHERE id = old.picture; END;"
                             "CREATE TABLE IF NOT EXISTS collection ("
                             "  id INTEGER PRIMARY KEY,"
                             "  army TEXT NOT NULL,"
                             "  type TEXT NOT NULL,"
                             "  painted INTEGER NOT NULL,"
                             "  unpainted INTEGER NOT NULL,"
                             "  notes TEXT NOT NULL);"
                             "CREATE TABLE IF NOT EXISTS plays ("
                             "  id INTEGER PRIMARY KEY AUTOINCREMENT,"
                             "  rules TEXT NOT NULL,"
                             "  title TEXT NOT NULL,"
                             "  date TEXT NOT NULL,"
                             "  mark TEXT UNIQUE);"
                             "PRAGMA user_version = 1;";

bool schema_prepare(Store *store, Error *error)
{
    int64_t version;
    if (!database_ask_number(store, (Query){"PRAGMA user_version"}, &version, error))
        return false;
    if (version > DATABASE_VERSION)
        return fail_system(error, "%s was saved by a later Sandtable than this one. Update Sandtable to open it.",
                           store->path);
    return version == DATABASE_VERSION ||
           (store_begin(store, error) && store_end(store, database_execute(store, schema, error), error));
}
