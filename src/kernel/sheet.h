/* A rules sheet: headings, paragraphs and tables, written from the settings in force. */
#pragma once

#include "base/text.h"

typedef enum { SHEET_HEADING, SHEET_PARAGRAPH, SHEET_TABLE } SheetPartKind;

typedef struct {
    Strings cells;
} SheetRow;

typedef struct {
    SheetPartKind kind;
    const char *text;
    VECTOR(SheetRow) rows; /* a table's; the first holds its headings */
    bool victory;          /* a heading, whose paragraphs say how the game is won */
} SheetPart;

typedef struct {
    Arena *arena;
    VECTOR(SheetPart) parts;
    bool staged; /* it is for a campaign's battle, so the scenario's own armies and objectives play no part */
} Sheet;

void sheet_add(Sheet *sheet, SheetPartKind kind, const char *text);
/* Starts a row of the newest table. */
void sheet_row(Sheet *sheet, const char *first_cell);
void sheet_add_cell(Sheet *sheet, const char *text);

#define sheet_heading(sheet, ...) sheet_add(sheet, SHEET_HEADING, arena_format((sheet)->arena, __VA_ARGS__))
#define sheet_paragraph(sheet, ...) sheet_add(sheet, SHEET_PARAGRAPH, arena_format((sheet)->arena, __VA_ARGS__))
#define sheet_cell(sheet, ...) sheet_add_cell(sheet, arena_format((sheet)->arena, __VA_ARGS__))

/* Says so of the heading that has just been added. */
static inline void sheet_is_of_victory(Sheet *sheet)
{
    sheet->parts.at[sheet->parts.count - 1].victory = true;
}

/* Starts a table, and its row of headings. */
static inline void sheet_table(Sheet *sheet, const char *first_heading)
{
    sheet_add(sheet, SHEET_TABLE, NULL);
    sheet_row(sheet, first_heading);
}

/* The same, with all its headings, which end with null. */
void sheet_headings(Sheet *sheet, const char *const *headings);

/* "" for a cell beyond the end of its row, or a null row. */
const char *sheet_cell_at(const SheetRow *row, int column);
/* In its longest row. */
int sheet_columns(const SheetPart *table);
bool sheet_is_headed(const SheetPart *table);
/* Whether there is nothing but figures below the heading. The first column is for names, so never. */
bool sheet_holds_figures(const SheetPart *table, int column);

/* Adds to a list of terrain: "woods (2 patches of 3 squares)". */
void sheet_write_patches(Text *text, const char *ground, int count, int size);
