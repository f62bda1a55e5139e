/* Text laid out for a terminal: wrapped, tabled and, if wanted, coloured. */
#pragma once

#include "base/text.h"
#include "kernel/sheet.h"

typedef enum {
    INK_PLAIN,
    INK_STRONG,
    INK_FAINT,
    INK_WARNING,
    INK_WATER,
    INK_HILLS,
    INK_WOODS,
    INK_SIDE_0,
    INK_SIDE_1
} Ink;

typedef struct {
    Text text;
    int width;
    bool colour;
} Page;

Page page_new(Arena *arena, int width, bool colour);
/* The columns that text takes up. */
int page_width_of(const char *text);
/* The bytes and columns of the character at `text`. */
int page_character(const char *text, int *columns);

void page_ink(Page *page, Ink ink, const char *text);
/* A paragraph, whose first line begins with `lead` and the rest with as many spaces. */
void page_wrap(Page *page, Ink ink, const char *lead, const char *text);
void page_blank(Page *page);
#define page_say(page, ink, ...) page_wrap(page, ink, "", arena_format((page)->text.arena, __VA_ARGS__))

/* Short items side by side, as many to a line as fit, each kept whole. */
void page_flow(Page *page, Ink ink, const char *const *items, int count);
/* A table, indented. A column of figures is set to the right, and the last column wraps. An empty row of headings is
 * left out. */
void page_table(Page *page, const SheetPart *table);
void page_sheet(Page *page, const Sheet *sheet);
/* A chance as a player would say it: "67%", "0.4%", never rounded to impossible or certain. */
const char *page_percent(Arena *arena, double chance);
/* A bar of up to `width` columns, for a share from 0 to 1. */
const char *page_bar(Arena *arena, double share, int width);
