/* What is in a spreadsheet's cells, and going through its rows. */
#include "base/number.h"
#include "collection/spreadsheet/reading.h"
#include "draw/csv.h"
#include "scenario/fold.h"

#include <ctype.h>
#include <string.h>

const char *cell_quoted(const SheetReading *reading, const char *cell)
{
    return text_shortened(reading->arena, collection_tidy(reading->arena, "", cell, SIZE_MAX, NULL), 40);
}

const char *cell_of(const SheetReading *reading, const CsvRow *row, Column column)
{
    int place = reading->places[column];
    return place != ABSENT && place < row->cells.count ? csv_unguarded(row->cells.at[place]) : "";
}

bool cell_is_blank(const SheetReading *reading, const char *cell)
{
    return !cell[strspn(cell, " ")] || (!isalnum((unsigned char)*cell) && !*cell_quoted(reading, cell));
}

Status cell_status(const SheetReading *reading, const char *cell, bool *plain)
{
    static const char *const yes[] = {"yes", "y", "true", "x", "✓", "✔", "✅", "☑", "√", NULL};
    static const char *const no[] = {"no", "n", "false", "☐", "✗", "✘", "❌", NULL};
    static const char *const painted[] = {
        "painted",   "fully painted", "painted and based", "painted & based", "finished",     "done", "complete",
        "completed", "varnished",     "tabletop ready",    "battle ready",    "parade ready", NULL};
    static const char *const unpainted[] = {
        "unpainted",    "not painted", "to paint",   "to do", "not started", "backlog",      "new",
        "boxed",        "in box",      "new in box", "nib",   "on sprue",    "sprue",        "unassembled",
        "unbuilt",      "assembled",   "built",      "bare",  "bare metal",  "primed",       "undercoated",
        "base coated",  "started",     "painting",   "wip",   "in progress", "part painted", "partly painted",
        "half painted", "unfinished",  NULL};
    static const char *const not_owned[] = {"wanted", "wish list", "to buy", "ordered", "on order", "sold", NULL};
    const char *word = fold(reading->arena, cell);
    bool ticked = name_find(yes, word) >= 0, crossed = name_find(no, word) >= 0;
    if (plain)
        *plain = ticked || crossed;
    return ticked || name_find(painted, word) >= 0      ? STATUS_PAINTED
           : crossed || name_find(unpainted, word) >= 0 ? STATUS_UNPAINTED
           : name_find(not_owned, word) >= 0            ? STATUS_NOT_OWNED
                                                        : STATUS_NONE;
}

/* "3.0" and "3,00" are 3, but "3,000" is not. */
bool cell_count(const SheetReading *reading, const CsvRow *row, Column column, int *count, Error *error)
{
    static const char *const fractions[] = {"", ".0", ",0", ".00", ",00"};
    const char *cell = cell_quoted(reading, cell_of(reading, row, column)), *rest = fold(reading->arena, cell);
    *count = ABSENT;
    if (!*rest || strcmp(rest, "-") == 0)
        return true;
    rest += *rest == '\'';
    if (number_scan(&rest, count) && *count <= (column == OWNED ? 2 : 1) * MOST_OWNED)
        for (int i = 0; i < COUNT_OF(fractions); i++)
            if (strcmp(rest, fractions[i]) == 0)
                return true;
    const char *heading = cell_quoted(reading, cell_of(reading, &reading->heading, column));
    if (column == PAINTED && reading->ticked)
        return fail(error, "Under %s, \"%s\" does not say whether the units are painted. Write painted or unpainted.",
                    heading, cell);
    return fail(error, "Under %s, \"%s\" is not a whole number of units from 0 to %d.", heading, cell, MOST_OWNED);
}

