#include "kernel/sheet.h"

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
