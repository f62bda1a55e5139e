#include "draw/csv.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool is_number(const char *cell)
{
    char *end;
    (void)strtod(cell, &end);
    return !*end && !cell[strspn(cell, "+-.0123456789e")];
}

/* One that has an apostrophe already gets another, so that csv_unguarded gives back just what was written. */
static bool looks_like_formula(const char *cell)
{
    char first = cell[strspn(cell, " '")];
    return first && strchr("=+-@\t\r\n", first) && !is_number(cell);
}

const char *csv_unguarded(const char *cell)
{
    return cell + (*cell == '\'' && looks_like_formula(cell + 1));
}

/* Some spreadsheets also split a line at a semicolon or a tab. */
static void add_cell(Text *text, const char *cell)
{
    const char *quote = strpbrk(cell, ",;\"\t\r\n") ? "\"" : "";
    text_format(text, "%s%s", quote, looks_like_formula(cell) ? "'" : "");
    for (; *cell; cell++) {
        if (*cell == '"')
            text_add(text, "\"");
        text_add_bytes(text, cell, 1);
    }
    text_add(text, quote);
}

const char *csv_of_sheet(const Sheet *sheet)
{
    Text text = text_new(sheet->arena);
    EACH (const SheetPart, part, sheet->parts) {
        if (part->kind == SHEET_TABLE && text.length)
            text_add(&text, "\r\n");
        EACH (const SheetRow, row, part->rows) {
            for (int column = 0; column < row->cells.count; column++) {
                text_add(&text, column ? "," : "");
                add_cell(&text, row->cells.at[column]);
            }
            text_add(&text, "\r\n");
        }
    }
    return text.data;
}

void csv_numbers(Sheet *sheet, const double *numbers, int count)
{
    for (int i = 0; i < count; i++)
        sheet_add_cell(sheet, isnan(numbers[i]) ? "" : arena_format(sheet->arena, "%.12g", numbers[i]));
}
