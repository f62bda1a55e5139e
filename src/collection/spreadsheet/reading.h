/* A spreadsheet while it is being read. For this folder alone. */
#pragma once

#include "base/csv_read.h"
#include "collection/spreadsheet/spreadsheet.h"
#include "scenario/yaml/node.h"

enum { ABSENT = -1 };

/* NAME is a second column that may hold the type. */
typedef enum { ARMY, TYPE, PAINTED, UNPAINTED, OWNED, NOTES, FIGHTS_AS, NAME, COLUMNS } Column;

typedef struct {
    Spreadsheet *sheet;
    SpreadsheetRequest request;
    Arena *arena;     /* lasts only for the row in hand, once the headings are found */
    CsvReader reader; /* just after the headings */
    CsvRow heading;
    int places[COLUMNS]; /* where each is in a row */
    bool ticked;         /* PAINTED holds ticks or words and no numbers, so an empty cell there means "not yet" */
} SheetReading;

#define reading_warn(reading, ...) \
    ((reading)->sheet->warnings.count < MOST_WARNINGS \
         ? vector_add((reading)->sheet->rows.arena, &(reading)->sheet->warnings, \
                      arena_format((reading)->sheet->rows.arena, __VA_ARGS__)) \
         : (void)0)

/* cells.c */

/* Empty if the row or the sheet lacks that column. */
const char *cell_of(const SheetReading *reading, const CsvRow *row, Column column);
/* Tidied and cut short, for a message. */
const char *cell_quoted(const SheetReading *reading, const char *cell);
bool cell_is_blank(const SheetReading *reading, const char *cell);

typedef enum { STATUS_NONE, STATUS_PAINTED, STATUS_UNPAINTED, STATUS_NOT_OWNED } Status;

/* What a tick, or a word such as "primed", says of some units. `plain` is set for a mere yes or no, and may be null. */
Status cell_status(const SheetReading *reading, const char *cell, bool *plain);
/* ABSENT for an empty cell. */
bool cell_count(const SheetReading *reading, const CsvRow *row, Column column, int *count, Error *error);
/* Fills in how many of a row's units are painted, and how many not. */
bool row_counts(SheetReading *reading, const CsvRow *row, Holding *holding, Error *error);
int row_filled_cells(const SheetReading *reading, const CsvRow *row);

typedef bool RowVisitor(SheetReading *reading, const CsvRow *row, void *context, Error *error);

/* Shows `visit` each row, but for those that are empty, sums or the headings again, until it fails. */
bool rows_visit(SheetReading *reading, RowVisitor *visit, void *context, Error *error);

/* columns.c. Finds the headings, and works out from them and from what is under them what each column holds. */
bool columns_find(SheetReading *reading, const char *text, Error *error);
