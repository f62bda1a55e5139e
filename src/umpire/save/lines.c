#include "umpire/save/lines.h"

#include "base/text.h"
#include "scenario/json_read.h"

#include <errno.h>
#include <string.h>

enum { LONGEST_LINE_MB = 16 };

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

static bool refuse_line(const Reader *reader, bool foreign, const json_error_t *problem, bool at_end, Error *error)
{
    if (foreign)
        return fail(error, "This is not %s.", reader->what);
    if (at_end)
        return fail(error, "The file has been cut short. %s", reader->remedy);
    return fail(error, "The file has been damaged or cut short (%s). %s", problem->text, reader->remedy);
}

bool lines_read(Reader *reader, Error *error)
{
    bool first = reader->line == 0;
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
        bool at_end = feof(reader->file) && skip + (size_t)problem.position == line.length;
        sound = reader->record || refuse_line(reader, first && line.data[skip] != '{', &problem, at_end, error);
    }
    arena_free(&arena);
    return sound;
}

bool lines_read_more(Reader *reader, Error *error)
{
    return lines_read(reader, error) &&
           (reader->record || fail(error, "The file has been cut short: its last line is missing. %s", reader->remedy));
}

void lines_blame(const Reader *reader, const char *name, Error *error)
{
    if (!error || error->kind != ERROR_INPUT)
        return;
    if (name)
        error_prefix(error, "%s:%d: ", name, reader->line);
    else if (reader->line > 1)
        error_prefix(error, "Line %d: ", reader->line);
}

static bool cannot_write(Error *error)
{
    return fail_system(error, "Cannot write the file: %s.", strerror(errno));
}

bool lines_write(FILE *file, const json_t *record, Error *error)
{
    return (json_dumpf(record, file, JSON_COMPACT) == 0 && fputc('\n', file) != EOF) || cannot_write(error);
}

bool lines_flush(FILE *file, Error *error)
{
    return fflush(file) == 0 || cannot_write(error);
}
