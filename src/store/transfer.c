#include "store/transfer.h"

#include "store/format.h"
#include "store/saved.h"

#include <errno.h>
#include <string.h>

enum { LONGEST_LINE_MB = 16 };

typedef struct {
    FILE *file;
    int steps;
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

bool transfer_export(Store *store, GameId game, FILE *file, Error *error)
{
    Writer writer = {file};
    json_t *header = store_header(store, game, error);
    bool written =
        header && write_line(file, header, error) && store_each_step(store, game, 1, write_step, &writer, error);
    json_t *end = json_pack("{s:b, s:i}", "end", true, "steps", writer.steps);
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
        size_t skip = strncmp(line.data, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
        skip += strspn(line.data + skip, " \t\r");
        if (!sound || skip == line.length)
            continue;
        json_error_t problem;
        reader->record = json_loadb(line.data + skip, line.length - skip, JSON_REJECT_DUPLICATES, &problem);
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

static bool import_steps(Store *store, Reader *reader, Scenario *scenario, GameId game, Error *error)
{
    int steps = 0, settings_from = 0;
    for (;;) {
        if (!read_record(reader, error))
            return false;
        if (!reader->record)
            return fail(error, "The file has been cut short: its last line is missing. Export the game again.");
        if (json_object_get(reader->record, "end"))
            break;
        if (saved_settings_from(reader->record) != settings_from &&
            !change_scenario(store, game, reader->record, scenario, error))
            return false;
        settings_from = saved_settings_from(reader->record);
        if (!check_step(scenario, reader->record, ++steps, error) ||
            !store_add_step(store, game, reader->record, error))
            return false;
    }
    if (steps == 0 || json_integer_value(json_object_get(reader->record, "steps")) != steps)
        return fail(error, "Some of the game's steps are missing. Export it again.");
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
