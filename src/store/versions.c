#include "store/versions.h"

#include "platform/clock.h"
#include "store/database.h"
#include "store/rows.h"

#include <inttypes.h>

/* The table is made with the first version, so a database needs no upgrade to have it. The long columns come last,
 * where a list need not read them. */
static const char table[] = "CREATE TABLE IF NOT EXISTS versions ("
                            "  id INTEGER PRIMARY KEY AUTOINCREMENT,"
                            "  file TEXT NOT NULL,"
                            "  record TEXT NOT NULL,"
                            "  text TEXT NOT NULL,"
                            "  scenario TEXT NOT NULL);"
                            "CREATE INDEX IF NOT EXISTS versions_by_file ON versions (file);";

#define RECORD_OR_NONE "json(iif(json_valid(record), record, '{}'))"

/* There are no rows until there is a table. Takes the reference to `given`, which may be null. */
static json_t *ask(Store *store, Arena *arena, const char *sql, json_t *given, Error *error)
{
    int64_t made;
    json_in_arena(arena, given);
    if (!database_ask_number(store, (Query){"SELECT count(*) FROM sqlite_schema WHERE name = 'versions'"}, &made,
                             error))
        return NULL;
    return json_in_arena(arena, made ? database_ask(store, (Query){sql, .record = given}, error) : json_array());
}

static bool change(Store *store, const char *sql, json_t *given, Error *error)
{
    Arena arena = {0};
    bool done = ask(store, &arena, sql, given, error);
    arena_free(&arena);
    return done;
}

static Version version_of(Arena *arena, const json_t *row)
{
    json_t *record = json_object_get(row, "record");
    return (Version){json_integer_value(json_object_get(row, "row")),
                     version_is_sound(record) ? record : json_in_arena(arena, json_object())};
}

bool store_histories(Store *store, Arena *arena, Histories *histories, Error *error)
{
    static const char sql[] = "SELECT json_object('key', file, 'count', count, 'row', id, 'record', " RECORD_OR_NONE ")"
                              " FROM (SELECT max(id) AS id, count(*) AS count FROM versions GROUP BY file)"
                              " JOIN versions USING (id) ORDER BY id";
    const json_t *rows = ask(store, arena, sql, NULL, error);
    *histories = (Histories){0};
    EACH_ROW (row, rows)
        vector_add(arena, histories, (History){text_in(row, "key"), whole_in(row, "count"), version_of(arena, row)});
    return rows;
}

bool store_histories_with(Store *store, Arena *arena, const char *id, Histories *histories, Error *error)
{
    static const char sql[] =
        "SELECT DISTINCT json_quote(file) FROM versions WHERE " RECORD_OR_NONE " ->> 'id' = ?3 ->> 0";
    const json_t *keys = ask(store, arena, sql, json_pack("[s]", id), error);
    *histories = (Histories){0};
    EACH_ROW (key, keys)
        if (json_is_string(key))
            vector_add(arena, histories, (History){json_string_value(key)});
    return keys;
}

bool store_versions(Store *store, Arena *arena, const char *key, VersionList *versions, Error *error)
{
    static const char sql[] = "SELECT json_object('row', id, 'record', " RECORD_OR_NONE ")"
                              " FROM versions WHERE file = ?3 ->> 0 ORDER BY id";
    const json_t *rows = ask(store, arena, sql, json_pack("[s]", key), error);
    *versions = (VersionList){0};
    EACH_ROW (row, rows)
        vector_add(arena, versions, version_of(arena, row));
    return rows;
}

bool store_version_contents(Store *store, Arena *arena, Version version, VersionContents *contents, Error *error)
{
    static const char sql[] =
        "SELECT json_object('text', text, 'scenario', scenario) FROM versions WHERE id = ?3 ->> 0";
    const json_t *rows = ask(store, arena, sql, json_pack("[I]", (json_int_t)version.row), error);
    const json_t *row = json_array_get(rows, 0);
    *contents = (VersionContents){text_in(row, "text"), text_in(row, "scenario")};
    if (rows &&
        strcmp(text_digest(arena, contents->text, strlen(contents->text)), text_in(version.record, "text")) != 0)
        return fail_damaged(error, "That version is damaged, and cannot be read.");
    return rows;
}

