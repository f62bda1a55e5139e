#include "store/transfer.h"

#include "base/base64.h"
#include "scenario/json_read.h"
#include "store/format.h"
#include "store/parts.h"
#include "store/photos.h"
#include "store/saved.h"

#include <errno.h>
#include <limits.h>
#include <string.h>

enum { LONGEST_LINE_MB = 16 };

typedef struct {
    FILE *file;
    int steps, photos;
} Writer;

static bool cannot_write(Error *error)
{
    return fail_system(error, "Cannot write the export: %s.", strerror(errno));
}

static bool write_line(FILE *file, const json_t *record, Error *error)
{
    return (json_dumpf(record, file, JSON_COMPACT) == 0 && fputc('\n', file) != EOF) || cannot_write(error);
}

static bool write_step(void *context, json_t *step, Error *error)
{
    Writer *writer = context;
    writer->steps++;
    return write_line(writer->file, step, error);
}

static bool write_photo(Store *store, GameId game, json_t *photo, Writer *writer, Error *error)
{
    Arena arena = {0};
    Bytes jpeg;
    bool written = photos_jpeg(store, game, json_integer_value(json_object_get(photo, "photo")), &arena, &jpeg, error);
    if (written) {
        Text text = text_new(&arena);
        base64_add(&text, jpeg.at, jpeg.size);
        json_t *record = json_pack("{s:i, s:O, s:O, s:O, s:s}", "photo", ++writer->photos, "revision",
                                   json_object_get(photo, "revision"), "battle", json_object_get(photo, "battle"),
                                   "caption", json_object_get(photo, "caption"), "jpeg", text.data);
        written = write_line(writer->file, record, error);
        json_decref(record);
    }
    arena_free(&arena);
    return written;
}

static bool write_photos(Store *store, GameId game, Writer *writer, Error *error)
{
    json_t *photos = photos_list(store, game, 1, writer->steps, error);
    bool written = photos != NULL;
    for (size_t i = 0; written && i < json_array_size(photos); i++)
        written = write_photo(store, game, json_array_get(photos, i), writer, error);
    json_decref(photos);
    return written;
}

bool transfer_export(Store *store, GameId game, FILE *file, Error *error)
{
    Writer writer = {file};
    json_t *header = store_header(store, game, error);
    bool written = header && write_line(file, header, error) &&
                   store_each_step(store, game, 1, INT_MAX, write_step, &writer, error) &&
                   write_photos(store, game, &writer, error);
    json_t *end = json_pack("{s:b, s:i, s:o*}", "end", true, "steps", writer.steps, "photos",
                            writer.photos ? json_integer(writer.photos) : NULL);
    written = written && write_line(file, end, error) && (fflush(file) == 0 || cannot_write(error));
    json_decref(end);
    json_decref(header);
    return written;
}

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

static bool check_step(const Scenario *scenario, json_t *step, int revision, Error *error)
{
    Arena arena = {0};
    Moment moment;
    bool sound = format_read_step(scenario, step, &arena, &moment, error);
    arena_free(&arena);
    return sound && (moment.revision == revision || fail(error, "Step %d is missing.", revision));
}

/* Replaces the scenario with the one that a step is read under. */
static bool change_scenario(Store *store, GameId game, const json_t *step, Scenario *scenario, Error *error)
{
    const RuleSet *rules = scenario->rules;
    scenario_free(scenario);
    return saved_scenario(store, game, step, scenario, error) &&
           (scenario->rules == rules || fail(error, "This step's settings are for another rule set."));
}

static bool read_photo(json_t *record, int steps, Arena *arena, Photo *photo, Error *error)
{
    const char *text;
    json_error_t problem;
    if (json_unpack_ex(record, &problem, 0, "{s:i, s:i, s:s, s:s}", "revision", &photo->revision, "battle",
                       &photo->battle, "caption", &photo->caption, "jpeg", &text))
        return format_malformed(&problem, error);
    if (photo->revision < 1 || photo->revision > steps || photo->battle < 0 || photo->battle > photo->revision)
        return fail(error, "This photo belongs to no step before it.");
    if (!text_is_printable(photo->caption) || strlen(photo->caption) > LONGEST_CAPTION)
        return fail(error, "A caption is one line of at most %d bytes.", LONGEST_CAPTION);
    Bytes file;
    file.at = base64_read(arena, text, &file.size);
    return (file.at || fail(error, "This photo is damaged: it is not base64.")) &&
           image_prepare(arena, file, PHOTO_LONGEST_SIDE, &photo->image, error);
}

/* A game on its way in. */
typedef struct {
    Store *store;
    GameId game;
    Scenario *scenario;
    int steps, photos, settings_from;
} Import;

static bool import_photo(Import *import, json_t *record, Error *error)
{
    Arena arena = {0};
    Photo photo;
    PhotoId id;
    bool added = read_photo(record, import->steps, &arena, &photo, error) &&
                 photos_add(import->store, import->game, &photo, &id, error);
    arena_free(&arena);
    import->photos++;
    return added;
}

static bool import_step(Import *import, json_t *step, Error *error)
{
    if (saved_settings_from(step) != import->settings_from &&
        !change_scenario(import->store, import->game, step, import->scenario, error))
        return false;
    import->settings_from = saved_settings_from(step);
    return check_step(import->scenario, step, ++import->steps, error) &&
           store_add_step(import->store, import->game, step, error);
}

static bool import_steps(Store *store, Reader *reader, Scenario *scenario, GameId game, Error *error)
{
    Import import = {store, game, scenario};
    for (;;) {
        if (!read_record(reader, error))
            return false;
        if (!reader->record)
            return fail(error, "The file has been cut short: its last line is missing. Export the game again.");
        if (json_object_get(reader->record, "end"))
            break;
        if (!(json_object_get(reader->record, "photo") ? import_photo : import_step)(&import, reader->record, error))
            return false;
    }
    if (import.steps == 0 || json_integer_value(json_object_get(reader->record, "steps")) != import.steps)
        return fail(error, "Some of the game's steps are missing. Export it again.");
    if (json_integer_value(json_object_get(reader->record, "photos")) != import.photos)
        return fail(error, "Some of the game's photos are missing. Export it again.");
    return read_record(reader, error) &&
           (!reader->record || fail(error, "There is more after the end of the game. A file holds one game."));
}

bool transfer_import(Store *store, FILE *file, const char *name, GameId *game, Error *error)
{
    Reader reader = {file};
    Scenario scenario;
    bool done = read_record(&reader, error) && format_read_header(reader.record, &scenario, error);
    if (done) {
        done = store_begin(store, error) && store_end(store,
                                                      store_add_game(store, reader.record, game, error) &&
                                                          import_steps(store, &reader, &scenario, *game, error),
                                                      error);
        scenario_free(&scenario);
    }
    if (!done && error && error->kind == ERROR_INPUT)
        error_prefix(error, "%s:%d: ", name, reader.line);
    json_decref(reader.record);
    return done;
}
