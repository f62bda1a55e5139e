/* Self-contained HTML: one file, with its styles and fonts inside and no script. Text is always escaped; `tag`,
 * `style` and whatever is added to `out` directly are markup, and must not come from a player. */
#pragma once

#include "draw/markup.h"
#include "kernel/scene.h"
#include "kernel/sheet.h"

#define HTML_TYPE "text/html; charset=utf-8"

/* Everything up to and including <body>. The fonts are those that a board needs and one for running text. `style`
 * follows the plain styles for headings and tables, and may use var(--ink), --faint, --accent, --rule, --text,
 * --strong and --display, of which the last three are font families. */
void html_open(Text *out, const char *title, Style manner, const char *style);
void html_close(Text *out);

/* One element that holds only text. `tag` may have attributes: "p class=\"aside\"". */
void html_element(Text *out, const char *tag, const char *text);
#define html_say(out, tag, ...) html_element(out, tag, arena_format((out)->arena, __VA_ARGS__))

/* A column of figures has the class "figure", and an empty row of headings is left out. Unless `markup` is null, each
 * cell is written as the markup in its place in that table. */
void html_table(Text *out, const SheetPart *table, const SheetPart *markup);
/* Its headings are of `level`, from 1 to 6. */
void html_sheet(Text *out, const Sheet *sheet, int level);
