#include "store/store.h"

#include "base/number.h"
#include "store/database.h"

#include <string.h>

#define LIST_GAMES \
    "SELECT CASE WHEN json_valid(header) AND json_valid(record) THEN" \
    "  json_object('game', CAST(games.id AS TEXT)," \
    "    'title', coalesce(record ->> 'name', header ->> '$.scenario.title') || coalesce(" \
    "      ' (restored copy' || iif(header ->> '$.restored.copy' = 1, '', ' ' || (header ->> '$.restored.copy')) || " \
    "')', '')," \
    "    'scenario', header ->> '$.scenario.name', 'started', header ->> 'started', 'played', record ->> 'at'," \
    "    'revision', revision, 'status', record ->> 'status', 'result', record -> 'result'," \
    "    'ending', record ->> 'ending')" \
    " ELSE json_object('game', CAST(games.id AS TEXT), 'revision', revision, 'status', 'damaged') END" \
    " FROM " LISTED " AS latest CROSS JOIN games ON games.id = latest.game CROSS JOIN steps ON steps.id = latest.step"

bool store_add_game(Store *store, const json_t *header, GameId *game, Error *error)
{
    return database_ask_number(store, (Query){"INSERT INTO games (header) VALUES (?3) RETURNING id", .record = header},
                               game, error);
}

bool store_add_step(Store *store, GameId game, const json_t *step, Error *error)
{
    int revision = (int)json_integer_value(json_object_get(step, "revision"));
    return database_change(
        store, (Query){"INSERT INTO steps (game, revision, record) VALUES (?1, ?2, ?3)", game, revision, step}, error);
}

bool store_add_steps(Store *store, GameId game, const json_t *steps, Error *error)
{
    static const char sql[] = "SELECT count(*) FROM latest WHERE game = ?1 AND finished = " UNLISTED;
    int64_t going;
    if (!database_ask_number(store, (Query){sql, game}, &going, error) || (going && !database_game_is_deleted(error)))
        return false;
    for (size_t i = 0; i < json_array_size(steps); i++)
        if (!store_add_step(store, game, json_array_get(steps, i), error))
            return false;
    return true;
}

bool store_find(Store *store, const char *typed, GameId *game, Error *error)
{
    static const char latest[] = "SELECT game FROM " LISTED " ORDER BY finished, step DESC LIMIT 1";
    if (!typed)
        return database_ask_number(store, (Query){latest}, game, error);
    uint64_t number;
    if (!number_read_unsigned(typed, &number) || number == 0 || number > INT64_MAX)
        return fail_typing(error, "\"sandtable games\" lists them.", "\"%.60s\" is not the number of a game.", typed);
    return database_ask_number(store, (Query){"SELECT game FROM " LISTED " WHERE game = ?1", (GameId)number}, game,
                               error);
}

bool store_last_revision(Store *store, GameId game, int *revision, Error *error)
{
    static const char sql[] = "SELECT revision FROM steps WHERE game = ?1 ORDER BY revision DESC LIMIT 1";
    int64_t number;
    bool found = database_ask_number(store, (Query){sql, game}, &number, error);
    *revision = (int)number;
    return found;
}

json_t *store_header(Store *store, GameId game, Error *error)
{
    return database_ask_one(store, (Query){"SELECT header FROM games WHERE id = ?1", game}, error);
}

json_t *store_step(Store *store, GameId game, int revision, Error *error)
{
    /* One that is missing from a game that goes on beyond it is read as no record at all, which is damage. */
    static const char sql[] = "SELECT iif(revision = ?2, record, '') FROM steps WHERE game = ?1 AND revision >= ?2 AND "
                              "?2 > 0 ORDER BY revision LIMIT 1";
    return database_ask_one(store, (Query){sql, game, revision}, error);
}

json_t *store_last_step(Store *store, GameId game, Error *error)
{
    static const char sql[] =
        "SELECT record FROM steps JOIN " LISTED " USING (game) WHERE game = ?1 ORDER BY revision DESC LIMIT 1";
    return database_ask_one(store, (Query){sql, game}, error);
}

json_t *store_games(Store *store, Error *error)
{
    return database_ask(store, (Query){LIST_GAMES " ORDER BY latest.game"}, error);
}

json_t *store_game(Store *store, GameId game, Error *error)
{
    return database_ask_one(store, (Query){LIST_GAMES " WHERE latest.game = ?1", game}, error);
}

json_t *store_latest_games(Store *store, bool finished, int most, Error *error)
{
    static const char sql[] = LIST_GAMES " WHERE finished = ?2 ORDER BY step DESC LIMIT ?4";
    return database_ask(store, (Query){sql, .revision = finished, .other = most}, error);
}

/* The search for the key spares most steps from being parsed. */
json_t *store_undos(Store *store, GameId game, Error *error)
{
    static const char sql[] = "SELECT json_object('revision', revision, 'back_to', record ->> 'back_to') FROM steps"
                              " WHERE game = ?1 AND instr(record, '\"back_to\":') AND json_valid(record)";
    return database_ask(store, (Query){sql, game}, error);
}

static Bytes bytes_of(const char *text)
{
    return (Bytes){(const uint8_t *)text, strlen(text)};
}

json_t *store_header_part(Store *store, GameId game, const char *part, Error *error)
{
    static const char sql[] = "SELECT iif(json_type(header, '$.' || ?5) = 'object', header -> ('$.' || ?5), '{}')"
                              " FROM games WHERE id = ?1";
    return database_ask_one(store, (Query){sql, game, .bytes = bytes_of(part)}, error);
}

bool store_set_header_part(Store *store, GameId game, const char *part, const json_t *object, Error *error)
{
    static const char sql[] = "UPDATE games SET header = json_set(header, '$.' || ?5, json(?3)) WHERE id = ?1";
    return database_change(store, (Query){sql, game, .record = object, .bytes = bytes_of(part)}, error);
}

static bool visit_steps(Store *store, Query query, StepVisitor *visit, void *context, Error *error)
{
    for (;;) {
        json_t *page = database_ask(store, query, error);
        size_t count = json_array_size(page);
        bool going = page != NULL;
        for (size_t i = 0; going && i < count; i++)
            going = visit(context, json_array_get(page, i), error);
        json_decref(page);
        if (!going || count == 0)
            return going;
        query.revision += (int)count;
    }
}

#define PAGE_OF_STEPS " FROM steps WHERE game = ?1 AND revision BETWEEN ?2 AND ?4 ORDER BY revision LIMIT 64"

bool store_each_step(Store *store, GameId game, int first, int last, StepVisitor *visit, void *context, Error *error)
{
    return visit_steps(store, (Query){"SELECT record" PAGE_OF_STEPS, game, first, .other = last}, visit, context,
                       error);
}

/* A damaged record is passed on as it is, to be reported like any other. */
bool store_skim_steps(Store *store, GameId game, int first, int last, StepVisitor *visit, void *context, Error *error)
{
    static const char sql[] =
        "SELECT iif(json_valid(record), json_remove(record, '$.position', '$.battle'), record)" PAGE_OF_STEPS;
    return visit_steps(store, (Query){sql, game, first, .other = last}, visit, context, error);
}
