#include "store/collection.h"

#include "base/number.h"
#include "rules/registry.h"
#include "scenario/rulebook/rulebook.h"
#include "store/database.h"

#include <sqlite3.h>

json_t *store_holdings(Store *store, Error *error)
{
    static const char sql[] =
        "SELECT json_patch(json_object('army', army, 'type', type, 'painted', painted, 'unpainted', unpainted,"
        " 'notes', notes), json_object('fights_as', fights_as)) FROM collection LEFT JOIN ratings USING (id) ORDER BY "
        "id";
    return database_ask(store, (Query){sql}, error);
}

bool store_set_holdings(Store *store, const json_t *holdings, Error *error)
{
    static const char sql[] =
        "INSERT INTO collection (id, army, type, painted, unpainted, notes)"
        " SELECT key + 1, value ->> 'army', value ->> 'type', value ->> 'painted', value ->> 'unpainted',"
        " value ->> 'notes' FROM json_each(?3) ORDER BY key";
    static const char ratings[] = "INSERT INTO ratings SELECT key + 1, value ->> 'fights_as' FROM json_each(?3)"
                                  " WHERE value ->> 'fights_as' <> ''";
    return database_execute(store, "DELETE FROM collection; DELETE FROM ratings", error) &&
           database_change(store, (Query){sql, .record = holdings}, error) &&
           database_change(store, (Query){ratings, .record = holdings}, error);
}

/* A player's own rulebook goes by its title, which outlasts the name of its file, and which each scenario that carries
 * it has. A battle under their own book goes by that book's name. */
static void rules_played(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    (void)count;
    const char *name = (const char *)sqlite3_value_text(arguments[0]);
    const RuleSet *rules = name ? registry_find(name) : NULL;
    bool by_title = name && sqlite3_value_bytes(arguments[1]) > 0 && !rules_name_is_built_in(name);
    sqlite3_result_value(context, arguments[rules && rules->clerk ? 2 : by_title]);
}

static Query about_endings(Store *store, const char *sql, GameId game)
{
    sqlite3_create_function(store->db, "rules_played", 3, SQLITE_UTF8, NULL, rules_played, NULL, NULL);
    return (Query){sql, game};
}

/* A game's ending is the step after the last that had no result, so a later note or name does not move it. Its `mark`
 * is the same in every copy. A damaged record is read as null, and its game passed over. */
#define FINISHED(which) \
    "WITH endings AS MATERIALIZED (" \
    "  SELECT games.id AS game, iif(json_valid(header), header, NULL) AS header," \
    "    iif(json_valid(record), record, NULL) AS record FROM games JOIN steps" \
    "  ON game = games.id AND games.id IN (SELECT game FROM " LISTED ") AND revision = 1 + (" \
    "    SELECT revision FROM steps WHERE game = games.id" \
    "    AND iif(json_valid(record), record, NULL) ->> 'result' IS NULL ORDER BY revision DESC LIMIT 1)" which ")," \
    "finished AS (" \
    "  SELECT game, rules_played(header ->> '$.scenario.rules', header ->> '$.scenario.rulebook.rulebook'," \
    "    header ->> '$.scenario.settings.book') AS rules," \
    "    header ->> '$.scenario.title' AS title," \
    "    coalesce(date(record ->> 'at', 'localtime'), date('now', 'localtime')) AS date," \
    "    json_array(header ->> 'started', header ->> 'seed', record ->> 'at', record ->> 'revision'," \
    "      header ->> '$.scenario.name') AS mark" \
    "  FROM endings WHERE rules IS NOT NULL AND title IS NOT NULL AND EXISTS (" \
    "    SELECT 1 FROM steps, json_each(iif(json_valid(steps.record), steps.record, NULL), '$.sides') AS side" \
    "    WHERE steps.game = endings.game AND side.value ->> 'player' = 'you')) "

json_t *store_plays(Store *store, Error *error)
{
    static const char sql[] =
        FINISHED("") "SELECT json_object('entry', CAST(entry AS TEXT), 'game', CAST(game AS TEXT), 'rules', rules,"
                     "  'title', title, 'date', date, 'kind', kind) FROM ("
                     "  SELECT NULL AS entry, min(game) AS game, rules, title, date, 'saved' AS kind FROM finished"
                     "  GROUP BY mark UNION ALL"
                     "  SELECT id, NULL, rules, title, date, iif(mark IS NULL OR mark LIKE '[\"battle\"%', 'away', "
                     "'deleted') FROM plays"
                     "  WHERE mark IS NULL OR mark NOT IN (SELECT mark FROM finished))"
                     " ORDER BY date, game, entry";
    return database_ask(store, about_endings(store, sql, 0), error);
}

json_t *store_kept_plays(Store *store, Error *error)
{
    static const char sql[] =
        "SELECT json_object('rules', rules, 'title', title, 'date', date, 'mark', mark) FROM plays ORDER BY id";
    return database_ask(store, (Query){sql}, error);
}

bool store_add_play(Store *store, const json_t *play, Error *error)
{
    static const char sql[] = "INSERT INTO plays (rules, title, date, mark) VALUES (?3 ->> 'rules', ?3 ->> 'title', ?3 "
                              "->> 'date', ?3 ->> 'mark')";
    return database_change(store, (Query){sql, .record = play}, error);
}

/* Its mark is the same if it is undone and ended again, or ended in a branch. */
bool store_count_battle(Store *store, GameId game, const json_t *settled, Error *error)
{
    static const char sql[] =
        "REPLACE INTO plays (rules, title, date, mark) SELECT ?3 ->> 'book', 'The battle at ' || (?3 ->> 'place'),"
        " date('now', 'localtime'),"
        " json_array('battle', header ->> 'started', header ->> 'seed', ?3 ->> 'number', ?3 ->> 'place')"
        " FROM games WHERE id = ?1";
    return database_change(store, (Query){sql, game, .record = settled}, error);
}

bool store_forget_play(Store *store, const char *entry, Error *error)
{
    uint64_t number;
    if (!number_read_unsigned(entry, &number) || number > INT64_MAX)
        number = 0;
    json_t *gone =
        database_ask(store, (Query){"DELETE FROM plays WHERE id = ?4 RETURNING id", .other = (int64_t)number}, error);
    bool found = gone && (json_array_size(gone) || fail(error, "The tally has no entry \"%.60s\".", entry));
    json_decref(gone);
    return found;
}

bool store_remember_play(Store *store, GameId game, Error *error)
{
    static const char sql[] = FINISHED(" WHERE games.id = ?1") "INSERT OR IGNORE INTO plays (rules, title, date, mark)"
                                                               " SELECT rules, title, date, mark FROM finished";
    return database_change(store, about_endings(store, sql, game), error);
}