bool row_counts(SheetReading *reading, const CsvRow *row, Holding *holding, Error *error)
{
    Status status = cell_status(reading, cell_of(reading, row, PAINTED), NULL);
    int painted = ABSENT, unpainted, owned;
    if (!cell_count(reading, row, OWNED, &owned, error) || !cell_count(reading, row, UNPAINTED, &unpainted, error) ||
        (!status && !cell_count(reading, row, PAINTED, &painted, error)))
        return false;
    if (status == STATUS_NOT_OWNED) {
        reading_warn(reading, "Line %d is \"%s\", so its units were not counted.", row->line,
                     cell_quoted(reading, cell_of(reading, row, PAINTED)));
        holding->painted = holding->unpainted = 0;
        return true;
    }
    if (status || (reading->ticked && unpainted == ABSENT && !cell_is_blank(reading, cell_of(reading, row, TYPE)))) {
        owned = owned != ABSENT ? owned : greater(unpainted, 0) + (status == STATUS_PAINTED || unpainted == ABSENT);
        painted = status == STATUS_PAINTED ? owned - greater(unpainted, 0) : 0;
    }
    int rest = owned - greater(painted, 0) - greater(unpainted, 0);
    if (owned != ABSENT && rest < 0)
        return fail(error, "It has more units painted or unpainted than the %d that it owns.", owned);
    bool rest_are_painted = painted == ABSENT && (unpainted != ABSENT || reading->places[PAINTED] == ABSENT);
    if (rest > 0 && painted != ABSENT && unpainted != ABSENT)
        reading_warn(reading, "Line %d owns %d more than are painted or unpainted. They were left out.", row->line,
                     rest);
    holding->painted = greater(rest_are_painted ? rest : painted, 0);
    holding->unpainted = greater(unpainted == ABSENT && !rest_are_painted ? rest : unpainted, 0);
    return true;
}

/* "Total" in place of the type or, where there is no type, "English Total" or the like in any cell. */
static bool is_total(const SheetReading *reading, const CsvRow *row)
{
    const char *type = cell_of(reading, row, TYPE);
    if (!cell_is_blank(reading, type))
        return collection_is_total(fold(reading->arena, type));
    for (int i = 0; i < row->cells.count; i++) {
        const char *cell = fold(reading->arena, row->cells.at[i]);
        if (collection_is_total(cell) || strstr(cell, "total"))
            return true;
    }
    return false;
}

static bool repeats_headings(const SheetReading *reading, const CsvRow *row)
{
    for (Column column = TYPE; column <= OWNED; column++)
        if (strcmp(cell_of(reading, row, column), cell_of(reading, &reading->heading, column)) != 0)
            return false;
    return true;
}

int row_filled_cells(const SheetReading *reading, const CsvRow *row)
{
    int filled = 0;
    for (int i = 0; i < row->cells.count; i++)
        filled += !cell_is_blank(reading, row->cells.at[i]);
    return filled;
}

/* Whether it is empty, a sum of others, or the headings again. */
static bool row_is_idle(const SheetReading *reading, const CsvRow *row)
{
    return row_filled_cells(reading, row) == 0 || is_total(reading, row) || repeats_headings(reading, row);
}

/* Whether a line of text has a type, and a count or a tick, where a row would. */
static bool looks_like_a_row(const SheetReading *reading, const char *line)
{
    CsvReader reader = {line, reading->reader.separator};
    CsvRow row;
    if (!csv_read_row(&reader, reading->arena, &row, NULL) || cell_is_blank(reading, cell_of(reading, &row, TYPE)))
        return false;
    int count = ABSENT;
    for (Column column = PAINTED; column <= OWNED; column++)
        if (cell_count(reading, &row, column, &count, NULL) && count != ABSENT)
            return true;
    return cell_status(reading, cell_of(reading, &row, PAINTED), NULL);
}

/* A quotation mark that was meant for inches, or never closed, takes in every row as far as the next one. */
static bool check_row(const SheetReading *reading, const CsvRow *row, Error *error)
{
    for (int i = 0; i < row->cells.count; i++) {
        if (i >= reading->heading.cells.count && !cell_is_blank(reading, row->cells.at[i]))
            return fail(error, "It has more cells than there are headings. Put quotation marks round any text that "
                               "has the separator in it.");
        for (const char *end = row->cells.at[i]; (end = strchr(end, '\n'));) {
            Arena scratch = {0};
            SheetReading aside = *reading;
            aside.arena = &scratch;
            end++;
            bool swallowed = looks_like_a_row(&aside, arena_copy(&scratch, end, strcspn(end, "\n")));
            arena_free(&scratch);
            if (swallowed)
                return fail(error, "It opens a quotation mark that is not closed on that line, and so takes in the "
                                   "rows below. Remove it, or close it.");
        }
    }
    return true;
}

bool rows_visit(SheetReading *reading, RowVisitor *visit, void *context, Error *error)
{
    bool going = true;
    Arena *lasting = reading->arena;
    for (CsvReader reader = reading->reader; going && *reader.rest;) {
        Arena arena = {0};
        CsvRow row;
        reading->arena = &arena;
        going = csv_read_row(&reader, &arena, &row, error);
        if (going && !(going = check_row(reading, &row, error) &&
                               (row_is_idle(reading, &row) || visit(reading, &row, context, error))))
            error_prefix(error, "Line %d: ", row.line);
        reading->arena = lasting;
        arena_free(&arena);
    }
    return going;
}
