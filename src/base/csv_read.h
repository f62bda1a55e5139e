/* Splitting CSV into cells, as spreadsheets write it. */
#pragma once

#include "base/error.h"
#include "base/text.h"

/* Starts as {text, separator}. The text is UTF-8, and its lines may end with LF, CRLF or CR. */
typedef struct {
    const char *rest;
    char separator;
    int lines; /* passed so far */
} CsvReader;

typedef struct {
    int line; /* where it begins, from 1 */
    Strings cells;
} CsvRow;

/* Reads the row at `rest`, which is not yet empty. It fails only for a quotation mark that is never closed. */
bool csv_read_row(CsvReader *reader, Arena *arena, CsvRow *row, Error *error);
