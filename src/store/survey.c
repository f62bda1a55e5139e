#include "store/survey.h"

#include "store/database.h"

#include <sqlite3.h>
#include <string.h>

/* Whatever may be damaged is given in hexadecimal, which can always be read. */

/* A header begins with its time and its seed, and parsing it would take most of the time. Its format always
 * counts as 1, so that a game which was in a backup before an upgrade still is. */
#define ORIGIN "replace(hex(substr(CAST(header AS BLOB), 1, 128)), hex('\"format\":2,'), hex('\"format\":1,'))"

bool survey_is_unused(Store *store, bool *unused, Error *error)
{
    int64_t rows;
    bool read =
        database_ask_number(store, (Query){"SELECT count(*) FROM sqlite_sequence WHERE name = 'games'"}, &rows, error);
    *unused = rows == 0;
    return read;
}

json_t *survey_order(Store *store, Error *error)
{
    return database_ask(store, (Query){"SELECT game FROM " LISTED " ORDER BY step"}, error);
}

json_t *survey_order_with_times(Store *store, Error *error)
{
    static const char sql[] = "SELECT json_object('game', latest.game, 'at',"
                              " strftime('%Y-%m-%dT%H:%M:%SZ', iif(json_valid(record), record, NULL) ->> 'at'))"
                              " FROM " LISTED " AS latest JOIN steps ON steps.id = step ORDER BY step";
    return database_ask(store, (Query){sql}, error);
}

/* The order is that of the games' last rows in `steps`, whose ids serve for nothing else. */
bool survey_put_last(Store *store, GameId game, Error *error)
{
    static const char step[] = "UPDATE steps SET id = (SELECT max(id) + 1 FROM steps)"
                               " WHERE id = (SELECT step FROM " LISTED " WHERE game = ?1)";
    static const char latest[] =
        "UPDATE latest SET step = (SELECT max(id) FROM steps) WHERE game = ?1 AND changes() > 0";
    return database_change(store, (Query){step, game}, error) && database_change(store, (Query){latest, game}, error);
}

/* SQLite's own searches of a text take ten times as long, and Home asks this of every game. */
static void is_edited(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    (void)count;
    const char *header = (const char *)sqlite3_value_text(arguments[0]);
    sqlite3_result_int(
        context, header && (strstr(header, "\"" HEADER_REPORT "\":") || strstr(header, "\"" HEADER_CASUALTIES "\":")));
}

json_t *survey_games(Store *store, GameRange range, Error *error)
{
    static const char sql[] =
        "SELECT json_object('game', id, 'revision', (SELECT max(revision) FROM steps WHERE steps.game = games.id),"
        " 'origin', " ORIGIN ", 'edited', is_edited(header))"
        " FROM " LISTED " CROSS JOIN games ON id = game WHERE game BETWEEN ?1 AND ?4";
    sqlite3_create_function(store->db, "is_edited", 1, SQLITE_UTF8, NULL, is_edited, NULL, NULL);
    return database_ask(store, (Query){sql, range.first, .other = range.last}, error);
}

json_t *survey_edits(Store *store, GameId game, Error *error)
{
    static const char sql[] = "SELECT json_object('what', hex(key), 'words', hex(value)) FROM games,"
                              " (SELECT '$." HEADER_REPORT ".edits' AS part UNION SELECT '$." HEADER_CASUALTIES "'),"
                              " json_each(iif(json_valid(header), header, NULL), part) WHERE games.id = ?1";
    return database_ask(store, (Query){sql, game}, error);
}

json_t *survey_photos(Store *store, GameRange range, Error *error)
{
    static const char sql[] =
        "SELECT json_object('game', game, 'origin', " ORIGIN ", 'what',"
        " hex(revision || ' ' || width || ' ' || height || ' ' || length(jpeg)), 'words', hex(caption))"
        " FROM photos CROSS JOIN " LISTED " USING (game) CROSS JOIN games ON games.id = game"
        " CROSS JOIN pictures ON pictures.id = picture WHERE game BETWEEN ?1 AND ?4";
    return database_ask(store, (Query){sql, range.first, .other = range.last}, error);
}
