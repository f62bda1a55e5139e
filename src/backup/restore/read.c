/* Reading and checking a backup. */
#include "backup/restore/restore.h"
#include "backup/rows.h"
#include "base/base64.h"
#include "store/rows.h"
#include "umpire/save/transfer.h"

#include <errno.h>

/* A game that asked for a higher number could use up all that there are. */
enum { HIGHEST_KEPT_NUMBER = 1000000000 };

static bool cannot_read(Error *error)
{
    return fail(error, "Cannot read it: %s.", strerror(errno));
}

static bool note_place(const Reader *reader, Bookmark *bookmark, Error *error)
{
    bookmark->line = reader->line;
    return fgetpos(reader->file, &bookmark->position) == 0 || cannot_read(error);
}

static bool read_at(Reader *reader, const Bookmark *bookmark, Error *error)
{
    reader->line = bookmark->line;
    return (fsetpos(reader->file, &bookmark->position) == 0 || cannot_read(error)) && lines_read_more(reader, error);
}

static bool unpack_file(const json_t *record, Arena *arena, Source *source, Error *error)
{
    const char *text = json_string_value(json_object_get(record, "bytes"));
    *source = (Source){.name = text_in(record, "file"), .label = text_in(record, "file")};
    source->bytes = text ? base64_read(arena, text, &source->size) : NULL;
    return files_check_name(source->name, error) &&
           ((source->bytes && source->size <= MOST_BYTES) ||
            fail(error, "The file \"%.100s\" in it is damaged.", source->name));
}

static bool read_file(Restore *restore, Bookmark bookmark, Amounts *found, Error *error)
{
    Arena arena = {0};
    Source source;
    bool sound = unpack_file(restore->reader.record, &arena, &source, error);
    if (sound) {
        FileAbout *file =
            references_study(restore->arena, files_named(restore->arena, restore->home, source.name), &source);
        file->bookmark = bookmark;
        vector_add(restore->arena, &restore->files, file);
        found->of[files_kind(&file->file)]++;
    }
    arena_free(&arena);
    return sound;
}

static bool read_row(Restore *restore, Kept kind, Amounts *found, Error *error)
{
    json_t *row = json_object_get(restore->reader.record, amounts_key(kind));
    found->of[kind]++;
    json_array_append(kind == KEPT_HOLDINGS ? restore->holdings : restore->plays, row);
    return rows_check(kind, row) ||
           fail(error, "This line of the %s is not as Sandtable writes it.", amounts_key(kind));
}

static bool unpack_version(const json_t *line, const json_t **record, VersionContents *contents, Error *error)
{
    Arena arena = {0};
    const char *key;
    bool sound = json_unpack((json_t *)line, "{s:s, s:o, s:s, s:s !}", "version_of", &key, "record", record, "text",
                             &contents->text, "scenario", &contents->scenario) == 0 &&
                 *key && *key != '/' && text_is_printable(key) && version_is_sound(*record) &&
                 text_in_is(*record, "text", text_digest(&arena, contents->text, strlen(contents->text)));
    arena_free(&arena);
    return sound || fail(error, "This version of your rules is not as Sandtable writes it.");
}

static bool read_version(Restore *restore, Bookmark bookmark, Amounts *found, Error *error)
{
    const json_t *line = restore->reader.record, *record;
    if (!unpack_version(line, &record, &(VersionContents){0}, error))
        return false;
    vector_add(restore->arena, &restore->versions,
               (VersionThere){bookmark, arena_string(restore->arena, text_in(line, "version_of")),
                              arena_string(restore->arena, text_in(record, "id"))});
    found->of[KEPT_VERSIONS]++;
    return true;
}

static bool read_game(Restore *restore, Bookmark bookmark, GameId number, Error *error)
{
    GameId id;
    Store *store = transfer_read(&restore->reader, &id, error);
    if (!store)
        return false;
    vector_add(restore->arena, &restore->games,
               (GameThere){bookmark, number > 0 && number <= HIGHEST_KEPT_NUMBER ? number : 0});
    bool studied = likeness_study(restore, store, id, &restore->games.at[restore->games.count - 1], error);
    store_close(store);
    return studied;
}