/* A header begins with its time, and parsing it would take far longer. */
json_t *store_games_started(Store *store, Arena *arena, const json_t *times, Error *error)
{
    static const char sql[] = "SELECT id FROM " LISTED " CROSS JOIN games ON id = game"
                              " WHERE substr(header, instr(header, '\"started\":\"') + 11, 20)"
                              " IN (SELECT value FROM json_each(?3)) ORDER BY id";
    return json_in_arena(arena, json_array_size(times) ? database_ask(store, (Query){sql, .record = times}, error)
                                                       : json_array());
}

bool store_add_version(Store *store, const char *key, const json_t *record, VersionContents contents, Error *error)
{
    static const char sql[] =
        "INSERT INTO versions (file, record, text, scenario) VALUES (?3 ->> 0, ?3 -> 1, ?3 ->> 2, ?3 ->> 3)";
    return database_execute(store, table, error) &&
           change(store, sql, json_pack("[s, O, s, s]", key, record, contents.text, contents.scenario), error);
}

bool store_change_version(Store *store, Version version, Error *error)
{
    return change(store, "UPDATE versions SET record = ?3 -> 1 WHERE id = ?3 ->> 0",
                  json_pack("[I, O]", (json_int_t)version.row, version.record), error);
}

bool store_move_versions(Store *store, const char *key, const char *to, Error *error)
{
    return change(store, "UPDATE versions SET file = ?3 ->> 1 WHERE file = ?3 ->> 0", json_pack("[s, s]", key, to),
                  error);
}

bool store_forget_versions(Store *store, const char *key, Error *error)
{
    return change(store, "DELETE FROM versions WHERE file = ?3 ->> 0", json_pack("[s]", key), error);
}

static bool are_lines(const json_t *list)
{
    EACH_ROW (line, list)
        if (!json_is_string(line) || !text_is_printable(json_string_value(line)))
            return false;
    return json_is_array(list);
}

static bool is_verdict(json_t *verdict)
{
    const char *date, *against, *on;
    json_int_t games;
    json_t *words;
    return json_unpack(verdict, "{s:s, s:s, s:s, s:I, s:o !}", "date", &date, "against", &against, "on", &on, "games",
                       &games, "words", &words) == 0 &&
           text_is_printable(on) && are_lines(words);
}

bool version_is_sound(const json_t *record)
{
    const char *id, *date, *how, *text, *plays, *remark, *restores = "", *original = "";
    json_t *changes, *games, *verdicts, *formerly;
    if (json_unpack((json_t *)record, "{s:s, s:s, s:s, s:s, s:s, s:s, s:o, s:o, s:o, s:o, s?s, s?s !}", "id", &id,
                    "date", &date, "how", &how, "text", &text, "plays", &plays, "remark", &remark, "changes", &changes,
                    "games", &games, "verdicts", &verdicts, "formerly", &formerly, "restores", &restores, "original",
                    &original) != 0)
        return false;
    EACH_ROW (verdict, verdicts)
        if (!is_verdict((json_t *)verdict))
            return false;
    return *id && strlen(remark) <= LONGEST_REMARK && text_is_printable(remark) && are_lines(changes) &&
           are_lines(games) && are_lines(formerly) && json_is_array(verdicts);
}

bool version_add_verdict(json_t *record, const json_t *verdict)
{
    json_t *verdicts = json_object_get(record, "verdicts");
    EACH_ROW (known, verdicts)
        if (text_in_is(known, "against", text_in(verdict, "against")) &&
            text_in_is(known, "on", text_in(verdict, "on")))
            return whole_in(known, "games") < whole_in(verdict, "games") &&
                   json_array_set(verdicts, known_index, (json_t *)verdict) == 0;
    return json_array_append(verdicts, (json_t *)verdict) == 0;
}

int history_place(VersionList versions, const char *id)
{
    for (int i = 0; *id && i < versions.count; i++)
        if (text_in_is(versions.at[i].record, "id", id))
            return i;
    return -1;
}

const char *history_name(Arena *arena, const char *key)
{
    return arena_copy(arena, key, strcspn(key, "/"));
}

const char *history_aside(Arena *arena, const char *key)
{
    return arena_format(arena, "%s/%016" PRIx64, history_name(arena, key), clock_seed());
}
