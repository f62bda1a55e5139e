#include "kernel/sheet.h"

#include <string.h>

void sheet_add(Sheet *sheet, SheetPartKind kind, const char *text)
{
    vector_add(sheet->arena, &sheet->parts, (SheetPart){.kind = kind, .text = text});
}

void sheet_row(Sheet *sheet, const char *first_cell)
{
    SheetPart *table = &sheet->parts.at[sheet->parts.count - 1];
    vector_add(sheet->arena, &table->rows, (SheetRow){0});
    sheet_add_cell(sheet, first_cell);
}

void sheet_add_cell(Sheet *sheet, const char *text)
{
    SheetPart *table = &sheet->parts.at[sheet->parts.count - 1];
    vector_add(sheet->arena, &table->rows.at[table->rows.count - 1].cells, text);
}

void sheet_headings(Sheet *sheet, const char *const *headings)
{
    sheet_table(sheet, *headings);
    while (*++headings)
        sheet_add_cell(sheet, *headings);
}

const char *sheet_cell_at(const SheetRow *row, int column)
{
    return row && column < row->cells.count ? row->cells.at[column] : "";
}

int sheet_columns(const SheetPart *table)
{
    int columns = 0;
    EACH (const SheetRow, row, table->rows)
        columns = greater(columns, row->cells.count);
    return columns;
}

bool sheet_is_headed(const SheetPart *table)
{
    for (int column = 0; column < table->rows.at[0].cells.count; column++)
        if (*table->rows.at[0].cells.at[column])
            return true;
    return false;
}

bool sheet_holds_figures(const SheetPart *table, int column)
{
    for (int row = 1; row < table->rows.count; row++) {
        const char *cell = sheet_cell_at(&table->rows.at[row], column);
        if (cell[strspn(cell, "0123456789+-.,%<>\"")])
            return false;
    }
    return column > 0;
}

void sheet_write_patches(Text *text, const char *ground, int count, int size)
{
    text_format(text, "%s%s (%d patch%s of %d square%s)", text->length ? ", " : "", ground, count,
                count == 1 ? "" : "es", size, plural(size));
}
