#include "draw/html.h"

#include "draw/svg/type.h"

#include <string.h>

static const char plain_style[] = "*{box-sizing:border-box}"
                                  "body{margin:0;color:var(--ink);font-family:var(--text)}"
                                  "h1,h2,h3,h4,h5,h6{font-family:var(--display);font-weight:400;break-after:avoid}"
                                  "b,strong,th{font-family:var(--strong);font-weight:400}"
                                  "table{border-collapse:collapse}"
                                  "th,td{padding:.1em .8em .1em 0;text-align:left;vertical-align:top}"
                                  "th{vertical-align:bottom;border-bottom:1px solid var(--faint)}"
                                  "td{border-bottom:1px solid var(--rule)}"
                                  "tr{break-inside:avoid}"
                                  ".figure{text-align:center}\n";

void html_open(Text *out, const char *title, Style manner, const char *style)
{
    const Theme *theme = theme_of(manner);
    text_add(out, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                  "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n");
    html_element(out, "title", title);
    text_format(out, "<!-- Made by Sandtable. %s -->\n<style>\n", art_credit);
    unsigned old_faces = theme_has_old_type(theme) ? 1U << FACE_ROMAN | 1U << FACE_ITALIC : 0;
    type_add_font_faces(out, old_faces | 1U << FACE_SANS | 1U << FACE_TEXT);
    text_format(out,
                ":root{--ink:%s;--faint:%s;--accent:%s;--rule:%s;--text:Barlow,sans-serif;"
                "--strong:'Barlow SemiBold',sans-serif;--display:%s}\n%s%s</style>\n</head>\n<body>\n",
                theme->ink, theme->faint, theme->accent, theme_blend(out->arena, theme->faint, "#ffffff", 0.65),
                theme_has_old_type(theme) ? "'IM Fell English',serif" : "var(--strong)", plain_style, style);
}

void html_close(Text *out)
{
    text_add(out, "</body>\n</html>\n");
}

void html_element(Text *out, const char *tag, const char *text)
{
    text_format(out, "<%s>", tag);
    markup_escape(out, text);
    text_format(out, "</%.*s>\n", (int)strcspn(tag, " "), tag);
}

void html_table(Text *out, const SheetPart *table, const SheetPart *markup)
{
    int columns = sheet_columns(table);
    bool *figures = arena_alloc(out->arena, (size_t)columns * sizeof *figures);
    for (int column = 0; column < columns; column++)
        figures[column] = sheet_holds_figures(table, column);
    text_add(out, "<table>");
    for (int row = sheet_is_headed(table) ? 0 : 1; row < table->rows.count; row++) {
        text_add(out, row == 0 ? "<thead><tr>" : "<tr>");
        for (int column = 0; column < columns; column++) {
            const char *cell = sheet_cell_at(&table->rows.at[row], column);
            const char *tag = row == 0 && *cell ? "th" : "td";
            text_format(out, "<%s%s>", tag, figures[column] ? " class=\"figure\"" : "");
            if (markup)
                text_add(out, sheet_cell_at(&markup->rows.at[row], column));
            else
                markup_escape(out, cell);
            text_format(out, "</%s>\n", tag);
        }
        text_add(out, row == 0 ? "</tr></thead>" : "</tr>");
    }
    text_add(out, "</table>\n");
}

void html_sheet(Text *out, const Sheet *sheet, int level)
{
    const char *heading = arena_format(out->arena, "h%d", level);
    EACH (const SheetPart, part, sheet->parts) {
        if (part->kind == SHEET_TABLE)
            html_table(out, part, NULL);
        else
            html_element(out, part->kind == SHEET_HEADING ? heading : "p", part->text);
    }
}
