#include "base/csv_read.h"

#include <string.h>

/* Moves past a line end, if there is one. */
static bool take_line_end(CsvReader *reader)
{
    if (*reader->rest != '\r' && *reader->rest != '\n')
        return false;
    reader->rest += reader->rest[0] == '\r' && reader->rest[1] == '\n' ? 2 : 1;
    reader->lines++;
    return true;
}

/* From just after the opening mark. */
static bool take_quoted(CsvReader *reader, Text *cell, Error *error)
{
    int line = reader->lines + 1;
    while (*reader->rest) {
        if (take_line_end(reader)) {
            text_add(cell, "\n");
            continue;
        }
        if (*reader->rest == '"' && *++reader->rest != '"')
            return true;
        text_add_bytes(cell, reader->rest++, 1);
    }
    return fail(error, "Line %d opens a quotation mark that is never closed.", line);
}

bool csv_read_row(CsvReader *reader, Arena *arena, CsvRow *row, Error *error)
{
    const char ends[] = {reader->separator, '\r', '\n', '\0'};
    Text cell = text_new(arena);
    *row = (CsvRow){reader->lines + 1};
    for (;; reader->rest++) {
        const char *first = reader->rest + strspn(reader->rest, " ");
        text_cut(&cell, 0);
        if (*first == '"') {
            reader->rest = first + 1;
            if (!take_quoted(reader, &cell, error))
                return false;
        }
        size_t length = strcspn(reader->rest, ends);
        text_add_bytes(&cell, reader->rest, length);
        reader->rest += length;
        vector_add(arena, &row->cells, cell.length ? arena_string(arena, cell.data) : "");
        if (*reader->rest != reader->separator)
            break;
    }
    take_line_end(reader);
    return true;
}