static bool read_end(Restore *restore, Amounts found, Error *error)
{
    Reader *reader = &restore->reader;
    Amounts holds = amounts_from_json(json_object_get(reader->record, "holds"));
    static const Kept counted[] = {KEPT_GAMES, KEPT_SCENARIOS, KEPT_FILES, KEPT_HOLDINGS, KEPT_PLAYS, KEPT_VERSIONS};
    for (int i = 0; i < COUNT_OF(counted); i++)
        if (holds.of[counted[i]] != found.of[counted[i]])
            return fail(error, "The backup is not whole: it should have %lld under \"%s\", and has %lld. %s",
                        holds.of[counted[i]], amounts_key(counted[i]), found.of[counted[i]], reader->remedy);
    restore->date = arena_string(restore->arena, text_in(reader->record, "date"));
    return lines_read(reader, error) && (!reader->record || fail(error, "There is more after the end of the backup."));
}

static bool read_contents(Restore *restore, Error *error)
{
    Reader *reader = &restore->reader;
    Amounts found = {0};
    GameId number = 0;
    for (bool sound = true; sound;) {
        Bookmark bookmark;
        if (!note_place(reader, &bookmark, error) || !lines_read_more(reader, error))
            return false;
        const json_t *record = reader->record;
        found.of[KEPT_GAMES] = restore->games.count;
        if (text_in_is(record, "end", "backup"))
            return read_end(restore, found, error);
        if (text_in_is(record, "sandtable", "game"))
            sound = read_game(restore, bookmark, number, error);
        else if (json_object_get(record, "game"))
            number = json_integer_value(json_object_get(record, "game"));
        else if (json_object_get(record, "file"))
            sound = read_file(restore, bookmark, &found, error);
        else if (json_object_get(record, "version_of"))
            sound = read_version(restore, bookmark, &found, error);
        else if (json_object_get(record, amounts_key(KEPT_HOLDINGS)))
            sound = read_row(restore, KEPT_HOLDINGS, &found, error);
        else if (json_object_get(record, amounts_key(KEPT_PLAYS)))
            sound = read_row(restore, KEPT_PLAYS, &found, error);
        else
            sound = fail(error, "This line is out of place in a backup. %s", reader->remedy);
    }
    return false;
}

static bool read_all(Restore *restore, Error *error)
{
    Reader *reader = &restore->reader;
    Bookmark start;
    if (!note_place(reader, &start, error) || !lines_read(reader, error))
        return false;
    if (text_in_is(reader->record, "sandtable", "game")) {
        reader->remedy = "Export the game again.";
        return read_game(restore, start, 0, error) && transfer_read_end(reader, error);
    }
    int format = whole_in(reader->record, "format");
    if (!text_in_is(reader->record, "sandtable", "backup") || format < 1)
        return fail_typing(error, "\"sandtable backup\" writes one.", "This is not a backup.");
    if (format > BACKUP_FORMAT)
        return fail(
            error, "This backup is in format %d, from a later Sandtable than this one. Update Sandtable to restore it.",
            format);
    return read_contents(restore, error);
}

/* Always false. */
static bool blame(const Restore *restore, Error *error)
{
    lines_blame(&restore->reader, restore->from.name, error);
    return false;
}

bool restore_read(Restore *restore, Error *error)
{
    return read_all(restore, error) || blame(restore, error);
}

static bool has_changed(Error *error)
{
    return fail(error, "The file has changed while it was being read.");
}

Store *restore_fetch_game(Restore *restore, const GameThere *game, GameId *id, Error *error)
{
    Store *store =
        read_at(&restore->reader, &game->bookmark, error) ? transfer_read(&restore->reader, id, error) : NULL;
    if (store && (whole_in(restore->reader.record, "steps") == game->print.steps || has_changed(error)))
        return store;
    blame(restore, error);
    store_close(store);
    return NULL;
}

bool restore_fetch_file(Restore *restore, const FileAbout *file, Arena *arena, Source *source, Error *error)
{
    return (read_at(&restore->reader, &file->bookmark, error) &&
            unpack_file(restore->reader.record, arena, source, error) &&
            (strcmp(text_digest(arena, source->bytes, source->size), file->digest) == 0 || has_changed(error))) ||
           blame(restore, error);
}

bool restore_fetch_version(Restore *restore, const VersionThere *version, const json_t **record,
                           VersionContents *contents, Error *error)
{
    return (read_at(&restore->reader, &version->bookmark, error) &&
            unpack_version(restore->reader.record, record, contents, error) &&
            (text_in_is(*record, "id", version->id) || has_changed(error))) ||
           blame(restore, error);
}
