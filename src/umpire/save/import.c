#include "scenario/json_read.h"
#include "store/bulk.h"
#include "umpire/save/inspection.h"
#include "umpire/save/transfer.h"

#include <errno.h>
#include <string.h>

enum { LONGEST_LINE_MB = 16 };

typedef struct {
    FILE *file;
    int line;
    json_t *record; /* the line read last; null at the end of the file */
} Reader;

static bool read_line(Reader *reader, Text *line, Error *error)
{
    reader->line++;
    for (int byte; (byte = getc(reader->file)) != EOF && byte != '\n';) {
        if (line->length == (size_t)LONGEST_LINE_MB << 20)
            return fail(error, "The line is longer than the limit of %d MB.", LONGEST_LINE_MB);
        text_add_bytes(line, &(char){(char)byte}, 1);
    }
    return !ferror(reader->file) || fail(error, "Cannot read it: %s.", strerror(errno));
}

/* Forgives what an editor or an email adds: a byte-order mark, CRLF and blank lines. */
static bool read_record(Reader *reader, Error *error)
{
    json_decref(reader->record);
    reader->record = NULL;
    Arena arena = {0};
    Text line = text_new(&arena);
    bool sound = true;
    while (sound && !reader->record && !feof(reader->file)) {
        text_cut(&line, 0);
        sound = read_line(reader, &line, error);
        size_t skip = (size_t)(text_unmarked(line.data) - line.data);
        skip += strspn(line.data + skip, " \t\r");
        if (!sound || skip == line.length)
            continue;
        json_error_t problem;
        reader->record = json_read_bytes(line.data + skip, line.length - skip, &problem);
        sound = reader->record ||
                fail(error, "This is not a saved game, or it has been damaged or cut short (%s).", problem.text);
    }
    arena_free(&arena);
    return sound;
}

static bool import_photo(const Inspection *game, json_t *record, Error *error)
{
    Arena arena = {0};
    Photo photo;
    PhotoId id;
    bool added =
        inspect_photo(game, record, &arena, &photo, error) && photos_add(game->store, game->game, &photo, &id, error);
    arena_free(&arena);
    return added;
}

static bool import_step(Inspection *game, json_t *step, Error *error)
{
    return inspect_step(game, step, error) && store_add_step(game->store, game->game, step, error);
}

static bool import_records(Inspection *game, Reader *reader, Error *error)
{
    if (!read_record(reader, error) || !inspect_header(game, reader->record, error) ||
        !store_add_game(game->store, reader->record, &game->game, error))
        return false;
    int photos = 0;
    for (;;) {
        if (!read_record(reader, error))
            return false;
        if (!reader->record)
            return fail(error, "The file has been cut short: its last line is missing. Export the game again.");
        if (json_object_get(reader->record, "end"))
            break;
        bool photo = json_object_get(reader->record, "photo");
        if (!(photo ? import_photo(game, reader->record, error) : import_step(game, reader->record, error)))
            return false;
        photos += photo;
    }
    if (game->steps == 0 || json_integer_value(json_object_get(reader->record, "steps")) != game->steps)
        return fail(error, "Some of the game's steps are missing. Export it again.");
    if (json_integer_value(json_object_get(reader->record, "photos")) != photos)
        return fail(error, "Some of the game's photos are missing. Export it again.");
    return read_record(reader, error) &&
           (!reader->record || fail(error, "There is more after the end of the game. A file holds one game."));
}

/* Reading and checking take most of the time, and are done before the player's own store is touched. */
bool transfer_import(Store *store, FILE *file, const char *name, GameId *game, Error *error)
{
    Reader reader = {file};
    Inspection arrival = {store_open_temporary(error)};
    bool read = arrival.store && store_begin(arrival.store, error) &&
                store_end(arrival.store, import_records(&arrival, &reader, error), error);
    if (!read && error && error->kind == ERROR_INPUT)
        error_prefix(error, "%s:%d: ", name, reader.line);
    bool done = read && bulk_copy(arrival.store, arrival.game, store, game, error);
    inspection_end(&arrival);
    store_close(arrival.store);
    json_decref(reader.record);
    return done;
}
